import type { AdamState, StepTrainer } from "../tensor";
import type { Weights } from "../math";
import type { Document } from "../text";
import type { Example, NetworkDescription, TaskLogits } from "./description";

export interface TrainerSetup {
  readonly description: NetworkDescription;
  /** To start from. What is missing is drawn from the seed. */
  readonly weights: Weights;
  /** The wording of each article class. Without it, the digest among the weights is trained on directly. */
  readonly articles?: readonly Document[];
  readonly seed: number;
}

/** A network in training. */
export interface Trainer extends StepTrainer<
  TrainerSetup,
  [batch: readonly Example[], rate: number, seed: number],
  AdamState
> {
  /** What `learn` would step along, for comparing back ends. */
  gradients(batch: readonly Example[], seed: number): Promise<{ loss: number; gradients: Weights }>;
  logits(documents: readonly Document[]): Promise<TaskLogits[]>;
  /** All of them, with the digest as it now stands. */
  weights(): Promise<Weights>;
}
