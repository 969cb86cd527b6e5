import * as l10n from "@vscode/l10n";
import type { Citation, Draft } from "../../../../draft/draft";
import { nameArticle } from "../../../../draft/naming";
import { type Problem, type Rule, spanOf } from "../../../../draft/rule";
import { offencesUnder } from "../../../../law/offences";
import { isSameProvision } from "../../../../law/provision";
import { convictionsOf } from "../../offences/convictions";
import { ON } from "../../offences/interpretation-titles";
import { isRelated } from "../../offences/unrelated";
import { sentencesOf } from "../../sentences";
import { CRIMINAL_LAW, shortTitle } from "../../titles";
import { convictionBasis } from "./basis";

/** Interpretations that serve one offence only, with its name as a draft would mention it. */
const OF_ONE_OFFENCE: Readonly<Record<string, RegExp>> = {
  [ON.theft]: /盗窃|抢劫/,
  [ON.fraud]: /诈骗/,
  [ON.extortion]: /敲诈/,
  [ON.snatching]: /抢[夺劫]/,
  [ON.traffic]: /交通肇事|逃逸/,
  [ON.provocation]: /寻衅滋事/,
  [ON.gambling]: /赌/,
  [ON.drugs]: /毒/,
};

export const unrelatedArticle: Rule = {
  id: "unrelated-article",
  level: "warning",
  description: () => l10n.t("The legal basis cites a provision on an offence that is no part of the case."),
  subject: "article",
  find: findUnrelatedArticles,
};

function findUnrelatedArticles(draft: Draft): Problem[] {
  const [cited, convictions] = [convictionBasis(draft), convictionsOf(draft)];
  const counts = sentencesOf(draft).flatMap((sentence) => sentence.counts);
  // Where a conviction's own article is missing, `wrong-offence-article` speaks.
  const isWhole = counts.every(({ offences }) =>
    cited.some((citation) => offences.some((offence) => isSameProvision(offence, citation))),
  );
  if (cited.length === 0 || !isWhole) return [];
  const charges = convictions.map(({ written }) => written).join("、");
  return cited
    .filter(
      (citation) => !citation.repeatsArticle && !isRelated(draft, citation) && isForeign(draft, citation),
    )
    .map((citation) => ({
      start: citation.numberStart,
      end: citation.end,
      message: l10n.t(
        "The conviction is of {0}, and has nothing to do with {1}.",
        charges,
        citation.law === CRIMINAL_LAW ? nameArticle(draft, citation) : shortTitle(citation.law),
      ),
      related: { ...spanOf(convictions[0]!), message: l10n.t("The conviction") },
    }));
}

/** An offence that the draft names, if only to reject it or as a former conviction, may well have its article cited. */
function isForeign({ plain, catalog, sections }: Draft, citation: Citation): boolean {
  const before = plain.slice({ start: 0, end: sections.find(({ kind }) => kind === "basis")!.start });
  const told = before + plain.slice(sections.find(({ kind }) => kind === "orders")!);
  if (citation.law !== CRIMINAL_LAW) return OF_ONE_OFFENCE[citation.law]?.test(told) === false;
  const offences = offencesUnder(catalog, citation);
  // The end of a name is what all its selective forms have in common.
  return offences.length > 0 && !offences.some(({ charge }) => told.includes(charge.slice(-3)));
}
