import * as l10n from "@vscode/l10n";
import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  type Connection,
  MarkupKind,
  type Position,
} from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import { type Completion, percent, type Provision } from "../assist";
import { escape } from "./markdown";
import type { OpenDrafts } from "./open-drafts";
import { rangeOf, toInsertionResult, toTextEdit } from "./positions";
import {
  CITATION_WANTED,
  INSERTION,
  type InsertionResult,
  SUGGEST_AUTHORITY,
  type SuggestionResult,
} from "./protocol";

/** After a law's name, the list of its articles opens by itself. */
const SUGGEST_AGAIN = { title: "", command: "editor.action.triggerSuggest" };
/** So does that of an article's paragraphs, which in prose has to be asked for. */
const ASK_AGAIN = { title: "", command: "citewright.cite", arguments: [true] };
const KINDS = {
  law: CompletionItemKind.Module,
  article: CompletionItemKind.Reference,
  precedent: CompletionItemKind.File,
};
const MOST_LINES = 8;

export function serveCompletion(connection: Connection, drafts: OpenDrafts, isVsCode: () => boolean): void {
  // LSP does not tell a key that asks for completion from a letter that happens to open it.
  // The editor may ask more than once for one key, so the wish stays with its place.
  let wantedAt: string | undefined;
  let last: { uri: string; start: number } | undefined;
  connection.onRequest(
    CITATION_WANTED,
    drafts.handler(({ document }, { position }) => {
      wantedAt = placeIn(document, position);
      return true as const;
    }),
  );

  connection.onCompletion(
    drafts.handler(({ document, draft, assistant }, { position }) => {
      const cursor = document.offsetAt(position);
      const completion = assistant.complete(draft, cursor, wantedAt === placeIn(document, position));
      last = completion && { uri: document.uri, start: completion.start };
      return completion ? toCompletionList(document, cursor, completion, isVsCode()) : null;
    }),
  );

  connection.onCompletionResolve((item) => {
    const open = last && drafts.get(last.uri);
    if (!open || !item.data) return item;
    const [{ assistant, draft }, provision] = [open, item.data as Provision];
    const [wording, reasons] = [
      assistant.wording(draft, provision),
      assistant.reasons(draft, last!.start, provision),
    ];
    const parts = [
      reasons.length > 0 && l10n.t("Offered for these words: {0}", escape(reasons.join("、"))),
      wording
        .slice(0, MOST_LINES)
        .map((line) => `> ${escape(line)}`)
        .join("  \n"),
    ].filter(Boolean);
    return parts.length > 0
      ? { ...item, documentation: { kind: MarkupKind.Markdown, value: parts.join("\n\n") } }
      : item;
  });

  connection.languages.inlineCompletion.on(
    drafts.handler(async ({ document, draft, assistant }, { position }) => {
      const insertText = await assistant.proposeBasis(draft, document.offsetAt(position));
      return insertText ? [{ insertText, range: { start: position, end: position } }] : null;
    }),
  );

  connection.onRequest(
    INSERTION,
    drafts.handler(
      async ({ document, draft, assistant }, { position, authority, isSource }): Promise<InsertionResult> => {
        const offset = document.offsetAt(position);
        return toInsertionResult(document, await assistant.insert(draft, offset, authority, isSource));
      },
    ),
  );

  connection.onRequest(
    SUGGEST_AUTHORITY,
    drafts.handler(({ document, draft, assistant }, { range }): SuggestionResult => {
      const { start, items } = assistant.suggestAuthorities(draft, {
        start: document.offsetAt(range.start),
        end: document.offsetAt(range.end),
      });
      return {
        position: document.positionAt(start),
        items: items.map(({ text, caption, p = 0, provision }) => ({
          text,
          provision,
          description: `${caption} ${percent(p)}`.trim(),
          detail: provision && assistant.wording(draft, provision)[0],
        })),
      };
    }),
  );
}

function placeIn(document: TextDocument, position: Position): string {
  return `${document.uri} ${document.version} ${document.offsetAt(position)}`;
}

function toCompletionList(
  document: TextDocument,
  cursor: number,
  completion: Completion,
  isVsCode: boolean,
): CompletionList {
  const range = rangeOf(document, completion);
  // The editor's own fuzzy filter would drop and reorder items, so each one matches what was typed exactly.
  const filterText = document.getText().slice(completion.start, cursor);
  const items = completion.items.map(
    ({ kind, text, edit, caption, p, provision, isDivided }, rank): CompletionItem => ({
      label: text,
      labelDetails: {
        detail: caption && ` ${caption}`,
        description: p === undefined ? undefined : percent(p),
      },
      // In VS Code this would only hide the probability behind a button.
      detail: isVsCode ? undefined : caption || undefined,
      kind: KINDS[kind],
      filterText,
      sortText: String(rank).padStart(3, "0"),
      preselect: rank === 0,
      // The main edit has to be at the cursor.
      ...(edit && edit.start !== completion.start
        ? { textEdit: { range, newText: "" }, additionalTextEdits: [toTextEdit(document, edit)] }
        : { textEdit: { range, newText: edit?.text ?? text } }),
      command: !isVsCode ? undefined : kind === "law" ? SUGGEST_AGAIN : isDivided ? ASK_AGAIN : undefined,
      data: provision,
    }),
  );
  return { isIncomplete: true, items };
}
