import { commands, type ExtensionContext, type Uri } from "vscode";
import { DISMISS } from "../../server/src/lsp/protocol";
import { ActiveDraft } from "./active-draft";
import { addToArchive, listArchive, removeFromArchive } from "./archive";
import { showAuthorities } from "./authorities-view";
import { provideCasePages } from "./case-pages";
import { chooseBasis } from "./basis-picker";
import { workOutFees, workOutInterest, workOutTerms } from "./calculators";
import { appendProvisions, newJudgment, openExample } from "./chores";
import { cite, suggestAuthority } from "./citing";
import { watchForJudgments } from "./detection";
import { proposeAtRest } from "./ghost-text";
import { openSuggestionsAfterIme } from "./ime";
import { Jobs } from "./jobs";
import { showLawMap } from "./law-map";
import { downloadStatutes, importStatutes, offerDownload, removeStatutes } from "./library";
import { DraftOverrides, storedOverrides } from "./overrides";
import { selectModelPack } from "./packs";
import { showPredictions } from "./prediction-view";
import { searchProvisions } from "./search";
import { Server } from "./server";
import { showSimilarCases } from "./similar-view";
import { showStatus } from "./status";
import { provideStatutePages } from "./statute-pages";
import { trainModels } from "./training";
import { checkWordDocument, exportToWord, openAsJudgment } from "./word";

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const { extensionUri, workspaceState, globalState } = context;
  const cliPath = context.asAbsolutePath("dist/cli.js");
  const server = (running = new Server(cliPath, () => storedOverrides(workspaceState)));
  const overrides = new DraftOverrides(server, workspaceState);
  const jobs = new Jobs(cliPath);
  const draft = new ActiveDraft(server);
  const handlers = {
    newJudgment: (name?: string) => newJudgment(extensionUri, name),
    openExample: (name?: string, view?: string) => openExample(extensionUri, server, name, view),
    openAsJudgment: (uri?: Uri) => openAsJudgment(cliPath, uri),
    checkWordDocument: (uri?: Uri) => checkWordDocument(cliPath, uri),
    exportToWord: (path?: unknown) => exportToWord(draft, typeof path === "string" ? path : undefined),
    appendProvisions: () => appendProvisions(draft),
    workOutTerms: () => workOutTerms(draft),
    workOutFees: () => workOutFees(draft),
    workOutInterest: () => workOutInterest(draft),
    cite: (auto?: unknown) => cite(draft, auto === true),
    suggestAuthority: () => suggestAuthority(draft),
    chooseBasis: () => chooseBasis(draft),
    showLawMap: () => showLawMap(extensionUri, draft),
    restoreFindings: async () => {
      const uri = draft.editor?.document.uri;
      const client = await server.client();
      if (uri) await commands.executeCommand(DISMISS, client.code2ProtocolConverter.asUri(uri));
    },
    searchProvisions: () => searchProvisions(server, draft),
    importStatutes: (paths?: string[]) => importStatutes(jobs, paths),
    removeStatutes: () => removeStatutes(jobs, cliPath),
    downloadStatutes: (id?: string) => downloadStatutes(jobs, server, id),
    addToArchive: (paths?: string[]) => addToArchive(jobs, paths),
    listArchive: () => listArchive(jobs, cliPath),
    removeFromArchive: () => removeFromArchive(jobs, cliPath),
    trainModels: (corpus?: string[]) => trainModels(extensionUri, jobs, server, corpus),
    selectModelPack: (path?: string) => selectModelPack(server, path),
  };
  context.subscriptions.push(
    jobs,
    draft,
    overrides,
    watchForJudgments(server),
    openSuggestionsAfterIme(server),
    proposeAtRest(draft),
    provideStatutePages(server),
    provideCasePages(server, draft),
    showAuthorities(draft),
    showSimilarCases(extensionUri, draft),
    showPredictions(extensionUri, draft),
    showStatus(server, draft, overrides),
    server.onDidWantLibrary((choice) => offerDownload(jobs, globalState, choice)),
    ...Object.entries(handlers).map(([name, handler]) =>
      commands.registerCommand(`citewright.${name}`, handler),
    ),
  );
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
