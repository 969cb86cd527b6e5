import {
  type ClientCapabilities,
  type Connection,
  MarkupKind,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Jurisdiction } from "../draft/jurisdiction";
import { watchForChange } from "../files/watch";
import { isClearlyJudgment, JURISDICTIONS } from "../jurisdictions/registry";
import { choicePath, chooseDefaultPack } from "../packs/store";
import { indexPath, libraryFolder } from "../statutes/library-folder";
import { toCompletionList } from "./completion";
import { Diagnostics } from "./diagnostics";
import { hoverMarkdown } from "./hover";
import { serveNavigation } from "./navigation";
import { OpenDrafts } from "./open-drafts";
import { rangeOf } from "./positions";
import {
  type JurisdictionChoice,
  LAW_CHANGED,
  LIBRARY_WANTED,
  LIST_JURISDICTIONS,
  RECOGNISE,
  STATUTE_SCHEME,
  USE_DEFAULT_PACKS,
} from "./protocol";
import { serveStatutes } from "./statutes";

export function serve(connection: Connection, forcedJurisdiction?: Jurisdiction): void {
  const documents = new TextDocuments(TextDocument);
  const warn = (message: string): void =>
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  const drafts = new OpenDrafts(documents, warn, forcedJurisdiction);
  const diagnostics = new Diagnostics(connection, drafts);
  let client: ClientCapabilities = {};
  let isVsCode = false;

  connection.onInitialize(({ capabilities, initializationOptions }) => {
    client = capabilities;
    isVsCode = (initializationOptions as { isVsCode?: boolean } | null | undefined)?.isVsCode === true;
    const triggerCharacters = [...new Set(JURISDICTIONS.flatMap(({ style }) => style.triggerCharacters))];
    return {
      serverInfo: { name: "Citewright" },
      capabilities: {
        textDocumentSync: TextDocumentSyncKind.Incremental,
        completionProvider: { triggerCharacters },
        hoverProvider: true,
        definitionProvider: true,
        referencesProvider: true,
        inlayHintProvider: true,
        documentSymbolProvider: { label: "Citewright" },
        foldingRangeProvider: true,
        // Our own client registers the scheme itself.
        workspace: isVsCode ? undefined : { textDocumentContent: { schemes: [STATUTE_SCHEME] } },
      },
    };
  });

  connection.onCompletion(
    drafts.handler(({ document, draft, assistant }, { position }) => {
      const cursor = document.offsetAt(position);
      const completion = assistant.complete(draft, cursor);
      return completion ? toCompletionList(document, cursor, completion, isVsCode) : null;
    }),
  );

  connection.onHover(
    drafts.handler(async ({ document, draft, assistant }, { position }) => {
      const hover = await assistant.hover(draft, document.offsetAt(position));
      if (!hover) return null;
      if (isVsCode && assistant.library.laws.length === 0)
        void connection.sendNotification(LIBRARY_WANTED, choiceOf(draft.jurisdiction));
      return {
        range: rangeOf(document, hover),
        contents: { kind: MarkupKind.Markdown, value: hoverMarkdown(hover) },
      };
    }),
  );

  serveNavigation(connection, drafts);
  serveStatutes(connection, drafts);

  connection.onRequest(RECOGNISE, ({ opening }: { opening: string }) => isClearlyJudgment(opening));
  connection.onRequest(LIST_JURISDICTIONS, () => JURISDICTIONS.map(choiceOf));
  connection.onRequest(USE_DEFAULT_PACKS, async () => {
    await Promise.all(JURISDICTIONS.map(chooseDefaultPack));
  });

  for (const jurisdiction of JURISDICTIONS) {
    for (const path of [choicePath(jurisdiction), indexPath(libraryFolder(jurisdiction))]) {
      watchForChange(path, () => {
        void drafts.reload(jurisdiction);
        for (const document of documents.all()) diagnostics.schedule(document);
        if (client.workspace?.inlayHint?.refreshSupport) void connection.languages.inlayHint.refresh();
        if (isVsCode) void connection.sendNotification(LAW_CHANGED);
      });
    }
  }

  documents.onDidChangeContent(({ document }) => diagnostics.schedule(document));
  documents.onDidClose(({ document }) => void diagnostics.clear(document));
  documents.listen(connection);
  connection.listen();
}

function choiceOf({ id, name, sources }: Jurisdiction): JurisdictionChoice {
  return { id, name: name(), service: sources.service.name };
}
