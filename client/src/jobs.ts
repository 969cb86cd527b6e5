import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import {
  type Disposable,
  l10n,
  type LogOutputChannel,
  type Progress,
  ProgressLocation,
  window,
} from "vscode";
import type { JobEvent } from "../../server/src/lsp/protocol";
import { cliProcess } from "./cli-process";
import { asText } from "./notifications";

export interface Job {
  /** Arguments of a command that prints `JobEvent`s. */
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  readonly cancelled: string;
  readonly failed: (reason: string) => string;
  /** In place of the command's own last message. */
  readonly finished?: string;
}

interface Outcome {
  readonly lastMessage?: string;
  readonly complaints: string;
}

/** Runs long commands in a child process, with progress and Cancel, so that the editor never waits for them. */
export class Jobs implements Disposable {
  readonly #running = new Map<string, AbortController>();
  #log?: LogOutputChannel;

  constructor(private readonly cliPath: string) {}

  /** Returns whether the job finished. */
  async run(job: Job): Promise<boolean> {
    const command = job.args[0]!;
    if (this.#running.has(command)) {
      void window.showInformationMessage(l10n.t("That is already running."));
      return false;
    }
    const abort = new AbortController();
    this.#running.set(command, abort);
    try {
      const options = { location: ProgressLocation.Notification, title: "Citewright", cancellable: true };
      const outcome = await window.withProgress(options, (progress, cancellation) => {
        cancellation.onCancellationRequested(() => abort.abort());
        return this.#follow(job, progress, abort.signal);
      });
      void this.#announce(job, outcome, abort.signal.aborted);
      return outcome.lastMessage !== undefined;
    } finally {
      this.#running.delete(command);
    }
  }

  dispose(): void {
    for (const abort of this.#running.values()) abort.abort();
    this.#log?.dispose();
  }

  async #follow(job: Job, progress: Progress<{ message: string }>, signal: AbortSignal): Promise<Outcome> {
    const { command, args, options } = cliProcess(this.cliPath, job.args, job.env);
    const child = spawn(command, args, options);
    signal.addEventListener("abort", () => child.kill());
    const log = (this.#log ??= window.createOutputChannel(l10n.t("Citewright Jobs"), { log: true }));
    let lastMessage: string | undefined;
    createInterface(child.stdout).on("line", (line) => {
      // Cancelling may cut the last line short.
      if (signal.aborted && !line.endsWith("}")) return;
      const event = JSON.parse(line) as JobEvent;
      if (event.type === "progress")
        progress.report({ message: `${event.stage} ${Math.floor(event.fraction * 100)}%` });
      else log.info(event.message);
      if (event.type === "done") lastMessage = event.message;
    });
    const [complaints] = await Promise.all([text(child.stderr), once(child, "close")]);
    if (complaints) log.warn(complaints);
    return { lastMessage, complaints: complaints.trim() || (child.signalCode ?? "") };
  }

  async #announce(job: Job, { lastMessage, complaints }: Outcome, isCancelled: boolean): Promise<void> {
    const details = l10n.t("Show Details");
    const firstComplaint = asText(complaints.split("\n")[0]!);
    let shown: Thenable<string | undefined>;
    if (lastMessage === undefined) {
      shown = isCancelled
        ? window.showInformationMessage(job.cancelled)
        : window.showErrorMessage(job.failed(firstComplaint), details);
    } else {
      const message = job.finished ?? lastMessage;
      shown =
        complaints && !isCancelled
          ? window.showWarningMessage(`${message} ${firstComplaint}`, details)
          : window.showInformationMessage(message, details);
    }
    if ((await shown) === details) this.#log?.show();
  }
}
