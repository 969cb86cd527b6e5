import { macroF1, type Outcome, topAccuracy } from "../../../models/src/training/metrics";
import type { CitationRanker } from "../assist/citing/citation-ranker";
import type { View } from "../assist/citing/surroundings";
import { Models } from "../assist/models";
import type { Predictor } from "../assist/predicting/predictor";
import { datedPrecedents, type Draft } from "../draft/draft";
import { precedentKey, provisionKey } from "../law/provision";
import type { Pack, Scores } from "../packs/pack";
import { type Case, casesOf } from "./cases";
import { citationItems } from "./citation-items";
import { judgmentsOf, type Sample } from "./corpus";

const CURSOR: View = { earlierSentences: true, restOfSentence: false, date: true };
const LONE_SENTENCE: View = { earlierSentences: false, restOfSentence: true, date: true };
const TOP = 5;

export async function scorePack(pack: Pack, samples: readonly Sample[]): Promise<Scores> {
  const models = new Models(pack);
  const predictor = await models.predictor();
  const scores = {
    ...scoreCitations(models.ranker(), judgmentsOf(samples)),
    ...(predictor && scorePredictions(predictor, casesOf(samples))),
  };
  await models.dispose();
  return scores;
}

export function scoreCitations(ranker: CitationRanker, drafts: readonly Draft[]): Scores {
  const outcomes = { nextLaw: [], nextArticle: [], maskedCitation: [], maskedPrecedent: [] } as Record<
    "nextLaw" | "nextArticle" | "maskedCitation" | "maskedPrecedent",
    Outcome<string>[]
  >;
  const outcome = <Item>(
    truth: Item,
    ranked: readonly Item[],
    keyOf: (item: Item) => string,
  ): Outcome<string> => ({
    truth: keyOf(truth),
    ranked: ranked.slice(0, TOP).map(keyOf),
  });
  for (const draft of drafts) {
    for (const citation of citationItems(draft, 1)) {
      const atCursor = ranker.at(draft, citation, CURSOR);
      outcomes.nextArticle.push(outcome(citation, atCursor.articles(citation.law), provisionKey));
      if (citation.link !== "named") continue;
      outcomes.nextLaw.push(outcome<{ law: string }>(citation, atCursor.laws(), ({ law }) => law));
      outcomes.maskedCitation.push(
        outcome(citation, ranker.at(draft, citation, LONE_SENTENCE).provisions(TOP), provisionKey),
      );
    }
    for (const precedent of datedPrecedents(draft)) {
      outcomes.maskedPrecedent.push(
        outcome(precedent, ranker.at(draft, precedent, LONE_SENTENCE).precedents(), precedentKey),
      );
    }
  }
  return scoreTasks(outcomes, (all) => ({ top1: topAccuracy(all, 1), top5: topAccuracy(all, TOP) }));
}

/** Labelled records and the facts that we cut from full judgments are scored apart. */
export function scorePredictions(predictor: Predictor, cases: readonly Case[]): Scores {
  const predictions = predictor.predictAll(cases.map(({ facts }) => facts));
  const outcomes: Record<string, Outcome<string | number>[]> = {};
  for (const [index, { provision, charge, termClass, isDerived }] of cases.entries()) {
    const { articles, charges, terms } = predictions[index]!;
    const add = (task: string, truth: string | number, guess: string | number): unknown =>
      (outcomes[isDerived ? `${task}FromJudgment` : task] ??= []).push({ truth, ranked: [guess] });
    add("article", provisionKey(provision), provisionKey(articles[0]!));
    add("charge", charge, charges[0]!.charge);
    if (termClass !== undefined) add("term", termClass, terms[0]!.class);
  }
  return scoreTasks(outcomes, (all) => ({ accuracy: topAccuracy(all, 1), macroF1: macroF1(all) }));
}

function scoreTasks<Label>(
  tasks: Readonly<Record<string, readonly Outcome<Label>[]>>,
  measure: (outcomes: readonly Outcome<Label>[]) => Record<string, number>,
): Scores {
  const scores: Scores = {};
  for (const [task, outcomes] of Object.entries(tasks)) {
    if (outcomes.length === 0) continue;
    const percentages = Object.entries(measure(outcomes)).map(([metric, share]) => [
      metric,
      Math.round(share * 1000) / 10,
    ]);
    scores[task] = { items: outcomes.length, ...(Object.fromEntries(percentages) as Record<string, number>) };
  }
  return scores;
}
