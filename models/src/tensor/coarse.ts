// Embeddings at four bits a weight. Hundreds of rows are summed at a time, so their rounding errors cancel, and
// they are used as they lie in the pack.
import { addRowTo, type Matrix, rowOf, zeroMatrix } from "./matrix";

export interface CoarseMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly scales: Float32Array;
  /** Two columns a byte, the first in the low half. */
  readonly nibbles: Uint8Array;
}

const MIDDLE = 7.5;

export function coarsened(matrix: Matrix): CoarseMatrix {
  const { rows, columns, values } = matrix;
  const scales = new Float32Array(rows).map(
    (_, row) => rowOf(matrix, row).reduce((most, value) => Math.max(most, Math.abs(value)), 1e-20) / MIDDLE,
  );
  const level = (at: number): number => Math.round(values[at]! / scales[Math.floor(at / columns)]! + MIDDLE);
  const nibbles = new Uint8Array(values.length / 2).map((_, at) => level(2 * at) | (level(2 * at + 1) << 4));
  return { rows, columns, scales, nibbles };
}

/** vector += factor × row */
export function addEmbeddingTo(
  vector: Float32Array,
  matrix: Matrix | CoarseMatrix,
  row: number,
  factor: number,
): void {
  if ("values" in matrix) {
    addRowTo(vector, matrix, row, factor);
    return;
  }
  const { columns, nibbles } = matrix;
  const step = factor * matrix.scales[row]!;
  for (let column = 0, at = (row * columns) >> 1; column < columns; column += 2, at++) {
    vector[column]! += step * ((nibbles[at]! & 15) - MIDDLE);
    vector[column + 1]! += step * ((nibbles[at]! >> 4) - MIDDLE);
  }
}

export function refined(matrix: Matrix | CoarseMatrix): Matrix {
  const fine = zeroMatrix(matrix.rows, matrix.columns);
  for (let row = 0; row < fine.rows; row++) addEmbeddingTo(rowOf(fine, row), matrix, row, 1);
  return fine;
}
