import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it } from "vitest";
import { oneStepAhead } from "../../../models/src/training/one-step-ahead";
import { DivergedError, trainingLoop } from "../../../models/src/training/loop";

/** Runs a step for each outcome. Returns how many steps were running as each began, and then at the validation. */
async function run(...outcomes) {
  const seen = [];
  let [running, last] = [0, Promise.resolve()];
  const learner = {
    begin: async () => undefined,
    learn: () => {
      const outcome = outcomes[seen.push(running++) - 1];
      return (last = last.then(async () => {
        for (let turn = 0; turn < 3; turn++) await nextTurn();
        running--;
        if (outcome instanceof Error) throw outcome;
        return outcome;
      }));
    },
    validate: () => void seen.push(running),
  };
  await trainingLoop(outcomes, oneStepAhead(learner), { epochs: 1, batchSize: 1 }).run({ seed: 1 });
  return seen;
}

it("sends a batch while the last is running, and validates when none is", async () => {
  expect(await run(4, 3, 2, 1)).toEqual([0, 0, 1, 1, 0]);
});

it("misses neither a failure nor a loss that is not a number, even in the last step", async () => {
  await expect(run(3, 2, NaN)).rejects.toThrow(DivergedError);
  await expect(run(3, 2, new Error("lost"))).rejects.toThrow("lost");
});
