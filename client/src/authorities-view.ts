import {
  commands,
  Disposable,
  EventEmitter,
  TreeItem,
  TreeItemCollapsibleState,
  window,
  workspace,
} from "vscode";
import { AUTHORITIES, type AuthoritiesResult, STATUTE_SCHEME } from "../../server/src/lsp/protocol";
import type { Server } from "./server";

type Row = Pick<TreeItem, "label" | "description" | "command" | "collapsibleState"> & { children?: Row[] };

const REFRESH_DELAY_MS = 300;

/** The table of authorities of the active draft, in the explorer. */
export function showAuthorities(server: Server): Disposable {
  const changed = new EventEmitter<void>();
  let editor = window.activeTextEditor;
  let timer: NodeJS.Timeout | undefined;

  async function rows(): Promise<Row[]> {
    if (!editor || !server.isStarted) return [];
    const { uri } = editor.document;
    const client = await server.client();
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(editor.document);
    const groups = await client.sendRequest<AuthoritiesResult | null>(AUTHORITIES, { textDocument });
    return (groups ?? []).map(({ title, authorities }) => ({
      label: title,
      collapsibleState: TreeItemCollapsibleState.Expanded,
      children: authorities.map(({ name, ranges }) => ({
        label: name,
        description: ranges.length > 1 ? `×${ranges.length}` : undefined,
        command: {
          title: "",
          command: "vscode.open",
          arguments: [uri, { selection: client.protocol2CodeConverter.asRange(ranges[0]) }],
        },
      })),
    }));
  }

  function refresh(): void {
    clearTimeout(timer);
    if (!server.isStarted) return;
    void commands.executeCommand("setContext", "citewright.isServing", true);
    timer = setTimeout(() => changed.fire(), REFRESH_DELAY_MS);
  }

  return Disposable.from(
    changed,
    window.registerTreeDataProvider<Row>("citewright.authorities", {
      onDidChangeTreeData: changed.event,
      getTreeItem: (row) => Object.assign(new TreeItem(""), row),
      getChildren: (row) => (row ? row.children : rows()),
    }),
    server.onDidChangeLaw(refresh),
    window.onDidChangeActiveTextEditor((active) => {
      // Reading a statute does not empty the table of the draft that led to it.
      if (active?.document.uri.scheme !== STATUTE_SCHEME) editor = active;
      refresh();
    }),
    workspace.onDidOpenTextDocument(refresh),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (document === editor?.document) refresh();
    }),
  );
}
