/**
 * A model in training, wherever it runs: in this thread, or on a device.
 * A call may be made before the last has ended, and takes effect after it.
 */
export interface StepTrainer<Setup, Step extends unknown[], State> {
  open(setup: Setup): Promise<void>;
  /** One step of the optimiser. Returns the batch's mean loss. */
  learn(...step: Step): Promise<number>;
  state(): Promise<State>;
  restore(state: State): Promise<void>;
}
