import { l10n, window } from "vscode";

/** Asks first which, because on Windows and Linux one dialog cannot offer both files and folders. */
export async function pickPaths(
  title: string,
  filesDetail: string,
  openLabel: string,
): Promise<string[] | undefined> {
  const choice = await window.showQuickPick(
    [
      { label: l10n.t("A folder"), detail: l10n.t("Its subfolders are read too."), isFolder: true },
      { label: l10n.t("Files"), detail: filesDetail, isFolder: false },
    ],
    { title },
  );
  if (!choice) return undefined;
  const uris = await window.showOpenDialog({
    canSelectFolders: choice.isFolder,
    canSelectFiles: !choice.isFolder,
    canSelectMany: true,
    openLabel,
  });
  return uris?.map(({ fsPath }) => fsPath);
}
