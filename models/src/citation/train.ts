import { addRowTo, addToRow, type Matrix, rowOf, uniformMatrix, zeroMatrix } from "../tensor/matrix";
import { bestLogitScale } from "../training/calibration";
import { type Run, runEpochs } from "../training/loop";
import { frequent } from "../text/counts";
import type { Random } from "../tensor/random";
import { type Choice, Chooser, type ChooserWeights, shareOf, UNSEEN, type Window } from "./chooser";

export interface AnsweredChoice extends Choice {
  readonly answer: number;
}

export interface Lesson {
  readonly windows: readonly Window[];
  readonly choices: readonly AnsweredChoice[];
}

/** Features are cut afresh each time: that varies what is hidden, and keeps only the text in memory. */
export type LessonSource = (random: Random) => Lesson;

export interface ChooserSettings {
  readonly buckets: number;
  readonly size: number;
  readonly epochs: number;
  readonly featureRate: number;
  readonly outputRate: number;
  readonly featureDropout: number;
}

export const DEFAULT_CHOOSER_SETTINGS: ChooserSettings = {
  buckets: 1 << 16,
  size: 64,
  epochs: 4,
  featureRate: 0.1,
  outputRate: 0.1,
  featureDropout: 0.3,
};

/** A trait seen once stays `UNSEEN`, which teaches the model how often to expect something new. */
const MINIMUM_TRAIT_COUNT = 2;
const NEGLIGIBLE_ERROR = 1e-4;
/** Adagrad's starting sums. Large ones keep a small corpus from undoing the weights that it starts from. */
const PRIOR_SQUARES = { fresh: 1e-4, continued: 300 };

export interface ChooserData {
  readonly training: readonly LessonSource[];
  readonly validation: readonly LessonSource[];
  /** Weights to go on from. */
  readonly start?: ChooserWeights;
}

export async function trainChooser(
  data: ChooserData,
  settings: ChooserSettings,
  run: Run,
): Promise<ChooserWeights> {
  const { random } = run;
  const chooser = new Chooser(initialWeights(data, settings, random));
  const { features, outputs } = chooser.weights;
  const prior = data.start ? PRIOR_SQUARES.continued : PRIOR_SQUARES.fresh;
  const featureOptimiser = new RowAdagrad(features, settings.featureRate, prior);
  const outputOptimiser = new RowAdagrad(outputs, settings.outputRate, prior);

  function learnLesson({ windows, choices }: Lesson, rateFactor: number): number {
    const thinned = windows.map((window) => window.filter(() => random() >= settings.featureDropout));
    const context = chooser.encode(thinned);
    const contextGradient = new Float32Array(context.length);
    const stepOutput = outputOptimiser.along(context, rateFactor);
    let loss = 0;
    for (const choice of choices) {
      const errors = chooser.probabilities(context, choice);
      loss -= Math.log(errors[choice.answer]! + 1e-9);
      errors[choice.answer]! -= 1;
      for (const [row, error] of errorsByRow(chooser, choice, errors)) {
        addRowTo(contextGradient, outputs, row, error);
        stepOutput(row, error);
      }
    }
    contextGradient[0] = 0;
    const stepFeature = featureOptimiser.along(contextGradient, rateFactor);
    for (const window of thinned)
      for (const feature of window) stepFeature(feature % features.rows, shareOf(window));
    return loss;
  }

  const learn = (batch: LessonSource[], fractionDone: number): number =>
    batch.reduce((sum, source) => sum + learnLesson(source(random), 1 - fractionDone), 0) / batch.length;
  await runEpochs(data.training, { learn }, { epochs: settings.epochs, batchSize: 256 }, run);
  calibrate(chooser, data.validation, random);
  return chooser.weights;
}

function initialWeights(
  { training, start }: ChooserData,
  settings: ChooserSettings,
  random: Random,
): ChooserWeights {
  const answered = training.flatMap((source) =>
    source(random).choices.flatMap(({ options, marks, answer }) => [
      ...options[answer]!,
      ...new Set(marks.map(({ trait }) => trait)),
    ]),
  );
  const traits = [...new Set([...(start?.traits ?? [UNSEEN]), ...frequent(answered, MINIMUM_TRAIT_COUNT)])];
  if (!start) {
    const features = uniformMatrix(settings.buckets, settings.size, 0.01, random);
    return { traits, features, outputs: uniformMatrix(traits.length, settings.size, 0.05, random) };
  }
  const outputs = zeroMatrix(traits.length, start.outputs.columns);
  outputs.values.set(start.outputs.values);
  for (let row = start.traits.length; row < traits.length; row++) rowOf(outputs, row).set(rowOf(outputs, 0));
  return { traits, features: { ...start.features, values: start.features.values.slice() }, outputs };
}

/** The gradient of the loss with respect to each trait's score, where it is worth a step. */
function errorsByRow(
  chooser: Chooser,
  { options, marks }: Choice,
  errors: Float32Array,
): Map<number, number> {
  const { rows, pairOptions, pairTraits } = chooser.compile(options);
  const byTrait = new Float32Array(rows.length);
  for (let pair = 0; pair < pairOptions.length; pair++)
    byTrait[pairTraits[pair]!]! += errors[pairOptions[pair]!]!;
  const byRow = new Map<number, number>();
  byTrait.forEach((error, trait) => Math.abs(error) > NEGLIGIBLE_ERROR && byRow.set(rows[trait]!, error));
  for (const { option, trait } of marks) {
    const row = chooser.row(trait);
    if (row !== undefined) byRow.set(row, (byRow.get(row) ?? 0) + errors[option]!);
  }
  return byRow;
}

function calibrate(chooser: Chooser, validation: readonly LessonSource[], random: Random): void {
  const scale = bestLogitScale(
    validation.flatMap((source) => {
      const { windows, choices } = source(random);
      const context = chooser.encode(windows);
      return choices.map((choice) => ({ logits: chooser.logits(context, choice), answer: choice.answer }));
    }),
  );
  chooser.weights.outputs.values.forEach((value, index, values) => (values[index] = value * scale));
}

/** Adagrad with one sum for each row, for gradients that are all multiples of one vector. */
class RowAdagrad {
  readonly #squares: Float32Array;

  constructor(
    private readonly matrix: Matrix,
    private readonly rate: number,
    prior: number,
  ) {
    this.#squares = new Float32Array(matrix.rows).fill(prior);
  }

  /** Returns a function that steps a row whose gradient is `factor` × `direction`. */
  along(direction: Float32Array, rateFactor: number): (row: number, factor: number) => void {
    const meanSquare = direction.reduce((sum, value) => sum + value * value, 0) / direction.length;
    return (row, factor) => {
      const squares = (this.#squares[row]! += factor * factor * meanSquare);
      addToRow(this.matrix, row, direction, (-this.rate * rateFactor * factor) / Math.sqrt(squares));
    };
  }
}
