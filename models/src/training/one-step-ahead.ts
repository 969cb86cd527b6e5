import { DivergedError, type Learner } from "./loop";

/**
 * Sends each batch before the last has been learnt, so that the device never waits while one is prepared. The loss
 * that it returns is therefore the last batch's.
 */
export function oneStepAhead<Example, State>(
  learner: Required<Omit<Learner<Example, State>, "reset">>,
): Learner<Example, State> {
  let running: Promise<number> | undefined;
  async function finish(): Promise<void> {
    if (running && !Number.isFinite(await running)) throw new DivergedError();
  }
  return {
    begin: () => {
      running = undefined;
      return learner.begin();
    },
    learn: (batch, step) => {
      const last = running;
      running = Promise.resolve(learner.learn(batch, step));
      // A failure is thrown to whoever next waits for this step, which may be later than the failure.
      running.catch(() => undefined);
      return last ?? running;
    },
    validate: () => finish().then(() => learner.validate()),
    state: () => finish().then(() => learner.state()),
    restore: (state) => learner.restore(state),
  };
}
