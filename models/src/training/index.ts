// What every model trains with: datasets, the loop, optimisers and metrics.
export { bestLogitScale, type ScoredAnswer } from "./calibration";
export {
  cached,
  type Dataset,
  interleaved,
  joined,
  lazyDataset,
  mapped,
  type Store,
  thinned,
} from "./dataset";
export {
  type Checkpoint,
  DivergedError,
  type Learner,
  type Progress,
  stateIn,
  type Step,
  type TrainingLoop,
  trainingLoop,
} from "./loop";
export { calibrationError, inPercent, macroScores, type Outcome, topAccuracy } from "./metrics";
export { oneStepAhead } from "./one-step-ahead";
export { RowAdagrad } from "./row-adagrad";
export { nearestGoodTrial, type Points } from "./share";
export { planSkipGram } from "./skip-gram";
