import { l10n, window } from "vscode";
import { USE_DEFAULT_PACKS } from "../../server/src/lsp/protocol";
import type { Jobs } from "./jobs";
import { pickPaths } from "./pick-paths";
import type { Server } from "./server";

/** The server picks up the new pack by itself. */
export async function trainModels(jobs: Jobs, givenCorpus?: string[]): Promise<boolean> {
  const corpus =
    givenCorpus ??
    (await pickPaths(
      l10n.t("What should the models learn from?"),
      l10n.t("Judgments, or JSON Lines such as CAIL2018."),
      l10n.t("Train"),
    ));
  if (!corpus) return false;
  return jobs.run({
    args: ["train", "--json", "--", ...corpus],
    finished: l10n.t("Training is finished, and the new models are in use."),
    cancelled: l10n.t("Training was cancelled. Your models are unchanged."),
    failed: (reason) => l10n.t("Training failed, and your models are unchanged. {0}", reason),
  });
}

export async function useDefaultModels(server: Server): Promise<void> {
  await (await server.client()).sendRequest(USE_DEFAULT_PACKS);
  void window.showInformationMessage(l10n.t("The default models are in use."));
}
