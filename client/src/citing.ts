import { commands, l10n, Position, window } from "vscode";
import { CITATION_WANTED, SUGGEST_AUTHORITY, type SuggestionResult } from "../../server/src/lsp/protocol";
import type { Server } from "./server";

/** Opens the list wherever the cursor is. Ctrl+Space belongs to the IME on most Chinese and Japanese desktops. */
export async function cite(server: Server): Promise<void> {
  await (await server.client()).sendRequest(CITATION_WANTED);
  await commands.executeCommand("editor.action.triggerSuggest");
}

/** With nothing selected, for the text up to the cursor. */
export async function suggestAuthority(server: Server): Promise<void> {
  const editor = window.activeTextEditor;
  if (!editor) return;
  const { document, selection } = editor;
  const client = await server.client();
  const { version } = document;
  const result = await client.sendRequest<SuggestionResult | null>(SUGGEST_AUTHORITY, {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    range: client.code2ProtocolConverter.asRange(selection),
  });
  if (!result) return void window.showInformationMessage(l10n.t("This document is not a judgment."));
  const items = result.items.map(({ text, description, detail }) => ({ label: text, description, detail }));
  const chosen = await window.showQuickPick(items, {
    title: l10n.t("Which authority should be inserted?"),
    matchOnDescription: true,
  });
  if (chosen && document.version === version)
    await editor.edit((edit) =>
      edit.insert(new Position(result.position.line, result.position.character), `（${chosen.label}）`),
    );
}
