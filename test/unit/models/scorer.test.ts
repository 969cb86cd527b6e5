import { expect, it } from "vitest";
import { CandidateScorer } from "../../../models/src/citation";
import { CpuScorerTrainer } from "../../../models/src/citation/train";
import { DeviceError, Failover } from "../../../models/src/devices";
import { argMax } from "../../../models/src/math";
import { randomScorerPlan, toyScorerPlan } from "../../support/toy-scorer";

const options = [["a"], ["b"], ["never"]];
const example = (feature, answer, marks = []) => ({
  bags: [[feature]],
  choices: [{ options, marks, answer }],
});

function best(weights, feature, marks = []) {
  const scorer = new CandidateScorer(weights);
  return argMax(scorer.probabilities(scorer.encode([{ table: 0, bag: [feature] }]), { options, marks }));
}

async function trained(plan, trainer = new CpuScorerTrainer()) {
  const loop = plan.loopOn(trainer);
  await loop.run({ seed: 1 });
  return loop.result();
}

it("learns from the context", async () => {
  const weights = await trained(toyScorerPlan(Array(200).fill([example(1, 0), example(2, 1)])));
  expect([best(weights, 1), best(weights, 2)]).toEqual([0, 1]);
});

it("carries a mark over to an option that was never the answer", async () => {
  const marked = (option) => [{ option, trait: "named" }];
  const examples = [example(1, 0, marked(0)), example(1, 1, marked(1))];
  expect(best(await trained(toyScorerPlan(Array(200).fill(examples))), 1, marked(2))).toBe(2);
});

it("steps each matrix against the slope of the loss", async () => {
  const trainer = new CpuScorerTrainer();
  let batch;
  await trained(randomScorerPlan({ batchSize: 40, epochs: 5 }), {
    open: (setup) => trainer.open(setup),
    learn: (own, pace) => trainer.learn((batch = own), pace),
    state: () => trainer.state(),
  });
  const before = structuredClone(await trainer.state());
  const lossAt = (state) => trainer.restore(state).then(() => trainer.learn(batch, 0));
  const PACE = 0.02;
  await trainer.learn(batch, PACE);
  const after = structuredClone(await trainer.state());
  const rates = { embeddings: 0.1, outputs: 0.1, gates: 0.03, up: 0.03, down: 0.03 };
  for (const [name, rate] of Object.entries(rates)) {
    // Adagrad's step gives back the gradient, and with that the fall that the step should bring.
    const { values, squares } = after[name];
    const fall = values.reduce((sum, value, at) => {
      const step = value - before[name].values[at];
      return sum + (step * step * Math.sqrt(squares[Math.floor(at / 12)])) / (rate * PACE);
    }, 0);
    const measured = (await lossAt(before)) - (await lossAt({ ...before, [name]: after[name] }));
    expect((measured * (batch.choices.at(-1).example + 1)) / fall, name).toBeCloseTo(1, 1);
  }
});

it("comes to the same weights when its first trainer is lost on the way", async () => {
  const first = new CpuScorerTrainer();
  const learn = first.learn.bind(first);
  let steps = 0;
  first.learn = (...step) =>
    ++steps < 7 ? learn(...step) : Promise.reject(new DeviceError("webgpu", new Error("lost")));
  const failover = new Failover(first, async () => new CpuScorerTrainer());
  expect(await trained(randomScorerPlan(), failover)).toEqual(await trained(randomScorerPlan()));
});
