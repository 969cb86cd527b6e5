import { type Matrix, rowOf, softmax, SparseMatrixBuilder, stacked, times, zeroMatrix } from "../math";
import { RowAdagrad } from "../training";
import { backToInput, type Encoding, encodingOf, logitsOf } from "./layers";
import { type CompiledOptions, MARK } from "./options";
import {
  byMatrix,
  MATRIX_NAMES,
  type MatrixName,
  NEGLIGIBLE_ERROR,
  type ScorerBatch,
  type ScorerMatrices,
  type ScorerSetup,
  type ScorerState,
  type ScorerTrainer,
} from "./trainer";

interface Forward {
  /** [examples × windows, size], before the gates. */
  readonly sums: Matrix;
  /** By example. */
  readonly encodings: readonly Encoding[];
  /** By choice. */
  readonly logits: readonly Float32Array[];
}

export function forward(matrices: ScorerMatrices, lists: ScorerSetup["lists"], batch: ScorerBatch): Forward {
  const windows = matrices.gates.rows;
  const sums = times(batch.windows, times(batch.features, matrices.embeddings));
  const encodings = Array.from({ length: sums.rows / windows }, (_, example) =>
    encodingOf(
      matrices,
      Array.from({ length: windows }, (_, window) => rowOf(sums, example * windows + window)),
    ),
  );
  const logits = batch.choices.map(({ example, list, marksStart, marksEnd }) =>
    logitsOf(matrices, encodings[example]!, lists[list]!, batch.marks.subarray(marksStart, marksEnd)),
  );
  return { sums, encodings, logits };
}

/** Works in the thread that calls it. */
export class CpuScorerTrainer implements ScorerTrainer {
  #lists!: ScorerSetup["lists"];
  #optimizers!: Record<MatrixName, RowAdagrad>;

  open({ matrices, rates, regularization, lists }: ScorerSetup): Promise<void> {
    this.#lists = lists;
    this.#optimizers = byMatrix(
      (name) => new RowAdagrad(structuredClone(matrices[name]), rates[name], regularization),
    );
    return Promise.resolve();
  }

  learn(batch: ScorerBatch, pace: number): Promise<number> {
    const optimizers = this.#optimizers;
    const matrices = byMatrix((name) => optimizers[name].matrix);
    const size = matrices.gates.columns;
    const { sums, encodings, logits } = forward(matrices, this.#lists, batch);

    // From here on, `ofX` is the gradient of the loss with respect to X.
    const traitErrors = new SparseMatrixBuilder();
    let loss = 0;
    batch.choices.forEach(({ example, list, answer, marksStart, marksEnd }, choice) => {
      const errors = softmax(logits[choice]!);
      loss -= Math.log(errors[answer]! + 1e-9) / encodings.length;
      errors[answer]! -= 1;
      addTraitErrors(traitErrors, errors, this.#lists[list]!, batch.marks.subarray(marksStart, marksEnd));
      if (batch.choices[choice + 1]?.example !== example) traitErrors.endRow();
    });
    const ofTraits = traitErrors.build();
    const ofContexts = times(ofTraits, matrices.outputs);

    const [hidden, ofHidden] = [new SparseMatrixBuilder(), new SparseMatrixBuilder()];
    const ofInputs = encodings.map((encoding, example) => {
      const ofInput = backToInput(matrices, encoding, rowOf(ofContexts, example), (unit, gradient) => {
        hidden.add(unit, encoding.hidden[unit]!);
        ofHidden.add(unit, gradient);
      });
      hidden.endRow();
      ofHidden.endRow();
      return ofInput;
    });
    const { ofGates, ofBags } = throughGates(matrices.gates, batch, sums, ofInputs);

    const all = (name: "input" | "context"): Matrix =>
      stacked(
        encodings.map((encoding) => encoding[name]),
        size,
      );
    optimizers.outputs.step(ofTraits, all("context"), pace);
    optimizers.down.step(hidden.build(), ofContexts, pace);
    optimizers.up.step(ofHidden.build(), all("input"), pace);
    for (let window = 0; window < ofGates.rows; window++)
      optimizers.gates.along(rowOf(ofGates, window), pace)(window, 1);
    optimizers.embeddings.step(batch.features, ofBags, pace);
    return Promise.resolve(loss);
  }

  /** The arrays are those that the next step changes. */
  state(): Promise<ScorerState> {
    const optimizers = this.#optimizers;
    return Promise.resolve(
      byMatrix((name) => ({ values: optimizers[name].matrix.values, squares: optimizers[name].squares })),
    );
  }

  restore(state: ScorerState): Promise<void> {
    for (const name of MATRIX_NAMES) {
      this.#optimizers[name].matrix.values.set(state[name].values);
      this.#optimizers[name].squares.set(state[name].squares);
    }
    return Promise.resolve();
  }
}

/** Adds to the open row the gradient with respect to each trait's score, from that for each option's logit. */
function addTraitErrors(
  row: SparseMatrixBuilder,
  errors: Float32Array,
  { used, starts, columns }: CompiledOptions,
  marks: Float32Array,
): void {
  for (let trait = 0, at = 0; trait < used.length; trait++) {
    let error = 0;
    for (const end = starts[trait + 1]!; at < end; at++) error += errors[columns[at]!]!;
    if (Math.abs(error) > NEGLIGIBLE_ERROR) row.add(used[trait]!, error);
  }
  for (let at = 0, error = 0; at < marks.length; at += MARK.size) {
    error += marks[at + MARK.strength]! * errors[marks[at + MARK.option]! | 0]!;
    if (marks[at + MARK.size + MARK.trait] === marks[at + MARK.trait]) continue;
    row.add(marks[at + MARK.trait]!, error);
    error = 0;
  }
}

function throughGates(
  gates: Matrix,
  { features, windows }: ScorerBatch,
  sums: Matrix,
  ofInputs: readonly Float32Array[],
): Record<"ofGates" | "ofBags", Matrix> {
  const { rows: windowCount, columns: size } = gates;
  const [ofGates, ofBags] = [zeroMatrix(windowCount, size), zeroMatrix(features.starts.length - 1, size)];
  for (let row = 0; row < sums.rows; row++) {
    if (windows.starts[row] === windows.starts[row + 1]) continue;
    const ofInput = ofInputs[Math.floor(row / windowCount)]!;
    const [gate, bag] = [(row % windowCount) * size, windows.columns[windows.starts[row]!]! * size];
    for (let column = 0; column < size; column++) {
      ofGates.values[gate + column]! += sums.values[row * size + column]! * ofInput[column]!;
      ofBags.values[bag + column]! += gates.values[gate + column]! * ofInput[column]!;
    }
  }
  return { ofGates, ofBags };
}
