import { Disposable, EventEmitter, type Uri, workspace } from "vscode";
import { TextDocumentContentRequest } from "vscode-languageclient/node";
import { STATUTE_SCHEME } from "../../server/src/lsp/protocol";
import type { Server } from "./server";

/** Registered here and not by the language client, so that a page left open is restored before any draft is. */
export function provideStatutePages(server: Server): Disposable {
  const changed = new EventEmitter<Uri>();
  return Disposable.from(
    changed,
    workspace.registerTextDocumentContentProvider(STATUTE_SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: async (uri) =>
        (await (await server.client()).sendRequest(TextDocumentContentRequest.type, { uri: uri.toString() }))
          .text,
    }),
    server.onDidChangeLaw(() => {
      for (const { uri } of workspace.textDocuments) if (uri.scheme === STATUTE_SCHEME) changed.fire(uri);
    }),
  );
}
