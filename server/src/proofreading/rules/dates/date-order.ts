import * as l10n from "@vscode/l10n";
import { conflictsOf } from "../../../draft/chronology/conflicts";
import type { Draft } from "../../../draft/draft";
import { type Problem, type Rule, spanOf } from "../../../draft/rule";
import { nameOfEvent } from "./event-names";

export const dateOrder: Rule = {
  id: "date-order",
  level: "warning",
  description: () => l10n.t("Two events are dated in an order in which they cannot have happened."),
  subject: "date",
  find: findDisorder,
};

function findDisorder(draft: Draft): Problem[] {
  return conflictsOf(draft).flatMap(({ cause, slip, other }) => {
    if (cause !== "order") return [];
    const parts = [slip, other].flatMap((event) => [
      // A case number has its year in brackets.
      draft.plain.slice(event).replace(/^（(.*)）$/, "$1"),
      nameOfEvent(event.kind),
    ]);
    return {
      ...spanOf(slip),
      message:
        slip.first < other.first
          ? l10n.t("{0} puts {1} before {3}, {2}. One of the two is wrong.", ...parts)
          : l10n.t("{0} puts {1} after {3}, {2}. One of the two is wrong.", ...parts),
      related: { ...spanOf(other), message: l10n.t("The other date is here.") },
    };
  });
}
