import type { Matrix, SparseMatrix } from "../math";
import type { StepTrainer } from "../tensor";
import type { Layers } from "./layers";
import type { CompiledOptions } from "./options";

export interface ScorerMatrices extends Layers {
  /** Those of all the tables, one below another. */
  readonly embeddings: Matrix;
}

export const MATRIX_NAMES = ["embeddings", "gates", "up", "down", "outputs"] as const;
export type MatrixName = (typeof MATRIX_NAMES)[number];

export interface ScorerSetup {
  readonly matrices: ScorerMatrices;
  readonly rates: Readonly<Record<MatrixName, number>>;
  /** Adagrad's starting sums. */
  readonly regularization: number;
  readonly lists: readonly CompiledOptions[];
}

export interface BatchChoice {
  readonly example: number;
  readonly list: number;
  readonly answer: number;
  /** Where its marks begin and end among the batch's. */
  readonly marksStart: number;
  readonly marksEnd: number;
}

export interface ScorerBatch {
  /** [distinct bags, embeddings] */
  readonly features: SparseMatrix;
  /** [examples × windows, distinct bags]. The row of a window that is empty or dropped has no entry. */
  readonly windows: SparseMatrix;
  /** In the order of their examples. */
  readonly choices: readonly BatchChoice[];
  readonly marks: Float32Array;
}

/** Each matrix's values, and Adagrad's sum for each of its rows. */
export type ScorerState = Record<
  MatrixName,
  { readonly values: Float32Array; readonly squares: Float32Array }
>;

/** `pace` scales the rates. */
export type ScorerTrainer = StepTrainer<ScorerSetup, [batch: ScorerBatch, pace: number], ScorerState>;

/** A trait whose score has a smaller gradient than this in a list is not worth a step. */
export const NEGLIGIBLE_ERROR = 3e-4;

export function byMatrix<Value>(valueFor: (name: MatrixName) => Value): Record<MatrixName, Value> {
  return Object.fromEntries(MATRIX_NAMES.map((name) => [name, valueFor(name)])) as Record<MatrixName, Value>;
}
