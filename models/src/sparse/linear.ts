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

  /** Each bag is brought to unit length on its own. */
  scores(...bags: Bag[]): Float32Array {
    return this.addedTo(this.weights.biases, ...bags);
  }

  /** `base` is the scores of other bags. */
  addedTo(base: Float32Array, ...bags: Bag[]): Float32Array {
    const { starts, labels, levels, scale } = this.weights;
    const scores = base.slice();
    for (const { rows, values } of bags.map((bag) => this.#features.vectorOf(bag))) {
      for (let index = 0; index < rows.length; index++) {
        const value = values[index]! * scale;
        for (let at = starts[rows[index]!]!, end = starts[rows[index]! + 1]!; at < end; at++)
          scores[labels[at]!]! += value * levels[at]!;
      }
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
