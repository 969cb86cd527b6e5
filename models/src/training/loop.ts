import { setImmediate as nextTurn } from "node:timers/promises";
import { type Random, seededRandom, shuffled } from "../math";
import type { Dataset } from "./dataset";

export interface Progress {
  /** Of this loop, from 0 to 1. */
  readonly fraction: number;
  readonly epoch?: number;
  /** Averaged over the last few batches. */
  readonly loss?: number;
  /** From 0 to 1; reported once, at the end of an epoch. */
  readonly validationScore?: number;
}

/** Where a loop keeps its place. */
export interface Checkpoint {
  isDue(): boolean;
  save(place: object): Promise<void>;
  load(): object | undefined;
}

export interface Run {
  readonly seed: number;
  readonly onProgress?: (progress: Progress) => void;
  readonly checkpoint?: Checkpoint;
}

export interface Schedule {
  readonly epochs: number;
  readonly batchSize: number;
  /** Saving it would take longer than learning the last steps again, so the end of the loop gets no checkpoint. */
  readonly hasLargeState?: boolean;
}

export interface Step {
  readonly fractionDone: number;
  /** It depends on the seed and the step alone, so a resumed run draws the same numbers. */
  readonly random: Random;
}

type Eventually<Value> = Value | Promise<Value>;

export interface Learner<Example, State> {
  begin?(): Promise<void>;
  /** Updates the weights and returns the batch's mean loss. */
  learn(batch: Example[], step: Step): Eventually<number>;
  /** Scores the weights on held-out data after each epoch. */
  validate?(): Eventually<number | undefined>;
  /** All that `learn` and `validate` change. */
  state(): Eventually<State>;
  restore(state: State): Eventually<void>;
  /** Goes back to the first weights, where that is quicker than to keep a copy of the state. */
  reset?(): void;
}

/** Some epochs of one learner. */
export interface TrainingLoop {
  /** Times a few batches and undoes them. Returns the seconds that the whole loop would take. */
  estimateDuration(): Promise<number>;
  run(run: Run): Promise<void>;
}

export class DivergedError extends Error {}

const TIMING = { batches: 8, milliseconds: 400 };
const LOSS_SMOOTHING = 0.1;

export function trainingLoop<Example, State>(
  examples: Dataset<Example>,
  learner: Learner<Example, State>,
  { epochs, batchSize, hasLargeState }: Schedule,
): TrainingLoop {
  const batches = Math.ceil(examples.length / batchSize);
  const steps = epochs * batches;
  let shuffle: { key: string; order: number[] } | undefined;

  async function learn(step: number, seed: number): Promise<number> {
    const epoch = Math.floor(step / batches);
    if (shuffle?.key !== `${seed} ${epoch}`) {
      const indexes = Array.from({ length: examples.length }, (_, index) => index);
      shuffle = { key: `${seed} ${epoch}`, order: shuffled(indexes, seededRandom(seed, -1 - epoch)) };
    }
    const start = (step % batches) * batchSize;
    const batch = shuffle.order.slice(start, start + batchSize).map((index) => examples.at(index)!);
    const loss = await learner.learn(batch, { fractionDone: step / steps, random: seededRandom(seed, step) });
    if (!Number.isFinite(loss)) throw new DivergedError();
    return loss;
  }

  async function estimateDuration(): Promise<number> {
    await learner.begin?.();
    const before = learner.reset ? undefined : structuredClone(await learner.state());
    const times: number[] = [];
    const deadline = performance.now() + TIMING.milliseconds;
    // The first batch pays for compiling, so there are at least two.
    while (times.length < Math.min(steps, performance.now() < deadline ? TIMING.batches : 2)) {
      const start = performance.now();
      await learn(times.length, 0);
      times.push(performance.now() - start);
    }
    await (before === undefined ? learner.reset?.() : learner.restore(before));
    return (steps * (times.sort((a, b) => a - b)[(times.length - 1) >> 1] ?? 0)) / 1000;
  }

  async function run({ seed, onProgress, checkpoint }: Run): Promise<void> {
    await learner.begin?.();
    const place = checkpoint?.load() as { step: number; state: State } | undefined;
    if (place) await learner.restore(place.state);
    let loss: number | undefined;
    for (let step = place?.step ?? 0; step < steps;) {
      const latest = await learn(step++, seed);
      loss = loss === undefined ? latest : loss + LOSS_SMOOTHING * (latest - loss);
      const validationScore = step % batches === 0 ? await learner.validate?.() : undefined;
      if (checkpoint && ((step === steps && !hasLargeState) || checkpoint.isDue()))
        await checkpoint.save({ step, state: await learner.state() });
      onProgress?.({ fraction: step / steps, epoch: Math.ceil(step / batches), loss, validationScore });
      // Lets progress reach the parent process.
      await nextTurn();
    }
  }

  return { estimateDuration, run };
}

/** For a learner whose whole state is arrays that it changes in place. */
export function stateIn(
  ...arrays: Float32Array[]
): Pick<Learner<unknown, Float32Array[]>, "state" | "restore"> {
  return {
    state: () => arrays,
    restore: (saved) => arrays.forEach((array, index) => array.set(saved[index]!)),
  };
}
