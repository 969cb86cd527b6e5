// A log-bilinear model for masked citations. The context is a sum of embeddings; an option's score is that sum
// against the embeddings of the option's traits. Options that share a trait, such as a chapter, learn together,
// and only options that the caller lists can be chosen.
import { addRowTo, dotRow, type Matrix, softmax } from "../tensor/matrix";

/** Hashed features from one window of a draft. Each window counts about equally, whatever its size. */
export type Window = readonly number[];

/** Each option's fixed traits, the first being its own name. Reuse the array: it is compiled once. */
export type Options = readonly (readonly string[])[];

/** A trait that an option has in this draft only, such as having been cited already. */
export interface Mark {
  readonly option: number;
  readonly trait: string;
}

export interface Choice {
  readonly options: Options;
  readonly marks: readonly Mark[];
}

export interface ChooserWeights {
  readonly traits: readonly string[];
  /** [buckets, size] */
  readonly features: Matrix;
  /** [traits, size] */
  readonly outputs: Matrix;
}

/** Options as (option, trait) pairs, so that a shared trait is scored once. */
export interface CompiledOptions {
  /** The rows of `outputs` in use. */
  readonly rows: Int32Array;
  readonly pairOptions: Int32Array;
  /** Indexes into `rows`. */
  readonly pairTraits: Int32Array;
}

/** Stands in for the name of an option that training did not see often enough. */
export const UNSEEN = "unseen";

export class Chooser {
  readonly #rows: ReadonlyMap<string, number>;
  readonly #compiled = new WeakMap<Options, CompiledOptions>();

  constructor(readonly weights: ChooserWeights) {
    this.#rows = new Map(weights.traits.map((trait, row) => [trait, row]));
  }

  row(trait: string): number | undefined {
    return this.#rows.get(trait);
  }

  encode(windows: readonly Window[]): Float32Array {
    const { features } = this.weights;
    const context = new Float32Array(features.columns);
    for (const window of windows) {
      const share = shareOf(window);
      for (const feature of window) addRowTo(context, features, feature % features.rows, share);
    }
    // The first column of `outputs` is each trait's bias.
    context[0] = 1;
    return context;
  }

  logits(context: Float32Array, { options, marks }: Choice): Float32Array {
    const { outputs } = this.weights;
    const { rows, pairOptions, pairTraits } = this.compile(options);
    const traitScores = new Float32Array(rows.length);
    for (let trait = 0; trait < rows.length; trait++)
      traitScores[trait] = dotRow(outputs, rows[trait]!, context);
    const logits = new Float32Array(options.length);
    for (let pair = 0; pair < pairOptions.length; pair++)
      logits[pairOptions[pair]!]! += traitScores[pairTraits[pair]!]!;
    const markScores = new Map<string, number>();
    for (const { option, trait } of marks) {
      const row = this.row(trait);
      if (row === undefined) continue;
      if (!markScores.has(trait)) markScores.set(trait, dotRow(outputs, row, context));
      logits[option]! += markScores.get(trait)!;
    }
    return logits;
  }

  probabilities(context: Float32Array, choice: Choice): Float32Array {
    return softmax(this.logits(context, choice));
  }

  compile(options: Options): CompiledOptions {
    let compiled = this.#compiled.get(options);
    if (!compiled) {
      const pairs = options.flatMap((traits, option) =>
        traits.flatMap((trait, index) => {
          const row = this.row(trait) ?? (index === 0 ? this.row(UNSEEN) : undefined);
          return row === undefined ? [] : [{ option, row }];
        }),
      );
      const rows = Int32Array.from(new Set(pairs.map(({ row }) => row)));
      const indexOfRow = new Map(Array.from(rows, (row, index) => [row, index]));
      compiled = {
        rows,
        pairOptions: Int32Array.from(pairs, ({ option }) => option),
        pairTraits: Int32Array.from(pairs, ({ row }) => indexOfRow.get(row)!),
      };
      this.#compiled.set(options, compiled);
    }
    return compiled;
  }
}

export function shareOf(window: Window): number {
  return 1 / Math.sqrt(window.length);
}
