import { commands, type ExtensionContext, type Uri } from "vscode";
import { showAuthorities } from "./authorities-view";
import { watchForJudgments } from "./detection";
import { openSuggestionsAfterIme } from "./ime";
import { Jobs } from "./jobs";
import { downloadStatutes, importStatutes, offerDownload } from "./library";
import { openAsJudgment } from "./open-as-judgment";
import { searchProvisions } from "./search";
import { Server } from "./server";
import { provideStatutePages } from "./statute-pages";
import { trainModels, useDefaultModels } from "./training";

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const cliPath = context.asAbsolutePath("dist/cli.js");
  const server = (running = new Server(cliPath));
  const jobs = new Jobs(cliPath);
  context.subscriptions.push(
    jobs,
    watchForJudgments(server),
    openSuggestionsAfterIme(server),
    provideStatutePages(server),
    showAuthorities(server),
    server.onDidWantLibrary((choice) => offerDownload(jobs, context.globalState, choice)),
    commands.registerCommand("citewright.openAsJudgment", (uri?: Uri) => openAsJudgment(cliPath, uri)),
    commands.registerCommand("citewright.searchProvisions", () => searchProvisions(server)),
    commands.registerCommand("citewright.importStatutes", (paths?: string[]) => importStatutes(jobs, paths)),
    commands.registerCommand("citewright.downloadStatutes", (id?: string) =>
      downloadStatutes(jobs, server, id),
    ),
    commands.registerCommand("citewright.trainModels", (corpus?: string[]) => trainModels(jobs, corpus)),
    commands.registerCommand("citewright.useDefaultModels", () => useDefaultModels(server)),
  );
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
