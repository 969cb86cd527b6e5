// One linear classifier for each label, over hashed features. A score near 1 is for the label, and near −1 against.
import { type Bag, type FeatureList, Features } from "./features";

/** Only the largest weights are kept. Those of a feature's row run from its start to the next row's. */
export interface LinearWeights extends FeatureList {
  readonly starts: Int32Array;
  readonly labels: Uint16Array;
  /** In units of `scale`. */
  readonly levels: Int8Array;
  readonly scale: number;
  readonly biases: Float32Array;
}

export class Linear {
  readonly #features: Features;

  constructor(readonly weights: LinearWeights) {
    this.#features = new Features(weights);
  }

  /** Each bag adds to the scores on its own, so `base` may be the scores of other bags. */
  scores(bag: Bag, base = this.weights.biases): Float32Array {
    const { starts, labels, levels, scale } = this.weights;
    const { rows, values } = this.#features.vectorOf(bag);
    const scores = base.slice();
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]!;
      const value = values[index]! * scale;
      for (let at = starts[row]!; at < starts[row + 1]!; at++) scores[labels[at]!]! += value * levels[at]!;
    }
    return scores;
  }

  /** What each member of the bag adds to a weighted sum of the scores. */
  contributions(bag: Bag, labelWeights: Float32Array): number[] {
    const { starts, labels, levels, scale } = this.weights;
    return this.#features.contributions(bag, (row) => {
      let sum = 0;
      for (let at = starts[row]!; at < starts[row + 1]!; at++)
        sum += labelWeights[labels[at]!]! * levels[at]!;
      return sum * scale;
    });
  }
}
