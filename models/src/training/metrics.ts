import { tally } from "../text/counts";

export interface Outcome<Label> {
  readonly truth: Label;
  /** Best first. */
  readonly ranked: readonly Label[];
}

export function topAccuracy<Label>(outcomes: readonly Outcome<Label>[], k: number): number {
  return outcomes.filter(({ truth, ranked }) => ranked.slice(0, k).includes(truth)).length / outcomes.length;
}

/** Averaged over the labels that are true of some item. */
export function macroF1<Label>(outcomes: readonly Outcome<Label>[]): number {
  const truths = tally(outcomes.map(({ truth }) => truth));
  const guesses = tally(outcomes.map(({ ranked }) => ranked[0]));
  const hits = tally(outcomes.filter(({ truth, ranked }) => truth === ranked[0]).map(({ truth }) => truth));
  let sum = 0;
  for (const [label, count] of truths)
    sum += (2 * (hits.get(label) ?? 0)) / (count + (guesses.get(label) ?? 0));
  return sum / truths.size;
}
