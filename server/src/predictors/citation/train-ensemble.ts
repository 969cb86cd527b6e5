import * as l10n from "@vscode/l10n";
import type { LinearWeights } from "../../../../models/src/sparse";
import { type LinearSettings, planWide } from "../../../../models/src/sparse/train";
import { largest, type Matrix, rowOf, seededRandom } from "../../../../models/src/math";
import { addToGroup, frequent, tally } from "../../../../models/src/text";
import { fitBlend, type Question as Answered } from "../../../../models/src/blend/train";
import { type Dataset, mapped, thinned } from "../../../../models/src/training";
import type { CitationRanker } from "./citation-ranker";
import { FEATURES, SCORER_ALONE, type Question } from "./ensemble";
import type { Expert } from "./features";
import type { Draft } from "../../draft/draft";
import type { EnsembleModel } from "./model";
import { gapsIn, viewsOf } from "./gaps";
import type { ExpertDocument } from "./train-examples";
import type { ModelPlan } from "../plan";

const SETTINGS: LinearSettings = {
  features: 80_000,
  keptWeights: 450_000,
  epochs: 3,
  rate: 2,
  regularization: 0.01,
};
const FEWEST_JUDGMENTS = 2;
const MOST_LABELS = 30_000;
const MOST_FITTED = 1500;
const [FEWEST_ANSWERS, MOST_ANSWERS] = [60, 4000];
/** The blend is fitted on the options that some feature ranks this high. */
const SHORTLIST = { scorer: 40, other: 8 };

/** One wide model, with the labels that both have. */
export interface TrainedExpert extends Pick<EnsembleModel, "labels" | "logCounts"> {
  readonly weights: LinearWeights;
}

export function planExpert(expert: Expert, documents: Dataset<ExpertDocument>): ModelPlan<TrainedExpert> {
  const known = labelsOf(documents);
  const labelOf = new Map(known.labels.map((label, index) => [label, index]));
  const numbered = mapped(documents, (gaps) =>
    gaps
      .filter(({ label }) => labelOf.has(label))
      .map(({ label, bags }) => ({ label: labelOf.get(label)!, bags })),
  );
  const plan = planWide(numbered, known.labels.length, SETTINGS);
  const name = {
    sentence: l10n.t("Learning rare citations from their sentences"),
    context: l10n.t("Learning rare citations from their context"),
  }[expert];
  return {
    stages: [{ id: expert, name, loop: plan.loop }],
    record: SETTINGS,
    result: () => ({ ...known, weights: plan.result() }),
  };
}

function labelsOf(documents: Dataset<ExpertDocument>): Omit<TrainedExpert, "weights"> {
  const cited = Array.from(documents, (gaps) => [
    ...new Map(gaps.map(({ label, isRenumbered }) => [label, isRenumbered])),
  ]).flat();
  const labels = frequent(
    cited.map(([label]) => label),
    FEWEST_JUDGMENTS,
  ).slice(0, MOST_LABELS);
  const asToday = tally(cited.filter(([, isRenumbered]) => !isRenumbered).map(([label]) => label));
  return { labels, logCounts: Float32Array.from(labels, (label) => Math.log1p(asToday.get(label) ?? 0)) };
}

/** Its blends are still to be fitted. */
export function ensembleOf({ weights, ...labels }: TrainedExpert, context: TrainedExpert): EnsembleModel {
  return { ...labels, experts: { sentence: weights, context: context.weights }, blends: {} };
}

/** Weighs the features on held-out judgments. A situation that they seldom show keeps the weights that it had. */
export function fitEnsemble(ranker: CitationRanker, validation: Dataset<Draft>, seed: number): EnsembleModel {
  const [random, answers, parents] = [
    seededRandom(seed),
    new Map<string, Answered[]>(),
    new Map<string, string>(),
  ];
  for (const draft of thinned(validation, MOST_FITTED)) {
    for (const gap of gapsIn(draft, ranker.choices)) {
      for (const view of viewsOf(draft, gap, random)) {
        const rankings = ranker.at(draft, gap, { ...view, date: true, earlierCitations: true });
        const add = (question: Question, answer: number): void => {
          const own = shortlisted(ranker.ensemble!.features(question, rankings.expertOutputs!), answer);
          const [subject, situation] = [question.situations[0]!, question.situations.at(-1)!];
          if (own) for (const name of [subject, situation]) addToGroup(answers, name, own);
          parents.set(situation, subject);
        };
        if (gap.article) add(rankings.articleQuestion(gap.article.law, gap.article.date), gap.article.answer);
        if (gap.law) add(rankings.lawQuestion(), gap.law.answer);
        if (gap.precedent) add(rankings.precedentQuestion(), gap.precedent.answer);
      }
    }
  }
  const ensemble = ranker.model.ensemble!;
  const blends = { ...ensemble.blends };
  for (const [name, own] of answers)
    if (own.length >= FEWEST_ANSWERS)
      blends[name] = fitBlend(
        [...thinned(own, MOST_ANSWERS)],
        blends[name] ?? blends[parents.get(name) ?? ""] ?? SCORER_ALONE,
      );
  return { ...ensemble, blends };
}

/** Undefined if the answer is not among them. Adding it would make unlikely options seem likelier than they are. */
function shortlisted(features: Matrix, answer: number): Answered | undefined {
  const leaders = FEATURES.map((name, feature) => {
    const column = new Float32Array(features.rows).map((_, option) =>
      Math.exp(features.values[option * features.columns + feature]!),
    );
    return largest(column, name === "scorer" ? SHORTLIST.scorer : SHORTLIST.other);
  });
  const options = [...new Set(leaders.flat())];
  const values = Float32Array.from(options.flatMap((option) => [...rowOf(features, option)]));
  return options.includes(answer)
    ? { features: { ...features, rows: options.length, values }, answer: options.indexOf(answer) }
    : undefined;
}
