import { commands, l10n, Position, Range, type TextEditor, Uri, window } from "vscode";
import {
  type Citable,
  CITATION_WANTED,
  INSERTION,
  type InsertionParameters,
  type InsertionResult,
  LOCATE,
  type NamedAuthority,
  SUGGEST_AUTHORITY,
} from "../../server/src/lsp/protocol";
import type { ActiveDraft } from "./active-draft";
import { applyUnlessRefused, editsFor } from "./edits";
import { asText } from "./notifications";
import { toRange } from "./ranges";

/**
 * Opens the list wherever the cursor is. Ctrl+Space belongs to the IME on most Chinese and Japanese desktops. A list
 * that is `auto` closes without a word when typing goes on.
 */
export async function cite(draft: ActiveDraft, auto: boolean): Promise<void> {
  const position = draft.editor?.selection.active ?? new Position(0, 0);
  if (await draft.require(CITATION_WANTED, { position }))
    await commands.executeCommand("editor.action.triggerSuggest", { auto });
}

/** With nothing selected, for the text up to the cursor. */
export async function suggestAuthority(draft: ActiveDraft): Promise<void> {
  const { editor } = draft;
  const { start, end } = editor?.selection ?? new Range(0, 0, 0, 0);
  const version = editor?.document.version;
  const result = await draft.require(SUGGEST_AUTHORITY, { range: { start, end } });
  if (!result || !editor) return;
  const chosen = await window.showQuickPick(
    result.items.map(({ text, ...item }) => ({ ...item, label: text })),
    { title: l10n.t("Which authority should be inserted?"), matchOnDescription: true },
  );
  if (!chosen || editor.document.version !== version) return;
  const authority = { citation: chosen.label, provision: chosen.provision };
  await insertAt(draft, editor, { position: result.position, authority, isSource: true });
}

/** At the cursor of the draft that the authority was offered for, which is brought to the front. */
export async function insertAuthority(
  draft: ActiveDraft,
  { citation, provision }: Partial<Citable>,
  source = draft.editor,
): Promise<void> {
  if (!source || !citation) return;
  const editor = await window.showTextDocument(source.document.uri, { viewColumn: source.viewColumn });
  const { active } = editor.selection;
  await insertAt(draft, editor, { position: active, authority: { citation, provision } });
}

async function insertAt(
  draft: ActiveDraft,
  editor: TextEditor,
  parameters: InsertionParameters,
): Promise<void> {
  const apply = editsFor(editor.document);
  const { position, authority } = parameters;
  // In a file that is no judgment there is nothing to fit it to.
  const plain: InsertionResult = {
    edit: { range: { start: position, end: position }, newText: authority.citation },
  };
  const result = (await draft.askAbout(editor.document, INSERTION, parameters)) ?? plain;
  await applyUnlessRefused(editor, apply, result, (why) =>
    l10n.t("{0} was not inserted. {1}", authority.citation, why),
  );
}

export async function openAuthority(
  draft: ActiveDraft,
  { provision, name }: NamedAuthority,
  source = draft.editor,
): Promise<void> {
  const place = provision && (await draft.askAbout(source?.document, LOCATE, { provision }));
  if (!place)
    return void window.showInformationMessage(asText(l10n.t("There is no text of {0} to open.", name)));
  await window.showTextDocument(Uri.parse(place.uri), {
    selection: toRange(place.range),
    viewColumn: source?.viewColumn,
  });
}
