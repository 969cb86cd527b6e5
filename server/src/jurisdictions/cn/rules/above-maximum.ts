import * as l10n from "@vscode/l10n";
import type { Draft } from "../../../draft/draft";
import { writerOf } from "../../../draft/naming";
import { type Problem, type Rule, spanOf } from "../../../draft/rule";
import { longestTerm, type PenaltyKind } from "../../../law/penalty";
import { lengthOfTime } from "../../durations";
import { ABOVE_MAXIMUM } from "../../rule-headings";
import { AMENDMENTS, checkable } from "./penalty-limits";

export const aboveMaximum: Rule = {
  ...ABOVE_MAXIMUM,
  subject: "term",
  find: findTermsAboveMaximum,
};

function findTermsAboveMaximum(draft: Draft): Problem[] {
  return checkable(draft, AMENDMENTS.deathAbolished).flatMap(({ penalty, offences, ...count }) => {
    const bands = offences.flatMap((offence) => offence.bands);
    const allows = (kind: PenaltyKind): boolean => bands.some(({ kinds }) => kinds.includes(kind));
    const most = longestTerm(bands);
    const isAbove =
      penalty?.kind === "imprisonment"
        ? !allows("imprisonment") || penalty.months > most
        : penalty?.months === Infinity && !allows(penalty.kind);
    if (!penalty || !isAbove) return [];
    const { article } = offences[0]!;
    const message = allows("imprisonment")
      ? l10n.t(
          "The most for {0} is {1} (刑法 {2}).",
          count.charge,
          lengthOfTime(most),
          writerOf(draft)(article),
        )
      : l10n.t(
          "{0} carries no 有期徒刑: nothing graver than 拘役 is available (刑法 {1}).",
          count.charge,
          writerOf(draft)(article),
        );
    return { ...spanOf(penalty), message };
  });
}
