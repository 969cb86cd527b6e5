// The map as text, for the keyboard and for screen readers: a list, and the selected node's details.
import type { LawMap, MapNode } from "../../../server/src/lsp/protocol";
import { element, send } from "../page";
import type { MapState } from "../states";
import { colourOf } from "./colours";
import { linksOf, type Scene } from "./scene";

type Labels = MapState["labels"];

const MOST_LISTED = 200;

export function listOf(
  { nodes, cited }: LawMap,
  scene: Scene,
  labels: Labels,
  select: (node: number) => void,
): HTMLElement[] {
  const listed = scene.listed.slice(0, MOST_LISTED);
  const rows = listed.map((node) =>
    Object.assign(rowOf(nodes[node]!, scene, cited.includes(node) ? labels.cited : ""), {
      id: `node-${node}`,
      ariaPressed: String(node === scene.selected),
      // One stop for the Tab key; the arrow keys move within the list.
      tabIndex: node === (listed.includes(scene.selected!) ? scene.selected : listed[0]) ? 0 : -1,
      onclick: () => select(node),
      onkeydown: (event: KeyboardEvent) => {
        const next = listed[listed.indexOf(node) + ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? NaN)];
        if (next === undefined) return;
        event.preventDefault();
        document.getElementById(`node-${next}`)!.focus();
        select(next);
      },
    }),
  );
  return rows.length > 0 ? rows : [element("p", { className: "quiet" }, labels.noMatch)];
}

export function detailsOf(
  { nodes }: LawMap,
  scene: Scene,
  labels: Labels,
  select: (node: number) => void,
): (HTMLElement | false)[] {
  const node = scene.selected;
  if (node === undefined) return [];
  const own = nodes[node]!;
  const action = (type: "open" | "insert"): HTMLElement =>
    element("button", { id: type, onclick: () => send({ type, authority: own }) }, labels[type]);
  const neighbours = linksOf(node, own)
    .filter(({ since = scene.years.last }) => since <= scene.years.shown)
    .map(({ to, since }) =>
      Object.assign(rowOf(nodes[to]!, scene, since ? "" : labels.predicted), { onclick: () => select(to) }),
    );
  return [
    element("h3", {}, `${own.name} ${own.caption}`),
    own.citation
      ? element("div", { className: "controls" }, action("insert"), !!own.provision && action("open"))
      : element("p", { className: "quiet" }, labels.notInForce),
    own.years.length > 0 && chartOf(own, scene, labels.byYear),
    neighbours.length > 0 && element("p", { className: "quiet" }, labels.neighbours),
    ...neighbours,
  ];
}

function rowOf(node: MapNode, { view }: Scene, note: string): HTMLButtonElement {
  return element(
    "button",
    { className: "map-row", title: `${node.name} ${node.caption}` },
    element("span", { className: "map-dot", style: { background: colourOf(node, view) } }),
    element("span", {}, node.name, " ", element("span", { className: "quiet" }, node.caption)),
    element("i", { className: "quiet" }, note),
  );
}

function chartOf({ years }: MapNode, { years: { last, shown } }: Scene, title: string): HTMLElement {
  const [counts, first] = [new Map(years), years[0]![0]];
  const most = Math.max(...counts.values());
  const columns = Array.from({ length: last - first + 1 }, (_, step) => {
    const [year, count = 0] = [first + step, counts.get(first + step)];
    const style = { height: `${(100 * count) / most}%` };
    return element("div", { className: year <= shown ? "likely" : "", title: `${year}: ${count}`, style });
  });
  const spoken = years.map(([year, count]) => `${year}: ${count}`).join(", ");
  return element(
    "figure",
    {},
    element(
      "figcaption",
      { className: "quiet map-ends" },
      element("span", {}, title),
      element("span", {}, `≤ ${most}`),
    ),
    element("div", { className: "columns", role: "img", ariaLabel: spoken }, ...columns),
    element(
      "div",
      { className: "quiet map-ends" },
      element("span", {}, String(first)),
      element("span", {}, String(last)),
    ),
  );
}
