import { commands, env, l10n, SnippetString, type TextEditor, Uri, window, workspace } from "vscode";
import { APPENDIX, LANGUAGE_ID } from "../../server/src/lsp/protocol";
import type { ActiveDraft } from "./active-draft";
import { editsFor } from "./edits";
import { asText } from "./notifications";
import type { Server } from "./server";

const readText = async (uri: Uri): Promise<string> =>
  new TextDecoder().decode(await workspace.fs.readFile(uri));

export async function newJudgment(extension: Uri, givenName?: string): Promise<void> {
  const kinds = {
    "criminal-trial": l10n.t("Criminal, first instance"),
    "criminal-appeal": l10n.t("Criminal appeal"),
    "civil-trial": l10n.t("Civil, first instance"),
    "civil-appeal": l10n.t("Civil appeal"),
  };
  const basicCourt = {
    "civil-summary": l10n.t("Civil, summary procedure"),
    "civil-small-claims": l10n.t("Civil, small claim"),
    "civil-settlement": l10n.t("Mediated settlement"),
    "civil-withdrawal": l10n.t("Ruling that allows a withdrawal"),
    "civil-preservation": l10n.t("Ruling that preserves property"),
    "criminal-summary": l10n.t("Criminal, summary procedure"),
    "criminal-fast-track": l10n.t("Criminal, fast-track procedure"),
  };
  const countries = [
    { id: "cn", description: l10n.t("China"), labels: { ...kinds, ...basicCourt } },
    { id: "jp", description: l10n.t("Japan"), labels: kinds },
  ];
  const items = (env.language === "ja" ? countries.reverse() : countries).flatMap(
    ({ id, description, labels }) =>
      Object.entries(labels).map(([kind, label]) => ({ label, description, name: `${id}-${kind}` })),
  );
  const chosen =
    items.find(({ name }) => name === givenName) ??
    (await window.showQuickPick(items, {
      title: l10n.t("Which kind of judgment?"),
      matchOnDescription: true,
    }));
  if (!chosen) return;
  const skeleton = await readText(Uri.joinPath(extension, "skeletons", `${chosen.name}.txt`));
  await (await openUntitled("")).insertSnippet(new SnippetString(skeleton));
}

/** A copy, so that trying things out leaves the example as it was. `view` is one of ours to open beside it. */
export async function openExample(
  extension: Uri,
  server: Server,
  name = "contract-fraud",
  view?: string,
): Promise<void> {
  await openUntitled(await readText(Uri.joinPath(extension, "examples", `${name}.judgment`)));
  await commands.executeCommand("cursorBottom");
  // The walkthrough ticks a step by this.
  await commands.executeCommand("setContext", "citewright.example", name);
  if (!view) return;
  // The views exist only once the server runs.
  await server.client();
  await commands.executeCommand(`citewright.${view}.focus`);
}

export async function openUntitled(content: string): Promise<TextEditor> {
  return window.showTextDocument(await workspace.openTextDocument({ language: LANGUAGE_ID, content }));
}

export async function appendProvisions(draft: ActiveDraft): Promise<void> {
  const apply = draft.editor && editsFor(draft.editor.document);
  const result = await draft.require(APPENDIX);
  if (!result) return;
  if (result.edit) await apply?.(result.edit);
  if (result.refusal)
    return void window.showWarningMessage(
      asText(l10n.t("The appendix was not written. {0}", result.refusal)),
    );
  if (result.cited === 0) return void window.showInformationMessage(l10n.t("The draft cites no provision."));
  if (result.lacking.length === 0)
    return void (
      result.edit ?? window.showInformationMessage(l10n.t("The appendix already has every provision cited."))
    );
  const remedies = [
    { title: l10n.t("Download"), command: "citewright.downloadStatutes" },
    { title: l10n.t("Import"), command: "citewright.importStatutes" },
  ];
  const warning = asText(
    l10n.t("The library lacks the wording that applies of: {0}", result.lacking.join("、")),
  );
  void window
    .showWarningMessage(warning, ...remedies)
    .then((choice) => choice && commands.executeCommand(choice.command));
}
