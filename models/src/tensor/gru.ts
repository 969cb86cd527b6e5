import * as tf from "@tensorflow/tfjs-core";
import type { TimeOrder } from "./sequences";

/** One of each for the reset gate r, the update gate z and the candidate state n. */
export type Gates = readonly [r: tf.Tensor2D, z: tf.Tensor2D, n: tf.Tensor2D];

export interface GruLayout {
  /** The row of the projected inputs that each position reads, so that a word is projected only once. */
  readonly inputRows: Int32Array;
  readonly stepSizes: readonly number[];
  readonly order: TimeOrder;
}

/** What the backward pass needs of each step, in this order: h, r, z, n, h·Un. */
const SAVED_PER_STEP = 5;

/**
 * A GRU over packed sequences: r = σ(xr + h·Ur), z = σ(xz + h·Uz), n = tanh(xn + r ⊙ h·Un), h' = n + z ⊙ (h − n).
 * `projected` is [inputs, H] for each gate and `recurrent` is [H, H]; the result is [positions, H].
 * The gradient is written out, because the tape would sum a full-size gradient at every step.
 */
export function gru(projected: Gates, recurrent: Gates, layout: GruLayout): tf.Tensor2D {
  const { inputRows, stepSizes, order } = layout;
  const readRows = order.positions.map((position) => inputRows[position]!);
  let stepEnd = 0;
  const steps = stepSizes.map((size) => ({ start: stepEnd, end: (stepEnd += size) }));
  const hiddenSize = recurrent[0].shape[0];

  function forward(save: tf.GradSaveFunc): tf.Tensor2D {
    const saved: tf.Tensor2D[] = [];
    let state = tf.zeros<tf.Rank.R2>([stepSizes[0]!, hiddenSize]);
    const states = steps.map(({ start, end }) => {
      const rows = tf.tensor1d(readRows.slice(start, end), "int32");
      const h = tf.slice(state, 0, end - start);
      const [xr, xz, xn] = mapGates(projected, (x) => tf.gather(x, rows));
      const [hr, hz, hn] = mapGates(recurrent, (u) => tf.matMul(h, u));
      const r = tf.sigmoid(tf.add<tf.Tensor2D>(xr, hr));
      const z = tf.sigmoid(tf.add<tf.Tensor2D>(xz, hz));
      const n = tf.tanh(tf.add<tf.Tensor2D>(xn, tf.mul(r, hn)));
      saved.push(h, r, z, n, hn);
      return (state = tf.add(n, tf.mul(z, tf.sub(h, n))));
    });
    save(saved);
    return tf.gather(tf.concat(states), order.rows);
  }

  function backward(dy: tf.Tensor2D, saved: tf.Tensor[]): tf.Tensor[] {
    const transposed = mapGates(recurrent, (u) => tf.transpose(u));
    const inputGradients: Gates[] = [];
    let recurrentGradients = mapGates(recurrent, (u) => tf.zerosLike(u));
    let carried: tf.Tensor2D | undefined;
    for (const [step, { start, end }] of [...steps.entries()].reverse()) {
      let dx: Gates;
      [carried, dx, recurrentGradients] = tf.tidy(() => {
        const [h, r, z, n, hn] = saved.slice(step * SAVED_PER_STEP) as [...Gates, tf.Tensor2D, tf.Tensor2D];
        const own = tf.gather(dy, order.positions.slice(start, end));
        const dh = carried ? tf.add(own, padRows(carried, end - start)) : own;
        const dhz = tf.mul(dh, z);
        const dn = tf.sub(dh, dhz);
        const dxn = tf.mul<tf.Tensor2D>(dn, tf.sub(1, tf.mul(n, n)));
        const dxz = tf.mul<tf.Tensor2D>(tf.mul(dn, z), tf.sub(h, n));
        const dhn = tf.mul<tf.Tensor2D>(dxn, r);
        const dxr = tf.mul<tf.Tensor2D>(tf.mul(dhn, hn), tf.sub(1, r));
        const dGates: Gates = [dxr, dxz, dhn];
        const hT = tf.transpose(h);
        return [
          dGates.reduce<tf.Tensor2D>(
            (sum, d, gate) => tf.add(sum, tf.matMul(d, transposed[gate]!)),
            dhz as tf.Tensor2D,
          ),
          [dxr, dxz, dxn],
          mapGates(recurrentGradients, (sum, gate) => tf.add(sum, tf.matMul(hT, dGates[gate]!))),
        ] as [tf.Tensor2D, [...Gates], [...Gates]];
      });
      inputGradients.unshift(dx);
    }
    const projectedGradients = mapGates(projected, (x, gate) =>
      tf.unsortedSegmentSum(tf.concat(inputGradients.map((dx) => dx[gate]!)), readRows, x.shape[0]),
    );
    return [...projectedGradients, ...recurrentGradients];
  }

  return tf.customGrad((...args) => ({ value: forward(args.at(-1) as tf.GradSaveFunc), gradFunc: backward }))(
    ...projected,
    ...recurrent,
  );
}

function mapGates([r, z, n]: Gates, transform: (gate: tf.Tensor2D, index: number) => tf.Tensor2D): Gates {
  return [transform(r, 0), transform(z, 1), transform(n, 2)];
}

/** Sequences that end at this step have no gradient from later ones. */
function padRows(x: tf.Tensor2D, rows: number): tf.Tensor2D {
  const [present, columns] = x.shape;
  return present === rows ? x : tf.concat([x, tf.zeros<tf.Rank.R2>([rows - present, columns])]);
}
