// One hidden layer that turns a few dense clues into the log-odds of a rare event.
import { dotRow, uniformMatrix, zeroMatrix } from "../tensor/matrix";
import { type Random, shuffled } from "../tensor/random";
import { sigmoid } from "../tensor/sigmoid";
import { RowAdagrad } from "../training/row-adagrad";

export interface Sample {
  readonly clues: Float32Array;
  readonly isTrue: boolean;
  /** The chance that a false one like it was kept, which the odds are corrected for. */
  readonly keptShare: number;
}

const HIDDEN = 32;
const EPOCHS = 5;
const RATE = 0.05;
const PRIOR_SQUARES = 0.1;

/** The clues' number must be a multiple of four. */
export function fitPerceptron(
  samples: readonly Sample[],
  width: number,
  random: Random,
): (clues: Float32Array) => number {
  const [means, scales] = moments(samples, width);
  // `direct` is a linear model beside the hidden layer.
  const [up, down, direct] = [
    uniformMatrix(HIDDEN, width, 0.15, random),
    zeroMatrix(1, HIDDEN),
    zeroMatrix(1, width),
  ];
  const [x, hidden, biases] = [
    new Float32Array(width),
    new Float32Array(HIDDEN),
    uniformMatrix(1, HIDDEN, 1, random).values,
  ];
  let bias = -7;
  const logit = (clues: Float32Array): number => {
    for (let clue = 0; clue < width; clue++) x[clue] = (clues[clue]! - means[clue]!) * scales[clue]!;
    for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] = Math.max(0, biases[unit]! + dotRow(up, unit, x));
    return bias + dotRow(direct, 0, x) + dotRow(down, 0, hidden);
  };
  const [ofUp, ofDown, ofDirect] = [up, down, direct].map(
    (matrix) => new RowAdagrad(matrix, RATE, PRIOR_SQUARES),
  );
  for (let epoch = 0, step = 0; epoch < EPOCHS; epoch++) {
    for (const { clues, isTrue, keptShare } of shuffled(samples, random)) {
      const pace = 1 - step++ / (EPOCHS * samples.length);
      const error = sigmoid(logit(clues) - Math.log(keptShare)) - Number(isTrue);
      const stepUp = ofUp!.along(x, pace);
      for (let unit = 0; unit < HIDDEN; unit++)
        if (hidden[unit]! > 0) stepUp(unit, error * down.values[unit]!);
      ofDown!.along(hidden, pace)(0, error);
      ofDirect!.along(x, pace)(0, error);
      bias -= 0.01 * pace * error;
    }
  }
  return logit;
}

/** Each clue's mean, and one over its standard deviation. */
function moments(samples: readonly Sample[], width: number): [Float64Array, Float64Array] {
  const [means, squares] = [new Float64Array(width), new Float64Array(width)];
  for (const { clues } of samples) {
    for (let clue = 0; clue < width; clue++) {
      means[clue]! += clues[clue]! / samples.length;
      squares[clue]! += clues[clue]! ** 2 / samples.length;
    }
  }
  return [
    means,
    squares.map((square, clue) => 1 / Math.sqrt(Math.max(0, square - means[clue]! ** 2) + 0.05)),
  ];
}
