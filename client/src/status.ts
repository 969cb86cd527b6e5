import { commands, Disposable, l10n, StatusBarAlignment, type StatusBarItem, window } from "vscode";
import { LIST_JURISDICTIONS, type Overrides, STATUS, type StatusResult } from "../../server/src/lsp/protocol";
import type { ActiveDraft } from "./active-draft";
import type { DraftOverrides } from "./overrides";
import type { Server } from "./server";

const COMMAND = "citewright.changeLaw";

/**
 * Whose law applies and of which day, and by which pack and library. These are two items of the status bar, because a
 * small window cuts a long one short.
 */
export function showStatus(server: Server, draft: ActiveDraft, overrides: DraftOverrides): Disposable {
  const itemOf = (id: string, priority: number): StatusBarItem =>
    Object.assign(window.createStatusBarItem(id, StatusBarAlignment.Right, priority), {
      name: "Citewright",
      command: COMMAND,
    });
  const [law, sources] = [itemOf("citewright.status", 101), itemOf("citewright.sources", 101.1)];
  const libraryOf = ({ laws }: StatusResult): string =>
    laws > 1 ? l10n.t("{0} laws", laws) : laws === 1 ? l10n.t("1 law") : l10n.t("no library");

  async function update(): Promise<void> {
    const status = await draft.ask(STATUS);
    if (!status) {
      law.hide();
      sources.hide();
      return;
    }
    const { jurisdiction, date, factDate, knownUntil, pack } = status;
    const known = knownUntil && l10n.t("law as of {0}", knownUntil);
    law.text = `$(law) ${[jurisdiction, date, known].filter(Boolean).join(" · ")}`;
    sources.text = `$(library) ${pack} · ${libraryOf(status)}`;
    law.tooltip = [
      l10n.t("Procedure follows {0}, and substance {1}.", date, factDate),
      knownUntil && l10n.t("Citewright knows of no law, amendment or repeal after {0}.", knownUntil),
    ]
      .filter(Boolean)
      .join("\n");
    law.show();
    sources.show();
  }

  async function override(change: Overrides): Promise<void> {
    if (draft.editor) await overrides.choose(draft.editor.document, change);
    await update();
  }

  async function changeJurisdiction(): Promise<void> {
    const choices = await (await server.client()).sendRequest(LIST_JURISDICTIONS);
    const chosen = await window.showQuickPick([
      { label: l10n.t("By the draft's language"), id: "" },
      ...choices.map(({ id, name }) => ({ id, label: name })),
    ]);
    if (chosen) await override({ jurisdiction: chosen.id });
  }

  async function changeDate(value: string): Promise<void> {
    const isDay = (text: string): boolean =>
      /^\d{4}-\d\d-\d\d$/.test(text) && (new Date(text).toJSON() as string | null)?.startsWith(text) === true;
    const date = await window.showInputBox({
      value,
      prompt: l10n.t("The day of judgment. Leave it empty to follow the draft."),
      validateInput: (text) =>
        text === "" || isDay(text) ? undefined : l10n.t("It must be a day written as YYYY-MM-DD."),
    });
    if (date !== undefined) await override({ date });
  }

  async function change(): Promise<void> {
    const status = await draft.require(STATUS);
    if (!status) return;
    const run = (command: string) => () => commands.executeCommand(command);
    const chosen = await window.showQuickPick([
      { label: l10n.t("Jurisdiction"), description: status.jurisdiction, run: changeJurisdiction },
      {
        label: l10n.t("Day of judgment"),
        description: status.isDated ? status.date : l10n.t("today"),
        run: () => changeDate(status.date),
      },
      { label: l10n.t("Model pack"), description: status.pack, run: run("citewright.selectModelPack") },
      {
        label: l10n.t("Download statutes"),
        description: libraryOf(status),
        run: run("citewright.downloadStatutes"),
      },
      { label: l10n.t("Import statutes"), run: run("citewright.importStatutes") },
    ]);
    await chosen?.run();
  }

  return Disposable.from(law, sources, draft.onDidChange(update), commands.registerCommand(COMMAND, change));
}
