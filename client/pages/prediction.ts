import type { EvidenceChoice, PredictedCount } from "../../server/src/lsp/protocol";
import { element, onState, replace, send } from "./page";
import type { PageMessage, PredictionState } from "./states";

type Place = Pick<EvidenceChoice, "defendant" | "count">;

/** A term stays out of sight until it is asked for. */
const openTerms = new Set<string>();
const share = (fraction: number): string => `${100 * fraction}%`;
const choose = (choice?: EvidenceChoice): void => send({ type: "choose", choice } satisfies PageMessage);

onState((state: PredictionState) => {
  const { note, defendants, labels, choice } = state;
  const sections = defendants.map(({ name, counts }, defendant) =>
    element(
      "section",
      {},
      name !== undefined && element("h3", {}, name),
      ...counts.map((own, count) => countOf(own, { defendant, count }, state)),
    ),
  );
  replace(
    document.body,
    note !== undefined && element("p", { className: "quiet" }, note),
    ...sections,
    choice && encoderSwitch(choice, labels),
    sections.length > 0 && element("p", { className: "quiet" }, labels.caution),
  );
});

function countOf(
  { note, rows, term }: PredictedCount,
  place: Place,
  { choice, labels }: PredictionState,
): HTMLElement {
  const id = `${place.defendant}-${place.count}`;
  const buttons = rows.map(({ offence, label, p, percent }, row) => {
    const isChosen =
      choice?.defendant === place.defendant &&
      choice.count === place.count &&
      choice.offence.charge === offence.charge &&
      choice.offence.article === offence.article;
    return element(
      "button",
      {
        id: `${id}-${row}`,
        className: "row",
        ariaPressed: String(isChosen),
        onclick: () =>
          choose(isChosen ? undefined : { ...place, offence, encoder: choice?.encoder ?? "distinct" }),
      },
      element("span", {}, label),
      element("span", { className: "percent" }, percent),
      element("span", { className: "bar", style: { width: share(p) } }),
    );
  });
  const details =
    term &&
    element(
      "details",
      { open: openTerms.has(id) },
      element("summary", { id }, labels.term),
      ...termOf(term, labels),
    );
  details?.addEventListener("toggle", () => openTerms[details.open ? "add" : "delete"](id));
  return element(
    "div",
    { className: "count" },
    note !== undefined && element("p", { className: "quiet" }, note),
    ...buttons,
    details,
  );
}

function termOf(
  { classes, likely, bands }: NonNullable<PredictedCount["term"]>,
  labels: PredictionState["labels"],
): HTMLElement[] {
  const stretch = ({ from, to }: { from: number; to: number }, className: string): HTMLElement =>
    element("div", { className, style: { marginLeft: share(from), width: share(to - from) } });
  const highest = Math.max(...classes.map(({ p }) => p));
  const columns = classes.map(({ label, p, from, to }) =>
    element("div", {
      title: label,
      className: from >= likely.from && to <= likely.to ? "likely" : "",
      style: { height: share(p / highest) },
    }),
  );
  return [
    element("p", {}, likely.label),
    element("div", { className: "columns", role: "img", ariaLabel: likely.label }, ...columns),
    element("div", { className: "ticks" }, ...classes.map(({ tick }) => element("span", {}, tick))),
    element("div", { className: "quiet unit" }, labels.years),
    element("p", {}, labels.bands),
    ...bands.flatMap((band) => [stretch(band, "band"), element("div", { className: "quiet" }, band.label)]),
  ];
}

function encoderSwitch(choice: EvidenceChoice, labels: PredictionState["labels"]): HTMLElement {
  const options = (["distinct", "basic"] as const).map((encoder) =>
    element(
      "label",
      {},
      element("input", {
        id: encoder,
        type: "radio",
        name: "encoder",
        checked: encoder === choice.encoder,
        onchange: () => choose({ ...choice, encoder }),
      }),
      labels[encoder],
    ),
  );
  return element("fieldset", {}, element("legend", {}, labels.encoder), ...options);
}
