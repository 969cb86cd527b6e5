import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import {
  type CancellationToken,
  l10n,
  type LogOutputChannel,
  type Progress,
  ProgressLocation,
  window,
} from "vscode";
import type { TrainingEvent } from "../../server/src/lsp/protocol";
import { cliProcess } from "./cli-process";

type Outcome = { readonly packPath: string } | { readonly failure: string } | "cancelled";

let isTraining = false;
let log: LogOutputChannel | undefined;

/** Returns the path of the new pack, which the server picks up by itself. */
export async function trainModels(cliPath: string, givenCorpus?: string[]): Promise<string | undefined> {
  if (isTraining) {
    void window.showInformationMessage(l10n.t("A training is already running."));
    return undefined;
  }
  isTraining = true;
  try {
    const corpus = givenCorpus ?? (await askForCorpus());
    if (!corpus) return undefined;
    const outcome = await window.withProgress(
      { location: ProgressLocation.Notification, title: "Citewright", cancellable: true },
      (progress, cancellation) => runTraining(cliPath, corpus, progress, cancellation),
    );
    void announce(outcome);
    return typeof outcome === "object" && "packPath" in outcome ? outcome.packPath : undefined;
  } finally {
    isTraining = false;
  }
}

/** On Windows and Linux one dialog cannot offer both files and folders. */
async function askForCorpus(): Promise<string[] | undefined> {
  const choice = await window.showQuickPick(
    [
      {
        label: l10n.t("A folder of judgments"),
        detail: l10n.t("Its subfolders are read too."),
        isFolder: true,
      },
      {
        label: l10n.t("Files"),
        detail: l10n.t("Judgments, or JSON Lines such as CAIL2018."),
        isFolder: false,
      },
    ],
    { title: l10n.t("What should the models learn from?") },
  );
  if (!choice) return undefined;
  const uris = await window.showOpenDialog({
    canSelectFolders: choice.isFolder,
    canSelectFiles: !choice.isFolder,
    canSelectMany: true,
    openLabel: l10n.t("Train"),
  });
  return uris?.map(({ fsPath }) => fsPath);
}

async function runTraining(
  cliPath: string,
  corpus: readonly string[],
  progress: Progress<{ message: string }>,
  cancellation: CancellationToken,
): Promise<Outcome> {
  const { command, args, options } = cliProcess(cliPath, ["train", "--json", "--", ...corpus]);
  const child = spawn(command, args, options);
  cancellation.onCancellationRequested(() => child.kill());
  log ??= window.createOutputChannel(l10n.t("Citewright Training"), { log: true });

  let packPath: string | undefined;
  createInterface(child.stdout).on("line", (line) => {
    const event = JSON.parse(line) as TrainingEvent;
    if (event.type === "progress") {
      progress.report({ message: `${event.stage} ${Math.floor(event.fraction * 100)}%` });
    } else if (event.type === "note") {
      log?.info(event.message);
    } else {
      packPath = event.path;
      for (const [task, scores] of Object.entries(event.scores)) log?.info(task, scores);
    }
  });
  const [failure] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (packPath) return { packPath };
  return cancellation.isCancellationRequested
    ? "cancelled"
    : { failure: failure.trim() || String(child.signalCode) };
}

async function announce(outcome: Outcome): Promise<void> {
  const details = l10n.t("Show Details");
  let shown: Thenable<string | undefined>;
  if (outcome === "cancelled") {
    shown = window.showInformationMessage(l10n.t("Training was cancelled. Your models are unchanged."));
  } else if ("packPath" in outcome) {
    shown = window.showInformationMessage(
      l10n.t("Training is finished, and the new models are in use."),
      details,
    );
  } else {
    shown = window.showErrorMessage(
      l10n.t("Training failed, and your models are unchanged. {0}", outcome.failure),
      details,
    );
  }
  if ((await shown) === details) log?.show();
}
