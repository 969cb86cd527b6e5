import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { l10n, ProgressLocation, type Uri, window, workspace } from "vscode";
import { LANGUAGE_ID } from "../../server/src/lsp/protocol";
import { cliProcess } from "./cli-process";
import { asText } from "./notifications";

/** Opens a file's text as a new, unsaved draft. The file itself is never written to. */
export async function openAsJudgment(cliPath: string, givenUri?: Uri): Promise<void> {
  const uri = givenUri ?? (await window.showOpenDialog({ openLabel: l10n.t("Open as Judgment") }))?.[0];
  if (!uri) return;
  const { command, args, options } = cliProcess(cliPath, ["convert", "--", uri.fsPath]);
  try {
    const { stdout } = await window.withProgress({ location: ProgressLocation.Window }, () =>
      promisify(execFile)(command, args, { ...options, maxBuffer: Infinity }),
    );
    await window.showTextDocument(
      await workspace.openTextDocument({ language: LANGUAGE_ID, content: stdout }),
    );
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    void window.showErrorMessage(asText(stderr?.trim() || message));
  }
}
