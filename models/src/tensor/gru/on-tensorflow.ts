// Each call into TensorFlow costs as much as a small step's arithmetic, so both directions share every call: a
// step's tensors are [2, rows, H]. Results are written in place, because memory is slower than the arithmetic.
import * as tf from "@tensorflow/tfjs-core";
import { addToRows, gather, matMul, pointwise, setRows, unpack } from "../backends/tensorflow-ops";
import { advance, type Arithmetic, retreat } from "./cell";
import { type BiGru, type GruLayout, timeSteps } from "./layout";

const $: Arithmetic<tf.Tensor> = {
  add: pointwise("AddV2"),
  sub: pointwise("Sub"),
  mul: pointwise("Mul"),
  sigmoid: pointwise("Sigmoid"),
  tanh: pointwise("Tanh"),
  sigmoidGradient: pointwise("SigmoidGrad"),
  tanhGradient: pointwise("TanhGrad"),
};

type Saved = [h: tf.Tensor, r: tf.Tensor, z: tf.Tensor, n: tf.Tensor, hn: tf.Tensor];
const SAVED_PER_STEP = 5;

export const onTensorFlow: BiGru = ([forward, backward], layout) => {
  const [V, H, N] = [forward.projected.shape[0], forward.recurrent.shape[0], layout.inputRows.length];
  const steps = stepsOf(layout, V);

  return tf.customGrad((...args) => {
    const x = tf.reshape(tf.concat([forward.projected, backward.projected]), [6 * V, H]);
    const U = tf.stack([forward.recurrent, backward.recurrent]); // [2, H, 3H]
    const [Ur, Uz, Un] = tf.split(U, 3, 2) as [tf.Tensor, tf.Tensor, tf.Tensor];
    const Urz = tf.stack([Ur, Uz]); // [2, 2, H, H]
    const states = tf.fill([2 * N, H], 0);
    const saved = steps.flatMap(({ rows, gateInputs, outputs }, time) =>
      tf.tidy(() => {
        const previous = steps[time - 1]?.outputs;
        const h = previous
          ? gather(states, indices(prefixes(previous, rows), 2, rows))
          : tf.fill([2, rows, H], 0);
        const [xr, xz, xn] = unpack(gather(x, indices(gateInputs, 3, 2, rows)));
        const [hr, hz] = unpack(matMul(h, Urz));
        const hn = matMul(h, Un);
        const { r, z, n, next } = advance($, { h, xr: xr!, xz: xz!, xn: xn!, hr: hr!, hz: hz!, hn });
        setRows(states, indices(outputs, 2 * rows), tf.reshape(next, [2 * rows, H]));
        return [h, r, z, n, hn];
      }),
    );
    (args.at(-1) as tf.GradSaveFunc)([...saved, tf.transpose(U, [0, 2, 1])]);
    return {
      value: tf.reshape<tf.Rank.R2>(states, [N, 2 * H]),
      gradFunc: (dy: tf.Tensor2D, kept: tf.Tensor[]) => tf.tidy(() => differentiate(dy, kept)),
    };
  })(forward.projected, backward.projected, forward.recurrent, backward.recurrent);

  function differentiate(dy: tf.Tensor2D, saved: tf.Tensor[]): tf.Tensor[] {
    const dStates = tf.reshape(dy, [2 * N, H]);
    const transposed = saved.at(-1)!; // [2, 3H, H]
    const dx = tf.fill([2 * V, 3 * H], 0);
    const dU = tf.fill([2, H, 3 * H], 0);
    const bothDirections = indices(Int32Array.of(0, 1), 2);
    let carried: tf.Tensor | undefined;
    for (const [time, { rows, inputs, outputs }] of [...steps.entries()].reverse()) {
      const [h, r, z, n, hn] = saved.slice(time * SAVED_PER_STEP, (time + 1) * SAVED_PER_STEP) as Saved;
      const later = carried;
      carried = tf.tidy(() => {
        const own = gather(dStates, indices(outputs, 2, rows));
        const dNext = later ? $.add(own, padRows(later, rows)) : own;
        const { dr, dz, dxn, dhn, dh } = retreat($, { h, r, z, n, hn, dNext });
        addToRows(dx, indices(inputs, 2 * rows), tf.reshape(tf.concat([dr, dz, dxn], 2), [2 * rows, 3 * H]));
        if (time === 0) return dh;
        const dGates = tf.concat([dr, dz, dhn], 2); // [2, rows, 3H]
        addToRows(dU, bothDirections, matMul(h, dGates, true));
        return $.add(dh, matMul(dGates, transposed));
      });
      later?.dispose();
    }
    return [...unpack(tf.reshape(dx, [2, V, 3 * H])), ...unpack(dU)];
  }
};

function indices(values: Int32Array, ...shape: number[]): tf.Tensor {
  return tf.tensor(values, shape, "int32");
}

/** The first `rows` of each direction's half. */
function prefixes(both: Int32Array, rows: number): Int32Array {
  return new Int32Array(2 * rows).map(
    (_, index) => both[index < rows ? index : both.length / 2 + index - rows]!,
  );
}

/** Sequences that end at this step have no gradient from later ones. */
function padRows(x: tf.Tensor, rows: number): tf.Tensor {
  const [, present = 0, H = 0] = x.shape;
  return present === rows ? x : tf.concat([x, tf.zeros([2, rows - present, H])], 1);
}

/** What a step reads and writes, direction by direction. */
interface Step {
  readonly rows: number;
  /** Rows of the projected inputs as [2V, 3H]; and gate by gate, as [6V, H]. */
  readonly inputs: Int32Array;
  readonly gateInputs: Int32Array;
  /** Rows of the states as [2N, H]. */
  readonly outputs: Int32Array;
}

function stepsOf({ spans, inputRows }: GruLayout, V: number): Step[] {
  const reversed = timeSteps(spans, true);
  return timeSteps(spans, false).map((onward, time) => {
    const rows = onward.length;
    const outputs = new Int32Array(2 * rows).map((_, index) =>
      index < rows ? 2 * onward[index]! : 2 * reversed[time]![index - rows]! + 1,
    );
    const inputs = outputs.map((output) => (output & 1) * V + inputRows[output >> 1]!);
    const gateInputs = new Int32Array(6 * rows);
    for (let gate = 0; gate < 3; gate++)
      gateInputs.set(
        inputs.map((input) => 3 * input + gate),
        2 * rows * gate,
      );
    return { rows, inputs, gateInputs, outputs };
  });
}
