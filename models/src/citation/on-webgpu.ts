// The same step as on the CPU. A GPU scores every trait for every example sooner than it could be told which to score.
import * as tf from "@tensorflow/tfjs-core";
import { type SparseMatrix, transposed } from "../math";
import type { Backend } from "../tensor/backends/backend";
import { forEachElement } from "../tensor/backends/shader";
import { packedLists, traitErrors } from "./softmax-on-webgpu";
import {
  byMatrix,
  MATRIX_NAMES,
  type MatrixName,
  type ScorerBatch,
  type ScorerSetup,
  type ScorerState,
  type ScorerTrainer,
} from "./trainer";

/** The steps change these in place, since a batch touches few of the embeddings. */
type Optimized = Record<"values" | "squares", tf.Tensor2D>;

export class WebGpuScorerTrainer implements ScorerTrainer {
  #setup!: ScorerSetup;
  #lists?: tf.Tensor;
  #matrices?: Record<MatrixName, Optimized>;

  constructor(private readonly backend: Backend) {}

  open(setup: ScorerSetup): Promise<void> {
    const { matrices, regularization, lists } = (this.#setup = setup);
    this.#lists?.dispose();
    this.#lists = tf.tensor1d(packedLists(lists));
    return this.restore(
      byMatrix((name) => ({
        values: matrices[name].values,
        squares: new Float32Array(matrices[name].rows).fill(regularization),
      })),
    );
  }

  async learn(batch: ScorerBatch, pace: number): Promise<number> {
    if (batch.choices.length === 0) return 0;
    const losses = tf.tidy(() => this.#step(batch, pace));
    const [values] = await Promise.all([losses.data<"float32">(), this.backend.settle?.()]);
    losses.dispose();
    return values.reduce((sum, loss) => sum + loss, 0) / (batch.choices.at(-1)!.example + 1);
  }

  async state(): Promise<ScorerState> {
    const reads = MATRIX_NAMES.map(async (name) => {
      const own = this.#matrices![name];
      const [values, squares] = await Promise.all([own.values.data(), own.squares.data()]);
      return [name, { values, squares }];
    });
    return Object.fromEntries(await Promise.all(reads)) as ScorerState;
  }

  async restore(state: ScorerState): Promise<void> {
    tf.dispose(this.#matrices);
    this.#matrices = byMatrix((name) => {
      const { rows, columns } = this.#setup.matrices[name];
      const { values, squares } = state[name];
      return { values: tf.tensor2d(values, [rows, columns]), squares: tf.tensor2d(squares, [rows, 1]) };
    });
    await this.backend.settle?.();
  }

  /** Returns each choice's loss. `ofX` is the gradient of the loss with respect to X. */
  #step(batch: ScorerBatch, pace: number): tf.Tensor2D {
    const { embeddings, gates, up, down, outputs } = byMatrix((name) => this.#matrices![name].values);
    const [windowCount, size] = gates.shape;
    const exampleOf = Int32Array.from(batch.choices, ({ example }) => example);
    const widest = batch.choices.reduce(
      (most, { list }) => Math.max(most, this.#setup.lists[list]!.count),
      0,
    );

    const sums = tf.reshape(times(batch.windows, times(batch.features, embeddings)), [-1, windowCount, size]);
    const inputs = withFirstColumn(tf.sum(tf.mul(sums, gates), 1), 1);
    const hidden = tf.relu(tf.matMul(inputs, up, false, true));
    const contexts = withFirstColumn(tf.add(inputs, tf.matMul(hidden, down)), 1);
    const scores = tf.matMul<tf.Tensor2D>(contexts, outputs, false, true);
    const { losses, ofTraits } = traitErrors(scores, batch, this.#lists!, widest);

    const ofChoices = tf.matMul<tf.Tensor2D>(ofTraits, outputs);
    const ofContexts = withFirstColumn(tf.unsortedSegmentSum(ofChoices, exampleOf, inputs.shape[0]), 0);
    const ofHidden = tf.mul(tf.step(hidden), tf.matMul(ofContexts, down, false, true));
    const ofInputs = tf.expandDims(withFirstColumn(tf.add(ofContexts, tf.matMul(ofHidden, up)), 0), 1);
    const ofSums = tf.reshape<tf.Rank.R2>(tf.mul(ofInputs, gates), [-1, size]);
    const ofBags = times(transposed(batch.windows, batch.features.starts.length - 1), ofSums);
    const byEmbedding = transposed(batch.features, embeddings.shape[0]);

    const gradients = {
      embeddings: times(byEmbedding, ofBags),
      gates: tf.sum(tf.mul(sums, ofInputs), 0),
      up: tf.matMul(ofHidden, inputs, true),
      down: tf.matMul(hidden, ofContexts, true),
      outputs: tf.matMul(ofTraits, tf.gather(contexts, exampleOf), true),
    };
    for (const name of MATRIX_NAMES) {
      const used = name === "embeddings" ? byEmbedding.used : undefined;
      stepRows(this.#matrices![name], gradients[name], this.#setup.rates[name] * pace, used);
    }
    return losses;
  }
}

function times({ starts, columns, values }: SparseMatrix, dense: tf.Tensor2D): tf.Tensor2D {
  const shape = [starts.length - 1, dense.shape[1]] as const;
  return forEachElement(
    shape,
    { inputs: { starts, denseRows: columns, values, dense }, outputs: { products: shape } },
    /* wgsl */ `
      var sum = 0.0;
      for (var i = starts[row]; i < starts[row + 1]; i++) { sum += values[i] * dense[denseRows[i] * columns + column]; }
      products[index] = sum;`,
  ).products;
}

/** That column is the bias. */
function withFirstColumn(x: tf.Tensor, value: number): tf.Tensor2D {
  const shape = x.shape as [number, number];
  return forEachElement(
    shape,
    { inputs: { x }, outputs: { y: shape }, numbers: { value } },
    "y[index] = select(x[index], value, column == 0);",
  ).y;
}

/** As `RowAdagrad` does. `used` names the rows that the gradient has, if it has not all. */
function stepRows(
  { values, squares }: Optimized,
  gradient: tf.Tensor,
  rate: number,
  used?: Int32Array,
): void {
  const [count, size] = gradient.shape as [number, number];
  const [inputs, own] = used ? [{ gradient, used }, "used[row]"] : [{ gradient }, "row"];
  forEachElement(
    [count, 1],
    { inputs, changed: { squares }, outputs: {}, sizes: { size } },
    /* wgsl */ `
      var sum = 0.0;
      for (var i = row * size; i < (row + 1) * size; i++) { sum += gradient[i] * gradient[i]; }
      squares[${own}] += sum / f32(size);`,
  );
  forEachElement(
    [count, size],
    { inputs: { ...inputs, squares }, changed: { values }, outputs: {}, numbers: { rate } },
    `values[${own} * columns + column] -= rate * gradient[index] / sqrt(squares[${own}]);`,
  );
}
