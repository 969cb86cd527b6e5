import { grown, type Random, refined, rowOf, stacked, uniformMatrix, zeroMatrix } from "../math";
import { type FeatureList, FeatureSurvey } from "../sparse";
import { type Dataset, thinned } from "../training";
import type { ScorerWeights } from "./candidate-scorer";
import type { ScorerDocument } from "./examples";
import { type Options, UNSEEN } from "./options";
import type { ScorerMatrices } from "./trainer";

export interface ScorerShape {
  /** Each window's table. */
  readonly windowTables: readonly number[];
  /** The most in each table. */
  readonly features: readonly number[];
  readonly size: number;
  readonly hiddenSize: number;
}

/** What a scorer has weights for. */
export interface ScorerVocabulary {
  readonly tables: readonly FeatureList[];
  readonly traits: readonly string[];
}

/** A trait seen once stays `UNSEEN`, which teaches the model how often to expect something new. */
const MINIMUM_TRAIT_COUNT = 2;
const MOST_SURVEYED = 25_000;

/** What `start` knows comes first. */
export function vocabularyOf(
  training: Dataset<ScorerDocument>,
  lists: ReadonlyMap<string, Options>,
  { windowTables, features }: ScorerShape,
  start?: ScorerWeights,
): ScorerVocabulary {
  const surveys = features.map(() => new FeatureSurvey());
  const counts = new Map<string, number>();
  const count = (trait: string): unknown => counts.set(trait, (counts.get(trait) ?? 0) + 1);
  for (const { examples, markTraits } of thinned(training, MOST_SURVEYED)) {
    surveys.forEach((survey, table) =>
      survey.add(new Set(examples.flatMap(({ bags }) => bags.filter((_, at) => windowTables[at] === table)))),
    );
    for (const { list, answer } of examples.flatMap(({ choices }) => choices))
      lists.get(list)![answer]!.forEach(count);
    markTraits.forEach(count);
  }
  const seen = [...counts.keys()].filter((trait) => counts.get(trait)! >= MINIMUM_TRAIT_COUNT);
  return {
    tables: surveys.map((survey, table) => survey.list(features[table]!, start?.tables[table])),
    traits: [...new Set([...(start?.traits ?? [UNSEEN]), ...seen])],
  };
}

export function initialMatrices(
  { tables, traits }: ScorerVocabulary,
  shape: ScorerShape,
  random: Random,
  start?: ScorerWeights,
): ScorerMatrices {
  const [size, { hiddenSize, windowTables }] = [start?.gates.columns ?? shape.size, shape];
  const embeddings = tables.map(({ buckets }, table) => {
    const fresh = uniformMatrix(buckets.length, size, 0.01, random);
    return grown(start && refined(start.tables[table]!.embeddings), fresh).values;
  });
  const outputs = grown(start?.outputs, uniformMatrix(traits.length, size, 0.05, random));
  // A new trait starts as `UNSEEN` did, which is the first.
  for (let row = start?.traits.length ?? Infinity; row < traits.length; row++)
    rowOf(outputs, row).set(rowOf(outputs, 0));
  return {
    embeddings: stacked(embeddings, size),
    gates: start?.gates ?? stacked([new Float32Array(windowTables.length * size).fill(1)], size),
    up: start?.up ?? uniformMatrix(hiddenSize, size, 0.15, random),
    down: start?.down ?? zeroMatrix(hiddenSize, size),
    outputs,
  };
}
