import { env, Uri, type Webview } from "vscode";
import type { PageMessage } from "../pages/states";

/** Loads one of client/pages into a webview, which can reach nothing else. Returns a function that redraws it. */
export function showPage(
  webview: Webview,
  extension: Uri,
  page: { name: string; state(): object | undefined; onMessage(message: PageMessage): unknown },
): () => void {
  const folder = Uri.joinPath(extension, "dist", "pages");
  const address = (file: string): string => webview.asWebviewUri(Uri.joinPath(folder, file)).toString();
  let isReady = false;
  const redraw = (): void => {
    const state = isReady && page.state();
    if (state) void webview.postMessage(state);
  };
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.onDidReceiveMessage((message: PageMessage) => {
    isReady = true;
    if (message.type === "ready") redraw();
    else page.onMessage(message);
  });
  webview.html = `<!doctype html>
    <html lang="${env.language}">
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${webview.cspSource}; style-src ${webview.cspSource}">
      <link rel="stylesheet" href="${address("pages.css")}">
      <script defer src="${address(`${page.name}.js`)}"></script>
      <body></body>
    </html>`;
  return redraw;
}
