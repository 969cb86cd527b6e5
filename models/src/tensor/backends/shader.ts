import * as tf from "@tensorflow/tfjs-core";
import type { PooledBackend, Uniform } from "./pooled-backend";

/** Each name is in scope in the WGSL: inputs and outputs as flat arrays, `sizes` as i32 and `numbers` as f32. */
interface Operands<Output extends string> {
  /** With the others at most eight, which is all that WebGPU promises. The code must use each. */
  readonly inputs: Readonly<Record<string, tf.TensorInfo | Float32Array | Int32Array>>;
  /** Inputs that the code also writes to. Nothing else may share their values. */
  readonly changed?: Readonly<Record<string, tf.TensorInfo>>;
  readonly outputs: Readonly<Record<Output, readonly [number, number]>>;
  readonly sizes?: Readonly<Record<string, number>>;
  readonly numbers?: Readonly<Record<string, number>>;
}

interface Shader<Output extends string> extends Operands<Output> {
  readonly declarations?: string;
  /** The body of the entry point, which knows its `workgroup`, a vec3i, and its `thread` in that. */
  readonly main: string;
  readonly workgroups: readonly [number, number?, number?];
  readonly threads: number;
}

const THREADS = 64;
/** Less than what WebGPU promises in each dimension. */
const MOST_WORKGROUPS = 1 << 15;

export function runShader<Output extends string>(shader: Shader<Output>): Record<Output, tf.Tensor2D> {
  const { inputs, changed = {}, outputs, sizes = {}, numbers = {} } = shader;
  const { declarations = "", main, workgroups, threads } = shader;
  const backend = tf.backend() as PooledBackend;
  return tf.tidy(() => {
    const given = Object.entries(inputs).map(
      ([name, input]) => [name, "dataId" in input ? input : tf.tensor1d(input)] as const,
    );
    const made = Object.entries<readonly number[]>(outputs).map(
      ([name, shape]) =>
        [name, tf.engine().makeTensorFromTensorInfo(backend.makeTensorInfo([...shape], "float32"))] as const,
    );
    const arrays = [...given, ...Object.entries(changed), ...made];
    const scalars = Object.entries({ ...sizes, ...numbers });
    const bindings = arrays.map(([name, { dtype }], index) => {
      const [access, type] = [name in inputs ? "read" : "read_write", dtype === "int32" ? "i32" : "f32"];
      return `@group(0) @binding(${index}) var<storage, ${access}> ${name}: array<${type}>;`;
    });
    const code = /* wgsl */ `
      ${bindings.join("\n")}
      struct Uniforms { ${scalars.map(([name]) => `${name}: ${name in sizes ? "i32" : "f32"}`).join(", ")} }
      @group(0) @binding(${arrays.length}) var<uniform> uniforms: Uniforms;
      ${declarations}
      @compute @workgroup_size(${threads})
      fn main(@builtin(workgroup_id) workgroupId: vec3u, @builtin(local_invocation_index) threadId: u32) {
        let workgroup = vec3i(workgroupId);
        let thread = i32(threadId);
        ${scalars.map(([name]) => `let ${name} = uniforms.${name};`).join("\n")}
        ${main}
      }`;
    backend.dispatch(
      code,
      arrays.map(([, tensor]) => tensor),
      scalars.map(([name, value]): Uniform => ({ type: name in sizes ? "int32" : "float32", data: [value] })),
      workgroups,
    );
    return Object.fromEntries(made);
  }) as Record<Output, tf.Tensor2D>;
}

/** Runs `body` in a thread for each `row` and `column`. It also knows `rows`, `columns` and the flat `index`. */
export function forEachElement<Output extends string>(
  [rows, columns]: readonly [number, number],
  operands: Operands<Output>,
  body: string,
): Record<Output, tf.Tensor2D> {
  const count = Math.ceil((rows * columns) / THREADS);
  return runShader({
    ...operands,
    sizes: { ...operands.sizes, rows, columns },
    main: /* wgsl */ `
      let index = (workgroup.y * ${MOST_WORKGROUPS} + workgroup.x) * ${THREADS} + thread;
      if (index >= rows * columns) { return; }
      let row = index / columns;
      let column = index % columns;
      ${body}`,
    workgroups: [Math.min(count, MOST_WORKGROUPS), Math.ceil(count / MOST_WORKGROUPS)],
    threads: THREADS,
  });
}

/** Past the clamp, some drivers overflow to NaN. `type` is that of `x`. */
export function safeTanh(x: string, type = "f32"): string {
  return `tanh(clamp(${x}, ${type}(-15.0), ${type}(15.0)))`;
}
