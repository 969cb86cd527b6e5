import * as l10n from "@vscode/l10n";
import { type Draft, matchesIn, sectionText } from "../../../draft/draft";
import { type Problem, spanOf } from "../../../draft/rule";
import { lengthOfTime } from "../../durations";
import { findOrders } from "../orders";
import { sentencingRange } from "../sentencing-range";

/** 令和4年法律第68号 441. */
const NEW_PENALTY_FROM = "2025-06-01";
const PENALTY_NAME = /(?<=を(?:無期)?)(?:懲役|禁[錮こ]|拘禁刑)/g;
/** Months. 刑法 25. */
const LONGEST_SUSPENDED = 36;
const PERIOD = { least: 12, most: 60 };

export function findWrongPenaltyNames(draft: Draft): Problem[] {
  // Earlier convictions are dated in the facts too, so conduct is old only if all of it is.
  const [first, last] = [draft.factDates[0], draft.factDates.at(-1)];
  return matchesIn(draft, PENALTY_NAME, "orders").flatMap((match) => {
    const isNew = match.groups[0] === "拘禁刑";
    if (!first || !last || (isNew ? last >= NEW_PENALTY_FROM : first < NEW_PENALTY_FROM)) return [];
    const message = isNew
      ? l10n.t(
          "Conduct before {0} is still punished with 懲役 or 禁錮 (令和4年法律第68号 441).",
          NEW_PENALTY_FROM,
        )
      : l10n.t("Conduct from {0} is punished with 拘禁刑 (刑法 12).", NEW_PENALTY_FROM);
    return { ...spanOf(match), message };
  });
}

export function findSentencesAboveMaximum(draft: Draft): Problem[] {
  const range = sentencingRange(draft);
  return (range ? findOrders(draft) : []).flatMap((order) => {
    const { most, highestFine, steps } = range!;
    const authority = steps.map(({ article }) => article).join(", ");
    if ((order.term ?? 0) > most)
      return {
        ...spanOf(order),
        message: l10n.t("The most that can be imposed is {0} (刑法 {1}).", lengthOfTime(most), authority),
      };
    if (highestFine === undefined || (order.fine ?? 0) <= highestFine) return [];
    return {
      ...spanOf(order),
      message: l10n.t(
        "The fine can be {0} yen at most (刑法 {1}).",
        highestFine.toLocaleString("en"),
        authority,
      ),
    };
  });
}

export function findUnlawfulSuspensions(draft: Draft): Problem[] {
  return findOrders(draft)
    .filter(
      ({ suspension, term = 0 }) =>
        suspension && term > LONGEST_SUSPENDED && !/罰金刑の執行/.test(sectionText(draft, "orders")),
    )
    .map((order) => ({
      ...spanOf(order),
      message: l10n.t("Only a term of up to three years may be suspended (刑法 25)."),
    }));
}

export function findUnlawfulProbation(draft: Draft): Problem[] {
  return findOrders(draft)
    .filter(({ suspension }) => suspension && (suspension < PERIOD.least || suspension > PERIOD.most))
    .map((order) => ({
      ...spanOf(order),
      message: l10n.t("A suspension runs from one to five years (刑法 25)."),
    }));
}
