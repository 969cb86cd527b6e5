import { CancellationTokenSource, l10n, type QuickPickItem, ThemeIcon, window } from "vscode";
import { SEARCH, type SearchParameters, type SearchResult } from "../../server/src/lsp/protocol";
import type { ActiveDraft } from "./active-draft";
import { insertAuthority } from "./citing";
import type { Server } from "./server";

/** Enter opens the statute; a button inserts the citation. */
export async function searchProvisions(server: Server, draft: ActiveDraft): Promise<void> {
  const { editor } = draft;
  const client = await server.client();
  const picker = window.createQuickPick<QuickPickItem & SearchResult>();
  const buttons = editor
    ? [{ iconPath: new ThemeIcon("insert"), tooltip: l10n.t("Insert the citation") }]
    : [];
  let search = new CancellationTokenSource();
  picker.placeholder = l10n.t("A law, a number, or words of a caption or the wording");
  const title = (picker.title = l10n.t(
    "Search Provisions (captions that a statute lacks were written by a language model)",
  ));
  // Or the editor would sort the labels that contain the words, and undo our ranking. Its typings lack the switch.
  Object.assign(picker, { sortByLabel: false });

  picker.onDidChangeValue(async (query) => {
    search.cancel();
    const { token } = (search = new CancellationTokenSource());
    const parameters: SearchParameters = {
      query,
      uri: editor && client.code2ProtocolConverter.asUri(editor.document.uri),
    };
    picker.busy = true;
    const results = await client.sendRequest(SEARCH, parameters, token).catch(() => []);
    if (token.isCancellationRequested) return;
    picker.busy = false;
    picker.title =
      query.trim() && results.length === 0
        ? l10n.t("No provision in the catalog matches this search.")
        : title;
    picker.items = results.map((result) => ({
      ...result,
      label: result.name,
      description: result.law,
      detail: result.excerpt,
      alwaysShow: true,
      buttons,
    }));
  });
  picker.onDidAccept(async () => {
    const [chosen] = picker.selectedItems;
    if (!chosen) return;
    const { uri, range } = client.protocol2CodeConverter.asLocation(chosen.location);
    picker.hide();
    await window.showTextDocument(uri, { selection: range });
  });
  picker.onDidTriggerItemButton(async ({ item }) => {
    picker.hide();
    await insertAuthority(draft, item, editor);
  });
  picker.onDidHide(() => {
    search.cancel();
    picker.dispose();
  });
  picker.show();
}
