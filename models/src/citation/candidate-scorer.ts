// A log-bilinear model for masked citations. The context is a gated sum of embeddings over several windows of a
// draft; an option's score is that sum against the embeddings of the option's traits. Options that share a trait,
// such as a chapter, learn together, and only options that the caller lists can be chosen.
import { type Bag, type FeatureList, Features } from "../sparse";
import {
  addEmbeddingsTo,
  addRowTo,
  type CoarseMatrix,
  dotRow,
  embeddingAt,
  type Matrix,
  product,
  rowOf,
  softmax,
} from "../math";
import { backToInput, type Encoding, encodingOf, type Layers, logitsOf } from "./layers";
import { type Choice, type CompiledOptions, compileMarks, compileOptions, type Options } from "./options";

/** A draft's windows, always in the same order. Those that name the same table share their embeddings. */
export interface Window {
  readonly table: number;
  readonly bag: Bag;
}

export interface ScorerWeights extends Layers {
  /** Each has embeddings [features, size]. */
  readonly tables: readonly (FeatureList & { readonly embeddings: Matrix | CoarseMatrix })[];
  /** They name the rows of `outputs`. */
  readonly traits: readonly string[];
}

export class CandidateScorer {
  readonly #features: readonly Features[];
  readonly #rows: ReadonlyMap<string, number>;
  readonly #sums = new WeakMap<Bag, Float32Array>();
  readonly #compiled = new WeakMap<Options, CompiledOptions>();

  constructor(readonly weights: ScorerWeights) {
    this.#features = weights.tables.map((table) => new Features(table));
    this.#rows = new Map(weights.traits.map((trait, row) => [trait, row]));
  }

  /** It remembers each bag, which must therefore not be given for two tables. */
  encode(windows: readonly Window[]): Encoding {
    return encodingOf(
      this.weights,
      windows.map((window) => this.#sums.get(window.bag) ?? this.#sumOf(window)),
    );
  }

  #sumOf({ table, bag }: Window): Float32Array {
    const { rows, values } = this.#features[table]!.vectorOf(bag);
    const sum = new Float32Array(this.weights.gates.columns);
    addEmbeddingsTo(sum, this.weights.tables[table]!.embeddings, rows, values);
    this.#sums.set(bag, sum);
    return sum;
  }

  probabilities(encoding: Encoding, { options, marks }: Choice): Float32Array {
    if (!this.#compiled.has(options)) this.#compiled.set(options, compileOptions(options, this.#rows));
    const compiledMarks = compileMarks(marks, (trait) => this.#rows.get(trait));
    return softmax(logitsOf(this.weights, encoding, this.#compiled.get(options)!, compiledMarks));
  }

  /** For each member of each window, what it adds to an option's lead over the mean of some others. */
  contributions(windows: readonly Window[], traits: readonly string[], others: Options): number[][] {
    const { tables, gates, outputs } = this.weights;
    const ofContext = new Float32Array(outputs.columns);
    for (const [option, own] of [traits, ...others].entries())
      for (const row of own.flatMap((trait) => this.#rows.get(trait) ?? []))
        addRowTo(ofContext, outputs, row, option === 0 ? 1 : -1 / others.length);
    const ofInput = backToInput(this.weights, this.encode(windows), ofContext);
    return windows.map(({ table, bag }, window) => {
      const ofSum = { rows: 1, columns: gates.columns, values: product(rowOf(gates, window), ofInput) };
      return this.#features[table]!.contributions(bag, (row) =>
        dotRow(ofSum, 0, embeddingAt(tables[table]!.embeddings, row)),
      );
    });
  }
}
