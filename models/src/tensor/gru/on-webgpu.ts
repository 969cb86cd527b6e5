// One dispatch runs every time step: sequences do not depend on one another, so workgroups never need to meet.
// A workgroup takes four sequences, as the lanes of a vec4, and has a thread for each unit of the state.
import * as tf from "@tensorflow/tfjs-core";
import { runShader } from "../backends/shader";
import { advance, type Arithmetic, retreat } from "./cell";
import type { GruLayout, Recurrence } from "./layout";

const LANES = 4;
/** The forward pass writes these, [positions, H] each. */
const PLANES = { next: 0, h: 1, r: 2, z: 3, n: 4, hn: 5 };

const $: Arithmetic<string> = {
  add: (a, b) => `(${a} + ${b})`,
  sub: (a, b) => `(${a} - ${b})`,
  mul: (a, b) => `(${a} * ${b})`,
  // Past the clamps, some drivers overflow to NaN.
  sigmoid: (a) => `(1.0 / (1.0 + exp(-max(${a}, vec4f(-30.0)))))`,
  tanh: (a) => `tanh(clamp(${a}, vec4f(-15.0), vec4f(15.0)))`,
  sigmoidGradient: (y, dy) => `(${dy} * ${y} * (1.0 - ${y}))`,
  tanhGradient: (y, dy) => `(${dy} * (1.0 - ${y} * ${y}))`,
};

export const onWebGpu: Recurrence = ({ projected, recurrent }, layout, save) => {
  const H = recurrent.shape[0];
  const N = layout.inputRows.length;
  const tiles = Math.ceil(layout.spans.length / LANES);
  const run = (body: string, inputs: Record<string, tf.Tensor>, shape: [number, number]): tf.Tensor2D =>
    runShader({
      code: shader(H, layout.isReversed, body),
      inputs: { ...inputs, spans: spansByTile(layout, tiles) },
      shape,
      workgroups: tiles,
      threads: H,
    });
  const rows = (x: tf.Tensor2D, plane: number): tf.Tensor2D => tf.slice(x, plane * N, N);

  const inputRows = tf.tensor1d(layout.inputRows, "int32");
  const activations = run(FORWARD, { projected, recurrent, inputRows }, [Object.keys(PLANES).length * N, H]);
  save([activations]);
  return {
    value: rows(activations, PLANES.next),
    gradFunc: (dy, [kept]) => {
      const gradients = run(BACKWARD, { dy, saved: kept!, transposed: tf.transpose(recurrent) }, [
        2 * N,
        3 * H,
      ]);
      return [
        tf.unsortedSegmentSum(rows(gradients, 0), layout.inputRows, projected.shape[0]),
        tf.matMul(rows(kept as tf.Tensor2D, PLANES.h), rows(gradients, 1), true),
      ];
    },
  };
};

/** For each tile, its starts and then its lengths. The last is filled with empty sequences. */
function spansByTile({ spans }: GruLayout, tiles: number): tf.Tensor {
  const values = new Int32Array(2 * LANES * tiles);
  for (const [index, { start, length }] of spans.entries()) {
    const place = index + LANES * Math.floor(index / LANES);
    values[place] = start;
    values[place + LANES] = length;
  }
  return tf.tensor1d(values, "int32");
}

function lanes(array: string, indexes: string): string {
  return `vec4(${["x", "y", "z", "w"].map((lane) => `${array}[(${indexes}).${lane}]`).join(", ")})`;
}

function saved(plane: keyof typeof PLANES): string {
  return lanes("saved", `H * (${PLANES[plane]} * N + positions) + j`);
}

function named<Name extends string>(...names: Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, name])) as Record<Name, Name>;
}

function declare(values: Readonly<Record<string, string>>): string {
  return Object.entries(values)
    .map(([name, value]) => `let ${name} = ${value};`)
    .join("\n");
}

function shader(H: number, isReversed: boolean, body: string): string {
  return /* wgsl */ `
    const H = ${H};
    var<workgroup> exchange: array<vec4f, 3 * H>;
    var<workgroup> longest: i32;
    var<private> starts: vec4i;
    var<private> lengths: vec4i;

    fn positionsAt(time: i32) -> vec4i {
      return starts + clamp(${isReversed ? "lengths - 1 - time" : "vec4i(time)"}, vec4i(0), max(lengths - 1, vec4i(0)));
    }

    fn store(time: i32, places: vec4i, values: vec4f) {
      for (var lane = 0; lane < ${LANES}; lane++) {
        if (time < lengths[lane]) { result[places[lane]] = values[lane]; }
      }
    }

    fn main() {
      let j = i32(localId.x);
      let tile = ${2 * LANES} * i32(workgroupId.x) + vec4i(0, 1, 2, 3);
      starts = ${lanes("spans", "tile")};
      lengths = ${lanes("spans", `tile + ${LANES}`)};
      if (j == 0) { longest = lengths.x; }
      let steps = workgroupUniformLoad(&longest);
      ${body}
    }`;
}

const FORWARD = /* wgsl */ `
  let N = uniforms.inputRowsShape;
  var h = vec4f();
  for (var time = 0; time < steps; time++) {
    exchange[j] = h;
    workgroupBarrier();
    var hr = vec4f();
    var hz = vec4f();
    var hn = vec4f();
    for (var k = 0; k < H; k++) {
      hr += exchange[k] * recurrent[3 * H * k + j];
      hz += exchange[k] * recurrent[3 * H * k + H + j];
      hn += exchange[k] * recurrent[3 * H * k + 2 * H + j];
    }
    workgroupBarrier();
    let positions = positionsAt(time);
    let x = 3 * H * ${lanes("inputRows", "positions")} + j;
    ${declare({ xr: lanes("projected", "x"), xz: lanes("projected", "x + H"), xn: lanes("projected", "x + 2 * H") })}
    ${declare(advance($, named("h", "xr", "xz", "xn", "hr", "hz", "hn")))}
    ${Object.entries(PLANES)
      .map(([name, plane]) => `store(time, H * (${plane} * N + positions) + j, ${name});`)
      .join("\n")}
    h = next;
  }`;

/** Writes the gradients at the inputs' projections, and then those at the state's, [positions, 3H] each. */
const BACKWARD = /* wgsl */ `
  let N = uniforms.dyShape.x;
  var carried = vec4f();
  for (var time = steps - 1; time >= 0; time--) {
    let positions = positionsAt(time);
    ${declare({ h: saved("h"), r: saved("r"), z: saved("z"), n: saved("n"), hn: saved("hn") })}
    let dNext = select(vec4f(), ${lanes("dy", "H * positions + j")} + carried, vec4i(time) < lengths);
    ${declare(retreat($, named("h", "r", "z", "n", "hn", "dNext")))}
    exchange[j] = dr;
    exchange[H + j] = dz;
    exchange[2 * H + j] = dhn;
    for (var gate = 0; gate < 3; gate++) {
      let place = 3 * H * positions + gate * H + j;
      store(time, place, select(exchange[gate * H + j], dxn, gate == 2));
      store(time, place + 3 * H * N, exchange[gate * H + j]);
    }
    workgroupBarrier();
    carried = dh;
    for (var k = 0; k < H; k++) {
      carried += exchange[k] * transposed[H * k + j]
        + exchange[H + k] * transposed[H * (H + k) + j]
        + exchange[2 * H + k] * transposed[H * (2 * H + k) + j];
    }
    workgroupBarrier();
  }`;
