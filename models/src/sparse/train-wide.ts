// A softmax over thousands of labels. Each label has weights only for the features that tell most about it, chosen
// beforehand, so memory follows the weights kept and not features × labels.
import { type Lists, packLists, shuffled, softmax } from "../math";
import { type Dataset, stateIn, type Step, thinned, trainingLoop, type TrainingLoop } from "../training";
import { type Bag, Features, FeatureSurvey, type SparseVector } from "./features";
import type { LinearWeights } from "./linear";
import type { LinearSettings } from "./train-linear";

export interface WideExample {
  readonly bags: readonly Bag[];
  readonly label: number;
}

type WideDocument = readonly WideExample[];

/** The weights of a feature's row, their labels and Adagrad's sums run from its start to the next row's. */
interface WideModel {
  readonly starts: Int32Array;
  readonly labels: Uint16Array;
  readonly weights: Float32Array;
  readonly squares: Float32Array;
}

const MOST_SURVEYED = 25_000;
const MOST_SUMMED = 200;
/** A label's share of the weights grows with this power of its number of examples. */
const SHARE_POWER = 0.4;
const NEGLIGIBLE_ERROR = 1e-3;
/** An example that is wrong by no more than this takes no step. */
const LEARNT_ERROR = 0.05;
const LEVELS = 31;

export function planWide(
  documents: Dataset<WideDocument>,
  labelCount: number,
  settings: LinearSettings,
): { loop: TrainingLoop; result(): LinearWeights } {
  const surveyed = thinned(documents, MOST_SURVEYED);
  const survey = new FeatureSurvey();
  for (const examples of surveyed) survey.add(examples.flatMap(({ bags }) => bags));
  const features = new Features(survey.list(settings.features));
  const counts = new Float32Array(labelCount);
  const { starts, items: labels } = labelsByFeature(surveyed, features, counts, settings.keptWeights);
  const weights = new Float32Array(labels.length);
  const squares = new Float32Array(labels.length).fill(settings.regularization);
  const model = { starts, labels, weights, squares };
  const biases = counts.map((count) => Math.log1p(count) / 2);

  function learnExample({ bags, label }: WideExample, rate: number): number {
    const [vectors, scores] = [bags.map((bag) => features.vectorOf(bag)), biases.slice()];
    for (const vector of vectors) addScores(scores, model, vector);
    const errors = softmax(scores);
    const loss = -Math.log(errors[label]! + 1e-9);
    errors[label]! -= 1;
    if (-errors[label]! > LEARNT_ERROR) for (const vector of vectors) descend(model, vector, errors, rate);
    return loss;
  }

  function learn(batch: WideDocument[], { fractionDone, random }: Step): number {
    const examples = shuffled(batch.flat(), random);
    const rate = settings.rate * (1 - fractionDone);
    return examples.reduce((sum, example) => sum + learnExample(example, rate) / examples.length, 0);
  }

  return {
    loop: trainingLoop(documents, { learn, ...stateIn(weights, squares) }, { ...settings, batchSize: 64 }),
    result: () => {
      // Few levels compress well, and many small errors cancel.
      const scale = weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 1e-9) / LEVELS;
      const levels = Int8Array.from(weights, (weight) => Math.round(weight / scale));
      return { ...features.list, starts, labels, levels, scale, biases };
    },
  };
}

function addScores(
  scores: Float32Array,
  { starts, labels, weights }: WideModel,
  { rows, values }: SparseVector,
): void {
  for (let index = 0; index < rows.length; index++) {
    const value = values[index]!;
    for (let at = starts[rows[index]!]!, end = starts[rows[index]! + 1]!; at < end; at++)
      scores[labels[at]!]! += value * weights[at]!;
  }
}

function descend(
  { starts, labels, weights, squares }: WideModel,
  { rows, values }: SparseVector,
  errors: Float32Array,
  rate: number,
): void {
  for (let index = 0; index < rows.length; index++) {
    const value = values[index]!;
    for (let at = starts[rows[index]!]!, end = starts[rows[index]! + 1]!; at < end; at++) {
      const error = errors[labels[at]!]!;
      if (Math.abs(error) < NEGLIGIBLE_ERROR) continue;
      const gradient = error * value;
      weights[at]! -= (rate * gradient) / Math.sqrt((squares[at]! += gradient * gradient));
    }
  }
}

/** By feature, the labels that get a weight for it: those in the sum of whose examples it is strong. Fills `counts`. */
function labelsByFeature(
  documents: Iterable<WideDocument>,
  features: Features,
  counts: Float32Array,
  most: number,
): Lists {
  const sums = Array.from(counts, () => new Map<number, number>());
  for (const examples of documents) {
    for (const { bags, label } of examples) {
      const own = sums[label]!;
      for (const { rows, values } of counts[label]!++ < MOST_SUMMED
        ? bags.map((bag) => features.vectorOf(bag))
        : [])
        rows.forEach((row, index) => own.set(row, (own.get(row) ?? 0) + values[index]!));
    }
  }
  const unit = most / counts.reduce((sum, count) => sum + count ** SHARE_POWER, 0);
  const byRow = Array.from(features.list.buckets, (): number[] => []);
  for (const [label, own] of sums.entries()) {
    const strongest = [...own].sort(([, a], [, b]) => b - a).slice(0, unit * counts[label]! ** SHARE_POWER);
    for (const [row] of strongest) byRow[row]!.push(label);
  }
  return packLists(byRow);
}
