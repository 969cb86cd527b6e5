import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import {
  commands,
  type Diagnostic,
  DiagnosticSeverity,
  l10n,
  languages,
  Uri,
  window,
  workspace,
} from "vscode";
import { contributes } from "../../package.json";
import { EXPORT, STATUS } from "../../server/src/lsp/protocol";
import type { ActiveDraft } from "./active-draft";
import { openUntitled } from "./chores";
import { runCli } from "./cli-process";
import { asText } from "./notifications";

const RULES = new Map(Object.entries(contributes.configuration.properties["citewright.rules"].properties));
export const WORD_FILES = { Word: ["docx"] };

/** Opens a file's text as a new, unsaved draft. The file itself is never written to. */
export async function openAsJudgment(cliPath: string, givenUri?: Uri): Promise<void> {
  const uri = givenUri ?? (await window.showOpenDialog({ openLabel: l10n.t("Open as Judgment") }))?.[0];
  const text = uri && (await runCli(cliPath, ["convert", "--", uri.fsPath]));
  if (text !== undefined) await openUntitled(text);
}

/** Returns the path of the annotated copy, if there was anything to say. */
export async function checkWordDocument(cliPath: string, givenUri?: Uri): Promise<string | undefined> {
  const uri =
    givenUri ?? (await window.showOpenDialog({ filters: WORD_FILES, openLabel: l10n.t("Check") }))?.[0];
  const levels = Object.entries(
    workspace.getConfiguration("citewright", uri).get<Record<string, string>>("rules", {}),
  );
  // The server warns of a misspelt entry, which must not stop the check.
  const known = levels.filter(([rule, level]) => RULES.get(rule)?.enum.includes(level));
  const options = known.map(([rule, level]) => `--rule=${rule}=${level}`);
  const output =
    uri && (await runCli(cliPath, ["check", "--annotate", "--json", ...options, "--", uri.fsPath]));
  if (!output) return undefined;
  const { findings, annotated, doubt } = JSON.parse(output) as {
    findings: unknown[];
    annotated?: string;
    doubt?: string;
  };
  if (annotated)
    announce(
      l10n.t(
        "Findings: {0}. They are comments and tracked changes in {1}.",
        findings.length,
        basename(annotated),
      ),
      annotated,
    );
  // A doubt has been shown as a warning.
  else if (!doubt) void window.showInformationMessage(l10n.t("Nothing was found to correct."));
  return annotated;
}

export async function exportToWord(draft: ActiveDraft, givenPath?: string): Promise<void> {
  const source = draft.editor?.document.uri;
  const defaultUri = await proposedFile(draft);
  const path = givenPath ?? (await window.showSaveDialog({ filters: WORD_FILES, defaultUri }))?.fsPath;
  if (!path) return;
  const named = workspace.getConfiguration("citewright", source).get<string>("wordTemplate");
  const folder = (source && workspace.getWorkspaceFolder(source)) ?? workspace.workspaceFolders?.[0];
  const template = named ? resolve(folder?.uri.fsPath ?? dirname(path), named) : undefined;
  if (!(await draft.require(EXPORT, { path, template, mayReplace: !givenPath }))) return;
  const faults = (source ? languages.getDiagnostics(source) : []).filter(needsMending);
  const saved = l10n.t("Saved {0}", basename(path));
  const reminder = l10n.t(
    "{0}. Errors, warnings and blanks that are left in the draft: {1}.",
    saved,
    faults.length,
  );
  announce(faults.length > 0 ? reminder : saved, path);
}

/** The blanks that we write ourselves are only hints, but no judge should sign them. */
function needsMending({ source, severity, code }: Diagnostic): boolean {
  const isBlank = typeof code === "object" && code.value === "open-choice";
  return source === "Citewright" && (severity <= DiagnosticSeverity.Warning || isBlank);
}

/** Beside the draft, or for one that is not saved, under its case number. */
async function proposedFile(draft: ActiveDraft): Promise<Uri | undefined> {
  const source = draft.editor?.document.uri;
  if (source?.scheme === "file") return Uri.file(source.fsPath.replace(/(?:\.\w+)?$/, ".docx"));
  const name = (await draft.ask(STATUS))?.caseNumber?.replace(/[\\/:*?"<>|]/g, "");
  const folder = workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir());
  return name ? Uri.joinPath(folder, `${name}.docx`) : undefined;
}

export function announce(message: string, path: string): void {
  void window.showInformationMessage(asText(message), l10n.t("Show the File")).then((choice) => {
    const uri = Uri.file(path);
    if (choice)
      void commands.executeCommand(
        workspace.getWorkspaceFolder(uri) ? "revealInExplorer" : "revealFileInOS",
        uri,
      );
  });
}
