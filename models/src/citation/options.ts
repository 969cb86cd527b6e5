// What the scorer chooses among, as its callers give it and as it computes with it.
import { SparseMatrixBuilder, type Transpose, transposed } from "../math";

/** Each option's fixed traits, the first being its own name. Reuse the array: it is compiled once. */
export type Options = readonly (readonly string[])[];

/** A trait that an option has in this draft only, such as having been cited already. */
export interface Mark {
  readonly option: number;
  readonly trait: string;
  /** 1 if absent. */
  readonly strength?: number;
}

export interface Choice {
  readonly options: Options;
  readonly marks: readonly Mark[];
}

/** The options that have each trait in use, so that a shared trait is scored once. */
export interface CompiledOptions extends Transpose {
  readonly count: number;
}

/** Stands in for the name of an option that training did not see often enough. */
export const UNSEEN = "unseen";

/** How many numbers a compiled mark has, and where each lies among them. */
export const MARK = { size: 3, option: 0, trait: 1, strength: 2 } as const;

export function compileOptions(options: Options, rows: ReadonlyMap<string, number>): CompiledOptions {
  const traitsOfOptions = new SparseMatrixBuilder();
  for (const traits of options) {
    traits.forEach((trait, index) => {
      const row = rows.get(trait) ?? (index === 0 ? rows.get(UNSEEN) : undefined);
      if (row !== undefined) traitsOfOptions.add(row, 1);
    });
    traitsOfOptions.endRow();
  }
  return { ...transposed(traitsOfOptions.build(), rows.size), count: options.length };
}

/** One mark after another, each laid out as `MARK` says. Those of a trait with no number are left out. */
export function compileMarks(
  marks: readonly Mark[],
  numberOf: (trait: string) => number | undefined,
): Float32Array {
  const compiled = new Float32Array(MARK.size * marks.length);
  let at = 0;
  for (const { option, trait, strength = 1 } of marks) {
    const number = numberOf(trait);
    if (number === undefined) continue;
    compiled[at + MARK.option] = option;
    compiled[at + MARK.trait] = number;
    compiled[at + MARK.strength] = strength;
    at += MARK.size;
  }
  return at < compiled.length ? compiled.slice(0, at) : compiled;
}
