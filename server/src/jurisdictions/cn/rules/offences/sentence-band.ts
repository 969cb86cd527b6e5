import * as l10n from "@vscode/l10n";
import { type Draft, sectionText } from "../../../../draft/draft";
import { writerOf } from "../../../../draft/naming";
import { type CourtStandards, type Problem, type Rule, spanOf } from "../../../../draft/rule";
import { longestTerm } from "../../../../law/penalty";
import { lengthOfTime } from "../../../durations";
import { type Conviction, convictionsOf } from "../../offences/convictions";
import { DEGREES } from "../../offences/degrees";
import { proceedsOf } from "../../offences/proceeds";
import { AMENDMENTS, checkable, LIMITS, mayGoLower, shortestTerm } from "../penalty-limits";
import { scaleOf } from "./scale";

export const sentenceBand: Rule<CourtStandards> = {
  id: "sentence-band",
  level: "warning",
  description: () => l10n.t("A term is outside the band for the degree of the offence that the court finds."),
  subject: "term",
  find: findTermsOutsideBand,
};

function findTermsOutsideBand(draft: Draft, standards: CourtStandards): Problem[] {
  if (!draft.jurisdiction.criminal.isFirstConviction(draft)) return [];
  const counts = checkable(draft, AMENDMENTS.bandsMoved);
  return convictionsOf(draft).flatMap((conviction) => {
    const degrees = degreesFound(draft, conviction, standards);
    if (!degrees) return [];
    const { bands, article } = conviction.offences[0]!;
    const [lightest, gravest] = degrees;
    const isGravest = gravest.degree === DEGREES[conviction.charge]!.words.length - 1;
    const most = isGravest ? Infinity : longestTerm([bands[gravest.degree]!]);
    const least = mayGoLower(draft) ? 0 : shortestTerm([bands[lightest.degree]!]);
    return conviction.counts.flatMap((count) => {
      const { penalty } = count;
      if (!penalty || !counts.includes(count)) return [];
      const named = ({ words }: Degree): string => (words ? `${count.charge}（${words}）` : count.charge);
      if (penalty.months > most && penalty.kind !== "surveillance")
        return {
          ...spanOf(penalty),
          message: l10n.t(
            "The most for {0} is {1} (刑法 {2}), and the reasons find no graver degree.",
            named(gravest),
            lengthOfTime(most),
            writerOf(draft)(article),
          ),
        };
      if (least <= LIMITS.imprisonment!.least || penalty.months >= least) return [];
      return {
        ...spanOf(penalty),
        message: l10n.t(
          "The least for {0} is {1} (刑法 {2}), and the reasons give no ground for 减轻处罚.",
          named(lightest),
          lengthOfTime(least),
          writerOf(draft)(article),
        ),
      };
    });
  });
}

interface Degree {
  readonly degree: number;
  /** What shows it. Empty where it is only that nothing graver is found. */
  readonly words: string;
}

/** The lightest and the gravest that any words of the reasons allow, or failing such words the amount. */
function degreesFound(
  draft: Draft,
  conviction: Conviction,
  standards: CourtStandards,
): [Degree, Degree] | undefined {
  const patterns = DEGREES[conviction.charge]?.words ?? [];
  const reasons = sectionText(draft, "reasoning");
  const stated = patterns.flatMap((pattern, degree) => {
    const words = pattern.exec(reasons)?.[0];
    return words === undefined ? [] : { degree, words };
  });
  if (patterns.some((pattern) => pattern.test(conviction.conclusion))) return [stated[0]!, stated.at(-1)!];
  const [scale, amount] = [scaleOf(draft, conviction, standards), stated.length === 0 && proceedsOf(draft)];
  if (!scale || !amount) return undefined;
  const [lightest, gravest] = scale
    .degreesOf(amount.value)
    .map((degree) => ({ degree: Math.max(0, degree), words: amount.words }));
  return [lightest!, gravest!];
}
