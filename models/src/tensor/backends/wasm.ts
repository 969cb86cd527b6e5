import { version_wasm } from "@tensorflow/tfjs-backend-wasm";
import * as tf from "@tensorflow/tfjs-core";
import type { Backend } from "./backend";
import { replaceSlowWasmKernels } from "./wasm-kernels";

let started: Promise<Backend> | undefined;

export function startWasm(): Promise<Backend> {
  return (started ??= start());
}

async function start(): Promise<Backend> {
  // Silences TensorFlow.js's notices, which would end up in the CLI's output.
  tf.enableProdMode();
  replaceSlowWasmKernels();
  if (!(await tf.setBackend("wasm")))
    throw new Error("The WebAssembly back end of TensorFlow.js did not start.");
  return { description: `TensorFlow.js ${version_wasm}` };
}
