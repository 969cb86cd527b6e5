// Layers and optimisers on TensorFlow.js. Each back end is imported by its own name, because loading it registers it.
export { Adam, type AdamState } from "./adam";
export { AllReduceGroup } from "./all-reduce";
export { attend } from "./attention";
export { type Classification, crossEntropy } from "./cross-entropy";
export { biGru } from "./gru";
export type { Direction } from "./gru/layout";
export { Parameters, toMatrix, type Variable } from "./parameters";
export { constant, gatherRows, maxRows, sumRows } from "./rows";
export { packSequences, type Sequences } from "./sequences";
export type { StepTrainer } from "./step-trainer";
