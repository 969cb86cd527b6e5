import * as l10n from "@vscode/l10n";
import { type Draft, sectionAt, type SectionKind } from "../../../draft/draft";
import { type Item, itemsOf, mayBeNumbered } from "../../../draft/numbering/items";
import { type Problem, type Rule, spanOf } from "../../../draft/rule";

/** Their lists keep the numbers of a file or a statute. */
const COPIED: readonly SectionKind[] = ["evidence", "appendix"];

export const misnumberedItem: Rule = {
  id: "misnumbered-item",
  level: "warning",
  description: () => l10n.t("The numbers of headings or items skip or repeat."),
  find: findMisnumbered,
};

function findMisnumbered(draft: Draft): Problem[] {
  const { numbering } = draft.jurisdiction.structure;
  const found = itemsOf(draft)
    .filter((item) => item.siblings[0] === item && item.value === 1)
    .flatMap(({ siblings }) => firstSlipIn(draft, siblings) ?? [])
    .filter(
      ({ item }) =>
        !COPIED.includes(sectionAt(draft, item.start).kind) &&
        !numbering.takesInAnother(draft, { start: item.siblings[0]!.start, end: item.marker.end }),
    );
  return found.map(({ previous, item: { marker, rank } }) => {
    const [before, written] = [previous.marker, marker].map(({ start, end }) => draft.text.slice(start, end));
    const due = numbering.styles[rank]!.write(previous.value + 1, written!);
    return {
      ...spanOf(marker),
      message: l10n.t("{0} follows {1}, where {2} is due.", written!, before!, due),
      related: { ...spanOf(previous.marker), message: l10n.t("The number before it is here.") },
      suggestion: { ...spanOf(marker), text: due },
    };
  });
}

/** With the item before it. The numbers after a slip are no longer a guide. */
function firstSlipIn(draft: Draft, items: readonly Item[]): { previous: Item; item: Item } | undefined {
  // A list may start again under a heading with no number, or in a quotation, after which the earlier one goes on.
  const interrupted = new Set<number>();
  for (const [index, item] of items.entries()) {
    const [previous, next] = [items[index - 1], items[index + 1]];
    if (!previous) continue;
    const due = previous.value + 1;
    if (item.value === due) continue;
    const isRepeat = item.value === previous.value;
    // A list whose first number was not read seems to go on with that of the section before.
    if (isRepeat && sectionAt(draft, item.start).kind !== sectionAt(draft, previous.start).kind)
      return undefined;
    // Or whose first number is of another style: 1、…；二、….
    if (isRepeat && item.value === 2 && previous.children.length === 1) return undefined;
    const isOneList = isRepeat && (next?.value === 3 || sectionAt(draft, item.start).kind === "orders");
    if (item.value === 1 && !isOneList) interrupted.add(previous.value);
    else if (!interrupted.delete(item.value - 1)) {
      const isNear = isRepeat || item.value === due + 1 || next?.value === due + 1;
      const between = { start: previous.marker.end, end: item.start };
      const isExplained = mayBeNumbered(draft, between, { rank: item.rank, value: item.value - 1 });
      return isNear && !isExplained ? { previous, item } : undefined;
    }
  }
  return undefined;
}
