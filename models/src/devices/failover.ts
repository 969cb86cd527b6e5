import type { Trainer, TrainerSetup } from "../ladan";
import type { AdamState, StepTrainer } from "../tensor";
import { DeviceError } from "./device";

/** Bounds the batches that are remembered, and so the time that taking over can need. */
const SNAPSHOT_INTERVAL_MS = 10_000;

/** A trainer that outlives its device: another takes over from the last state read, and repeats the steps since. */
export class Failover<Setup, Step extends unknown[], State, More> implements StepTrainer<Setup, Step, State> {
  #trainer: StepTrainer<Setup, Step, State> & More;
  #hasFailedOver = false;
  #setup?: Setup;
  #state?: State;
  #steps: Step[] = [];
  #snapshotTime = 0;
  /** Settles when all the calls made so far have. */
  #earlier: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly first: StepTrainer<Setup, Step, State> & More,
    private readonly startOther: (
      loss: DeviceError,
    ) => Promise<NoInfer<StepTrainer<Setup, Step, State> & More>>,
  ) {
    this.#trainer = first;
  }

  open(setup: Setup): Promise<void> {
    this.#snapshotTime = performance.now();
    return this.#call(
      (trainer) => trainer.open(setup),
      () => {
        this.#setup = setup;
        this.#remember(undefined);
      },
    );
  }

  async learn(...step: Step): Promise<number> {
    const [loss] = await Promise.all([
      this.#call(
        (trainer) => trainer.learn(...step),
        () => this.#steps.push(step),
      ),
      performance.now() - this.#snapshotTime > SNAPSHOT_INTERVAL_MS && this.state(),
    ]);
    return loss;
  }

  state(): Promise<State> {
    this.#snapshotTime = performance.now();
    return this.#call(
      (trainer) => trainer.state(),
      (state) => this.#remember(state),
    );
  }

  restore(state: State): Promise<void> {
    return this.#call(
      (trainer) => trainer.restore(state),
      () => this.#remember(state),
    );
  }

  /** Any other call, which must change nothing. */
  protected ask<Result>(call: (trainer: More) => Promise<Result>): Promise<Result> {
    return this.#call(call);
  }

  #remember(state: State | undefined): void {
    this.#state = state;
    this.#steps = [];
  }

  /** The first device gets a call at once, even while it is busy. The results are taken, and recorded, in order. */
  #call<Result>(
    call: (trainer: StepTrainer<Setup, Step, State> & More) => Promise<Result>,
    record?: (result: Result) => void,
  ): Promise<Result> {
    const onFirst = this.#hasFailedOver ? undefined : call(this.first);
    const outcome = Promise.allSettled([this.#earlier, onFirst]).then(async () => {
      const result = await (this.#hasFailedOver
        ? call(this.#trainer)
        : onFirst!.catch((error: unknown) => this.#failOver(error).then(() => call(this.#trainer))));
      record?.(result);
      return result;
    });
    this.#earlier = outcome;
    return outcome;
  }

  async #failOver(error: unknown): Promise<void> {
    if (!(error instanceof DeviceError)) throw error;
    this.#hasFailedOver = true;
    this.#trainer = await this.startOther(error);
    if (this.#setup) await this.#trainer.open(this.#setup);
    if (this.#state) await this.#trainer.restore(this.#state);
    for (const step of this.#steps) await this.#trainer.learn(...step);
  }
}

export class FailoverTrainer
  extends Failover<TrainerSetup, Parameters<Trainer["learn"]>, AdamState, Trainer>
  implements Trainer
{
  readonly gradients: Trainer["gradients"] = (...args) => this.ask((trainer) => trainer.gradients(...args));
  readonly logits: Trainer["logits"] = (documents) => this.ask((trainer) => trainer.logits(documents));
  readonly weights: Trainer["weights"] = () => this.ask((trainer) => trainer.weights());
}
