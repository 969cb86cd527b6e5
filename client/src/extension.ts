import { commands, type ExtensionContext, type Uri } from "vscode";
import { DISMISS } from "../../server/src/lsp/protocol";
import { ActiveDraft } from "./active-draft";
import { showAuthorities } from "./authorities-view";
import { cite, suggestAuthority } from "./citing";
import { watchForJudgments } from "./detection";
import { openSuggestionsAfterIme } from "./ime";
import { Jobs } from "./jobs";
import { downloadStatutes, importStatutes, offerDownload } from "./library";
import { openAsJudgment } from "./open-as-judgment";
import { selectModelPack } from "./packs";
import { showPredictions } from "./prediction-view";
import { searchProvisions } from "./search";
import { Server } from "./server";
import { provideStatutePages } from "./statute-pages";
import { trainModels } from "./training";

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const cliPath = context.asAbsolutePath("dist/cli.js");
  const server = (running = new Server(cliPath));
  const jobs = new Jobs(cliPath);
  const draft = new ActiveDraft(server);
  context.subscriptions.push(
    jobs,
    draft,
    watchForJudgments(server),
    openSuggestionsAfterIme(server),
    provideStatutePages(server),
    showAuthorities(draft),
    showPredictions(context.extensionUri, draft),
    server.onDidWantLibrary((choice) => offerDownload(jobs, context.globalState, choice)),
    commands.registerCommand("citewright.openAsJudgment", (uri?: Uri) => openAsJudgment(cliPath, uri)),
    commands.registerCommand("citewright.cite", () => cite(server)),
    commands.registerCommand("citewright.suggestAuthority", () => suggestAuthority(server)),
    commands.registerCommand("citewright.restoreFindings", async () => {
      const uri = draft.editor?.document.uri;
      if (uri)
        await commands.executeCommand(DISMISS, (await server.client()).code2ProtocolConverter.asUri(uri));
    }),
    commands.registerCommand("citewright.searchProvisions", () => searchProvisions(server)),
    commands.registerCommand("citewright.importStatutes", (paths?: string[]) => importStatutes(jobs, paths)),
    commands.registerCommand("citewright.downloadStatutes", (id?: string) =>
      downloadStatutes(jobs, server, id),
    ),
    commands.registerCommand("citewright.trainModels", (corpus?: string[]) =>
      trainModels(context.extensionUri, jobs, server, corpus),
    ),
    commands.registerCommand("citewright.selectModelPack", (path?: string) => selectModelPack(server, path)),
  );
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
