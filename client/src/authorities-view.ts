import { type Disposable, TreeItem, TreeItemCollapsibleState, window } from "vscode";
import { AUTHORITIES, type AuthoritiesResult } from "../../server/src/lsp/protocol";
import type { ActiveDraft } from "./active-draft";
import { toRange } from "./ranges";

type Row = Pick<TreeItem, "label" | "description" | "command" | "collapsibleState"> & { children?: Row[] };

/** The table of authorities of the active draft, in the explorer. */
export function showAuthorities(draft: ActiveDraft): Disposable {
  async function rows(): Promise<Row[]> {
    const uri = draft.editor?.document.uri;
    const groups = await draft.ask<AuthoritiesResult>(AUTHORITIES);
    return (groups ?? []).map(({ title, authorities }) => ({
      label: title,
      collapsibleState: TreeItemCollapsibleState.Expanded,
      children: authorities.map(({ name, ranges }) => ({
        label: name,
        description: ranges.length > 1 ? `×${ranges.length}` : undefined,
        command: { title: "", command: "vscode.open", arguments: [uri, { selection: toRange(ranges[0]!) }] },
      })),
    }));
  }

  return window.registerTreeDataProvider<Row>("citewright.authorities", {
    onDidChangeTreeData: draft.onDidChange,
    getTreeItem: (row) => Object.assign(new TreeItem(""), row),
    getChildren: (row) => (row ? row.children : rows()),
  });
}
