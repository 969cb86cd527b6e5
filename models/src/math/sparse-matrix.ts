import { addRowsTo, type Matrix, rowOf, zeroMatrix } from "./matrix";

/** The entries of a row run from its start to the next row's. */
export interface SparseMatrix {
  readonly starts: Int32Array;
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

/** Has a row only for each column that had an entry. */
export interface Transpose extends SparseMatrix {
  /** Those columns, in order. */
  readonly used: Int32Array;
}

export class SparseMatrixBuilder {
  readonly #starts = [0];
  #columns = new Int32Array(1024);
  #values = new Float32Array(1024);
  #length = 0;

  add(column: number, value: number): void {
    if (this.#length === this.#columns.length) {
      const [columns, values] = [new Int32Array(4 * this.#length), new Float32Array(4 * this.#length)];
      columns.set(this.#columns);
      values.set(this.#values);
      [this.#columns, this.#values] = [columns, values];
    }
    this.#columns[this.#length] = column;
    this.#values[this.#length++] = value;
  }

  /** Returns the row's index. */
  endRow(): number {
    return this.#starts.push(this.#length) - 2;
  }

  build(): SparseMatrix {
    return {
      starts: Int32Array.from(this.#starts),
      columns: this.#columns.slice(0, this.#length),
      values: this.#values.slice(0, this.#length),
    };
  }
}

export function times({ starts, columns, values }: SparseMatrix, dense: Matrix): Matrix {
  const result = zeroMatrix(starts.length - 1, dense.columns);
  for (let row = 0; row < result.rows; row++)
    addRowsTo(rowOf(result, row), dense, columns, values, starts[row], starts[row + 1]);
  return result;
}

export function transposed({ starts, columns, values }: SparseMatrix, columnCount: number): Transpose {
  // How many entries each column has, and then where its next one goes.
  const places = new Int32Array(columnCount);
  let usedCount = 0;
  for (let at = 0; at < columns.length; at++) if (places[columns[at]!]!++ === 0) usedCount++;
  const result = {
    used: new Int32Array(usedCount),
    starts: new Int32Array(usedCount + 1),
    columns: new Int32Array(columns.length),
    values: new Float32Array(columns.length),
  };
  for (let column = 0, row = 0; row < usedCount; column++) {
    if (places[column] === 0) continue;
    result.used[row] = column;
    result.starts[row + 1] = result.starts[row]! + places[column]!;
    places[column] = result.starts[row++]!;
  }
  for (let row = 0, at = 0; at < columns.length; row++) {
    for (; at < starts[row + 1]!; at++) {
      const place = places[columns[at]!]!++;
      result.columns[place] = row;
      result.values[place] = values[at]!;
    }
  }
  return result;
}
