import { setImmediate as nextTurn } from "node:timers/promises";
import { type Random, shuffled } from "../tensor/random";

export interface Progress {
  /** Of this model's whole training, from 0 to 1. */
  readonly fraction: number;
  readonly epoch?: number;
  /** The mean over this epoch so far. */
  readonly loss?: number;
  /** From 0 to 1; reported once, at the end of an epoch. */
  readonly validationScore?: number;
}

export interface Run {
  readonly random: Random;
  readonly onProgress: (progress: Progress) => void;
}

export interface Schedule {
  readonly epochs: number;
  readonly batchSize: number;
}

export interface Learner<Example> {
  /** Updates the weights and returns the batch's mean loss. */
  learn(batch: Example[], fractionDone: number): number;
  /** Scores the weights on held-out data after each epoch. */
  validate?(): number | undefined;
}

export class DivergedError extends Error {}

export async function runEpochs<Example>(
  examples: readonly Example[],
  learner: Learner<Example>,
  { epochs, batchSize }: Schedule,
  { random, onProgress }: Run,
): Promise<void> {
  const batches = Math.ceil(examples.length / batchSize);
  for (let epoch = 1; epoch <= epochs; epoch++) {
    const order = shuffled(examples, random);
    let totalLoss = 0;
    for (let batch = 0; batch < batches; batch++) {
      const step = (epoch - 1) * batches + batch;
      totalLoss += learner.learn(
        order.slice(batch * batchSize, (batch + 1) * batchSize),
        step / (epochs * batches),
      );
      if (!Number.isFinite(totalLoss)) throw new DivergedError();
      const validationScore = batch === batches - 1 ? learner.validate?.() : undefined;
      onProgress({
        fraction: (step + 1) / (epochs * batches),
        epoch,
        loss: totalLoss / (batch + 1),
        validationScore,
      });
      // Lets progress reach the parent process.
      await nextTurn();
    }
  }
}
