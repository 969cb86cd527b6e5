import type { WebGPUBackend } from "@tensorflow/tfjs-backend-webgpu";
import * as tf from "@tensorflow/tfjs-core";

export interface Shader {
  /** WGSL with a `main()`, which reads the inputs as arrays of their names and writes `result`. */
  readonly code: string;
  readonly inputs: Readonly<Record<string, tf.TensorInfo>>;
  readonly shape: [number, number];
  readonly workgroups: number;
  readonly threads: number;
}

export function runShader({ code, inputs, shape, workgroups, threads }: Shader): tf.Tensor2D {
  const output = (tf.backend() as WebGPUBackend).runWebGPUProgram(
    {
      shaderKey: code,
      getUserCode: () => code,
      variableNames: Object.keys(inputs),
      outputShape: shape,
      // With a second axis named, TensorFlow.js leaves it to `main` to find its place.
      dispatchLayout: { x: [0], y: [1] },
      dispatch: [workgroups, 1, 1],
      workgroupSize: [threads, 1, 1],
    },
    Object.values(inputs),
    "float32",
  );
  return tf.engine().makeTensorFromTensorInfo(output) as tf.Tensor2D;
}
