import { commands, Disposable, type Position, type TextDocument, window, workspace } from "vscode";
import { CompletionRequest } from "vscode-languageclient/node";
import { LANGUAGE_ID } from "../../server/src/lsp/protocol";
import type { Server } from "./server";

/** An IME's own cursor move follows its commit at once. */
const IME_MOVE_MS = 500;

/**
 * Opens the suggestions in two places where VS Code does not: when an IME commits 《》 and steps back between
 * them, and after a trigger character in Markdown, whose word pattern takes it for part of a word.
 */
export function openSuggestionsAfterIme(server: Server): Disposable {
  let lastEdit = { time: 0, text: "" };

  async function openIfAny(document: TextDocument, position: Position): Promise<void> {
    const client = await server.client();
    const { version } = document;
    const parameters = client.code2ProtocolConverter.asTextDocumentPositionParams(document, position);
    const list = await client.sendRequest(CompletionRequest.type, parameters);
    if (list && "items" in list && list.items.length > 0 && document.version === version) {
      await commands.executeCommand("editor.action.triggerSuggest");
    }
  }

  return Disposable.from(
    workspace.onDidChangeTextDocument(({ document, contentChanges: [change], reason }) => {
      const isTyping = reason === undefined && document === window.activeTextEditor?.document;
      if (change && isTyping) lastEdit = { time: Date.now(), text: change.text };
    }),
    window.onDidChangeTextEditorSelection(async ({ textEditor: { document, selection } }) => {
      if (!server.isStarted || Date.now() - lastEdit.time > IME_MOVE_MS) return;
      const isMarkdown = document.languageId === "markdown";
      const triggers =
        (await server.client()).initializeResult?.capabilities.completionProvider?.triggerCharacters ?? [];
      const needsHelp = isMarkdown
        ? triggers.includes(lastEdit.text.slice(-1))
        : lastEdit.text.endsWith("《》");
      if (needsHelp && (isMarkdown || document.languageId === LANGUAGE_ID))
        await openIfAny(document, selection.active);
    }),
  );
}
