import { expect, it } from "vitest";
import { addRowsTo, addRowTo, dotRow, dotRows, uniformMatrix } from "../../../models/src/math/matrix";
import { seededRandom } from "../../../models/src/math/random";
import { SparseMatrixBuilder, times, transposed } from "../../../models/src/math/sparse-matrix";
import { cached, lazyDataset } from "../../../models/src/training/dataset";

const random = (rows, seed) => uniformMatrix(rows, 8, 1, seededRandom(seed));

const near = (values) => Array.from(values, (value) => expect.closeTo(value, 5));

it.each([0, 3, 4, 11])("takes %i rows at once as it would one by one", (count) => {
  const rows = Int32Array.from({ length: count }, (_, at) => (7 * at) % 12);
  const [factors, matrix] = [random(2, 1).values.slice(0, count), random(12, 2)];
  const [together, singly] = [random(1, 3).values, random(1, 3).values];
  addRowsTo(together, matrix, rows, factors);
  rows.forEach((row, at) => addRowTo(singly, matrix, row, factors[at]));
  expect([...together]).toEqual(near(singly));
  expect([...dotRows(matrix, rows, singly)]).toEqual(
    near(Array.from(rows, (row) => dotRow(matrix, row, singly))),
  );
});

it("transposes a sparse matrix, leaving out its empty columns", () => {
  const builder = new SparseMatrixBuilder();
  for (const entries of [{ 4: 1, 1: 2 }, {}, { 4: 3 }]) {
    for (const [column, value] of Object.entries(entries)) builder.add(Number(column), value);
    builder.endRow();
  }
  const transpose = transposed(builder.build(), 6);
  const dense = { rows: 3, columns: 1, values: Float32Array.of(1, 10, 100) };
  expect([[...transpose.used], [...times(transpose, dense).values]]).toEqual([
    [1, 4],
    [2, 301],
  ]);
});

it("computes once the items that fit in the cache, and the others each time", () => {
  const computed = [];
  const items = lazyDataset(4, (index) => (computed.push(index), `item ${index}`));
  const kept = cached(items, 25, () => 10);
  expect([...kept, ...kept]).toEqual([0, 1, 2, 3, 0, 1, 2, 3].map((index) => `item ${index}`));
  expect(computed).toEqual([0, 1, 2, 3, 2, 3]);
});
