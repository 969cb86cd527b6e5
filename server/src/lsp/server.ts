import {
  type Connection,
  MarkupKind,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Jurisdiction } from "../draft/jurisdiction";
import { isClearlyJudgment, JURISDICTIONS } from "../jurisdictions/registry";
import { chooseDefaultPack, watchCurrentPack } from "../packs/store";
import { toCompletionList } from "./completion";
import { Diagnostics } from "./diagnostics";
import { hoverMarkdown } from "./hover";
import { OpenDrafts } from "./open-drafts";
import { rangeOf } from "./positions";
import { RECOGNISE, USE_DEFAULT_PACKS } from "./protocol";

export function serve(connection: Connection, forcedJurisdiction?: Jurisdiction): void {
  const documents = new TextDocuments(TextDocument);
  const drafts = new OpenDrafts(
    (message) =>
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message }),
    forcedJurisdiction,
  );
  const diagnostics = new Diagnostics(connection, drafts);
  let isVsCode = false;

  connection.onInitialize(({ initializationOptions }) => {
    isVsCode = (initializationOptions as { isVsCode?: boolean } | null | undefined)?.isVsCode === true;
    const triggerCharacters = [...new Set(JURISDICTIONS.flatMap(({ style }) => style.triggerCharacters))];
    return {
      serverInfo: { name: "Citewright" },
      capabilities: {
        textDocumentSync: TextDocumentSyncKind.Incremental,
        completionProvider: { triggerCharacters },
        hoverProvider: true,
      },
    };
  });

  connection.onCompletion(({ textDocument, position }) => {
    const document = documents.get(textDocument.uri);
    const open = document && drafts.get(document);
    if (!open) return null;
    const cursor = document.offsetAt(position);
    const completion = open.assistant.complete(open.draft, cursor);
    return completion ? toCompletionList(document, cursor, completion, isVsCode) : null;
  });

  connection.onHover(async ({ textDocument, position }) => {
    const document = documents.get(textDocument.uri);
    const open = document && drafts.get(document);
    const hover = await open?.assistant.hover(open.draft, document!.offsetAt(position));
    if (!document || !hover) return null;
    return {
      range: rangeOf(document, hover),
      contents: { kind: MarkupKind.Markdown, value: hoverMarkdown(hover) },
    };
  });

  connection.onRequest(RECOGNISE, ({ opening }: { opening: string }) => isClearlyJudgment(opening));
  connection.onRequest(USE_DEFAULT_PACKS, async () => {
    await Promise.all(JURISDICTIONS.map(chooseDefaultPack));
  });

  for (const jurisdiction of JURISDICTIONS) {
    watchCurrentPack(jurisdiction, () => {
      void drafts.reload(jurisdiction);
      for (const document of documents.all()) diagnostics.schedule(document);
    });
  }

  documents.onDidChangeContent(({ document }) => diagnostics.schedule(document));
  documents.onDidClose(({ document }) => void diagnostics.clear(document));
  documents.listen(connection);
  connection.listen();
}
