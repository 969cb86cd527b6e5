// On the tape, op by op, a GRU is thousands of small kernels. Each back end runs it as one, in the way that suits it.
import * as tf from "@tensorflow/tfjs-core";
import type { BackendName } from "../backends/backend";
import { type BiGru, inBothDirections } from "./layout";
import { onTensorFlow } from "./on-tensorflow";
import { onWasm } from "./on-wasm";
import { onWebGpu } from "./on-webgpu";

const KERNELS: Readonly<Record<BackendName, BiGru>> = {
  wasm: inBothDirections(onWasm),
  webgpu: inBothDirections(onWebGpu),
  tensorflow: onTensorFlow,
};

export const biGru: BiGru = (directions, layout) =>
  KERNELS[tf.getBackend() as BackendName](directions, layout);
