import * as l10n from "@vscode/l10n";
import { courtsCitations, type Draft } from "../../draft/draft";
import type { Problem, Rule } from "../../draft/rule";
import { type Contender, provisionKey } from "../../law/provision";
import { nameContender } from "../../draft/naming";
import type { Models } from "../../predictors/models";
import { convictedOffences, convictedUnder } from "../../predictors/outcome/charges";
import { factsOf } from "../../predictors/outcome/facts";
import { covers } from "../../predictors/outcome/prediction";
import { rivalryOf, rivalsOf } from "../../predictors/outcome/rivals";
import { percent } from "../../predictors/ranking";
import type { Resources } from "./resources";

// Chosen on the validation judgments; docs/models.md has the rates that they give.
const LEAST_RIVAL = 0.65;
const MOST_CITED = 0.25;

export const confusableArticle: Rule<Resources> = {
  id: "confusable-article",
  level: "warning",
  description: () => l10n.t("The facts point to an offence that is easily confused with the one cited."),
  subject: "article",
  voices: ["court"],
  find: findConfusedArticles,
};

async function findConfusedArticles(draft: Draft, { models }: Resources): Promise<Problem[]> {
  // The predictor has no opinion on a civil case, or on any law but the criminal code.
  if (draft.kind === "civil") return [];
  const { code } = draft.jurisdiction.criminal;
  // One warning an article, on its last citation, which is the one in the legal basis.
  const own = courtsCitations(draft).filter(({ repeatsArticle }) => !repeatsArticle);
  const lastCitations = new Map(own.map((citation) => [provisionKey(citation), citation]));
  const problems: Problem[] = [];
  for (const citation of lastCitations.values()) {
    if (citation.law !== code) continue;
    const subject = convictedUnder(draft, citation);
    // A court that cites both has seen the question, or has convicted of both.
    const isUnseen = (rival: Contender): boolean =>
      !(rival.article === subject.article
        ? covers(subject, rival)
        : lastCitations.has(provisionKey(rival))) &&
      !convictedOffences(draft).some((offence) => covers(rival, offence));
    if (!(await mayLose(draft, subject, isUnseen, models))) continue;
    const { cited, rivals: [rival] = [] } = (await rivalryOf(draft, subject, models)) ?? {};
    if (cited?.p === undefined || rival?.p === undefined || rival.p < LEAST_RIVAL || cited.p > MOST_CITED)
      continue;
    if (!isUnseen(rival)) continue;
    const opinion = l10n.t(
      "The facts point to {0} ({1}) rather than {2} ({3}).",
      nameContender(draft, rival),
      percent(rival.p),
      nameContender(draft, cited),
      percent(cited.p),
    );
    const reason = rival.decidingElement && l10n.t("What decides: {0}", rival.decidingElement);
    problems.push({
      start: citation.numberStart,
      end: citation.end,
      message: reason ? `${opinion} ${reason}` : opinion,
    });
  }
  return problems;
}

/** Running the network takes a third of a check, and the other models often leave it no way to make a rival likely. */
async function mayLose(
  draft: Draft,
  subject: Contender,
  counts: (rival: Contender) => boolean,
  models: Models,
): Promise<boolean> {
  const predictorClient = await models.predictorClient();
  if (!predictorClient?.wasTaught(subject)) return false;
  const rivals = rivalsOf(draft, subject, predictorClient).filter(
    (rival) => counts(rival) && predictorClient.wasTaught(rival),
  );
  if (rivals.length === 0) return false;
  const ceilings = await predictorClient.predictor.ceilings(factsOf(draft).text, rivals);
  return ceilings.some((p) => p >= LEAST_RIVAL);
}
