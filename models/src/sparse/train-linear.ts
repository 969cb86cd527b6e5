// The squared hinge loss, one label against the rest, by Adagrad. A label that is already right by a margin costs
// nothing, so few weights move, and a model that goes on from another keeps what that one knew.
import { addRowsTo, type Matrix, rowOf, zeroMatrix } from "../math";
import {
  type Dataset,
  mapped,
  stateIn,
  type Step,
  type Store,
  thinned,
  trainingLoop,
  type TrainingLoop,
} from "../training";
import { type Bag, type FeatureList, Features, FeatureSurvey, type SparseVector } from "./features";
import type { LinearWeights } from "./linear";

export interface LinearSettings {
  readonly features: number;
  readonly keptWeights: number;
  readonly epochs: number;
  readonly rate: number;
  /** Adagrad's starting sums: the larger, the more a rare feature must show before it is believed. */
  readonly regularization: number;
}

export interface LinearData {
  readonly examples: Dataset<{ readonly bags: readonly Bag[]; readonly labels: readonly number[] }>;
  readonly labelCount: number;
  readonly store: Store;
  /** Weights to go on from. Their labels are the first ones. */
  readonly start?: LinearWeights;
}

interface Example {
  readonly vectors: readonly SparseVector[];
  readonly labels: readonly number[];
}

const BIAS_RATE = 0.02;
const MOST_SURVEYED = 100_000;

export function planLinear(
  data: LinearData,
  settings: LinearSettings,
): { loop: TrainingLoop; result(): LinearWeights } {
  const { labelCount, start } = data;
  const survey = new FeatureSurvey();
  for (const { bags } of thinned(data.examples, MOST_SURVEYED)) survey.add(bags);
  const features = new Features(survey.list(settings.features, start));
  const own = data.store(
    mapped(data.examples, ({ bags, labels }): Example => ({
      labels,
      vectors: bags.map((bag) => features.vectorOf(bag)),
    })),
  );
  const W = zeroMatrix(features.list.buckets.length, 4 * Math.ceil(labelCount / 4));
  const [squares, biases] = [new Float32Array(W.values.length), new Float32Array(W.columns)];
  function reset(): void {
    W.values.fill(0);
    for (let row = 0; start && row < W.rows; row++) unpackRow(start, row, rowOf(W, row));
    squares.fill(settings.regularization);
    biases.fill(-1).set(start?.biases ?? []);
  }
  reset();

  function learnExample({ vectors, labels }: Example, fractionLeft: number): number {
    const scores = biases.slice();
    for (const { rows, values } of vectors) addRowsTo(scores, W, rows, values);
    let loss = 0;
    for (let label = 0; label < labelCount; label++) {
      const sign = labels.includes(label) ? 1 : -1;
      const shortfall = 1 - sign * scores[label]!;
      if (shortfall < 1e-4) continue;
      loss += shortfall ** 2;
      for (const vector of vectors)
        descend(W, squares, vector, label, sign * shortfall, settings.rate * fractionLeft);
      if (label >= (start?.biases.length ?? 0)) biases[label]! += BIAS_RATE * fractionLeft * sign * shortfall;
    }
    return loss;
  }

  const learn = (batch: Example[], { fractionDone }: Step): number =>
    batch.reduce((sum, example) => sum + learnExample(example, 1 - fractionDone), 0) / batch.length;
  return {
    loop: trainingLoop(
      own,
      { learn, reset, ...stateIn(W.values, squares, biases) },
      { ...settings, batchSize: 64, hasLargeState: true },
    ),
    result: () => ({
      ...features.list,
      ...pruned(W.rows, (row) => rowOf(W, row), settings.keptWeights),
      biases: biases.slice(0, labelCount),
    }),
  };
}

/** A share of the way from a model to one that went on from it. New labels keep all that they have learnt. */
export function linearBetween(start: LinearWeights, learnt: LinearWeights, share: number): LinearWeights {
  const { buckets, rarities, biases, levels } = learnt;
  const [from, to] = [new Float32Array(start.biases.length), new Float32Array(biases.length)];
  const rowAt = (row: number): Float32Array => {
    unpackRow(start, row, from.fill(0));
    unpackRow(learnt, row, to.fill(0));
    for (let label = 0; label < from.length; label++)
      to[label] = (1 - share) * from[label]! + share * to[label]!;
    return to;
  };
  return { buckets, rarities, biases, ...pruned(buckets.length, rowAt, levels.length) };
}

function descend(
  { columns, values: weights }: Matrix,
  squares: Float32Array,
  { rows, values }: SparseVector,
  label: number,
  error: number,
  rate: number,
): void {
  for (let index = 0; index < rows.length; index++) {
    const at = rows[index]! * columns + label;
    const gradient = error * values[index]!;
    weights[at]! += (rate * gradient) / Math.sqrt((squares[at]! += gradient * gradient));
  }
}

/** A row that the model lacks is left as it is. */
function unpackRow({ starts, labels, levels, scale }: LinearWeights, row: number, into: Float32Array): void {
  for (let at = starts[row] ?? 0, end = starts[row + 1] ?? 0; at < end; at++)
    into[labels[at]!] = levels[at]! * scale;
}

/** Rounds the weights to bytes, and drops the lowest levels until no more than `most` are left. */
function pruned(
  rows: number,
  rowAt: (row: number) => Float32Array,
  most: number,
): Omit<LinearWeights, keyof FeatureList | "biases"> {
  // Most weights are zero, so the matrix is gone through only once.
  const all = { ends: new Int32Array(rows), labels: [] as number[], values: [] as number[] };
  for (let row = 0; row < rows; all.ends[row++] = all.values.length) {
    for (let label = 0, values = rowAt(row); label < values.length; label++) {
      if (values[label] === 0) continue;
      all.labels.push(label);
      all.values.push(values[label]!);
    }
  }
  const scale = all.values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-9) / 127;
  const counts = new Int32Array(128);
  for (const value of all.values) counts[Math.round(Math.abs(value) / scale)]!++;
  let [lowest, kept] = [128, 0];
  while (lowest > 1 && kept + counts[lowest - 1]! <= most) kept += counts[--lowest]!;
  const [starts, labels, levels] = [new Int32Array(rows + 1), new Uint16Array(kept), new Int8Array(kept)];
  for (let row = 0, from = 0, at = 0; row < rows; starts[++row] = at) {
    for (; from < all.ends[row]!; from++) {
      const level = Math.round(Math.abs(all.values[from]!) / scale);
      if (level < lowest) continue;
      labels[at] = all.labels[from]!;
      levels[at++] = Math.sign(all.values[from]!) * level;
    }
  }
  return { starts, labels, levels, scale };
}
