import * as l10n from "@vscode/l10n";
import type { Draft } from "../../../draft/draft";
import { writerOf } from "../../../draft/naming";
import { type Problem, type Rule, spanOf } from "../../../draft/rule";
import { lengthOfTime } from "../../durations";
import { AMENDMENTS, checkable, LIMITS, mayGoLower, shortestTerm } from "./penalty-limits";

export const belowMinimum: Rule = {
  id: "below-minimum",
  level: "warning",
  description: () => l10n.t("A sentence is below the minimum for the offence, with no ground given."),
  subject: "term",
  find: findTermsBelowMinimum,
};

function findTermsBelowMinimum(draft: Draft): Problem[] {
  if (mayGoLower(draft)) return [];
  return checkable(draft, AMENDMENTS.minimumRaised).flatMap(({ penalty, offences, charge }) => {
    const least = shortestTerm(offences.flatMap(({ bands }) => bands));
    if (
      !penalty ||
      least <= LIMITS.imprisonment!.least ||
      (penalty.kind !== "surveillance" && penalty.months >= least)
    )
      return [];
    const message = l10n.t(
      "The least for {0} is {1} (刑法 {2}), and the reasons give no ground for 减轻处罚.",
      charge,
      lengthOfTime(least),
      writerOf(draft)(offences[0]!.article),
    );
    return { ...spanOf(penalty), message };
  });
}
