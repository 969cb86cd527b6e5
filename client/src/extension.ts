import { commands, type ExtensionContext, l10n, window } from "vscode";
import { USE_DEFAULT_PACKS } from "../../server/src/lsp/protocol";
import { watchForJudgments } from "./detection";
import { openSuggestionsAfterIme } from "./ime";
import { Server } from "./server";
import { trainModels } from "./training";

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  const cliPath = context.asAbsolutePath("dist/cli.js");
  const ownServer = (server = new Server(cliPath));
  context.subscriptions.push(
    watchForJudgments(ownServer),
    openSuggestionsAfterIme(ownServer),
    commands.registerCommand("citewright.trainModels", (corpus?: string[]) => trainModels(cliPath, corpus)),
    commands.registerCommand("citewright.useDefaultModels", async () => {
      await (await ownServer.client()).sendRequest(USE_DEFAULT_PACKS);
      void window.showInformationMessage(l10n.t("The default models are in use."));
    }),
  );
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
