import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { stepCounts } from "../../bench/training/probe.mjs";
import { startPyTorch } from "../../bench/training/pytorch.mjs";
import { CpuScorerTrainer } from "../../models/src/citation/train";
import { startDevice } from "../../models/src/devices/device";
import { PRESETS, VARIANTS } from "../../models/src/ladan/settings";
import { wordCount } from "../../models/src/text/vocabulary";
import { lavapipe, pyTorch, tensorFlow } from "../../scripts/tools.mjs";
import { dawnPath, scriptPath } from "../../server/src/system/locations";
import { toyNetwork } from "../support/toy-network";
import { randomScorerPlan } from "../support/toy-scorer";

const devices = {};

beforeAll(async () => {
  pyTorch();
  const requests = {
    reference: { backend: "wasm", threads: 1 },
    "wasm on three threads": { backend: "wasm", threads: 3 },
    tensorflow: { backend: "tensorflow", threads: 2, path: tensorFlow() },
  };
  for (const [name, request] of Object.entries(requests))
    devices[name] = await startDevice(scriptPath("device"), request);
  for (const [variable, value] of Object.entries(lavapipe())) vi.stubEnv(variable, value);
  devices.webgpu = await startDevice(scriptPath("device"), {
    backend: "webgpu",
    threads: 1,
    path: dawnPath(),
  });
  vi.unstubAllEnvs();
});

afterAll(() => Object.values(devices).forEach((device) => device.stop()));

async function gradientsOn(name, { batch, ...setup }) {
  await devices[name].trainer.open(setup);
  const { loss, gradients } = await devices[name].trainer.gradients(batch, 1);
  return {
    loss,
    gradients: Object.fromEntries(Object.entries(gradients).map(([name, { values }]) => [name, values])),
  };
}

/** The matrices whose gradients differ by more than a thousandth of their largest. */
function disagreements(actual, expected) {
  return Object.keys({ ...actual, ...expected }).filter((name) => {
    const tolerance = 1e-6 + 1e-3 * Math.max(...expected[name].map(Math.abs));
    return !expected[name].every((value, index) => Math.abs(value - actual[name][index]) <= tolerance);
  });
}

const NETWORKS = {
  "the paper's LADAN": {},
  "LADAN with dropout and trained embeddings": { dropout: 0.3, freezesEmbeddings: false },
  "fla+mtl": VARIANTS["fla+mtl"],
  "cnn+topjudge": VARIANTS["cnn+topjudge"],
  "ladan+mpbfn": VARIANTS["ladan+mpbfn"],
};

describe.each(["wasm on three threads", "tensorflow", "webgpu"])("%s", (name) => {
  it.each(Object.entries(NETWORKS))(
    "has one wasm thread's loss and gradients for %s",
    async (_, settings) => {
      const expected = await gradientsOn("reference", toyNetwork(settings));
      const actual = await gradientsOn(name, toyNetwork(settings));
      expect(actual.loss).toBeCloseTo(expected.loss, 4);
      expect(disagreements(actual.gradients, expected.gradients)).toEqual([]);
    },
  );

  it("takes Adam's steps as one wasm thread does, when each is sent before the last has ended", async () => {
    const { batch, ...setup } = toyNetwork({ freezesEmbeddings: false });
    const batches = [batch, batch.slice(2), batch.slice(0, 7), batch];
    const [{ trainer }, reference] = [devices[name], devices.reference.trainer];
    await Promise.all([trainer.open(setup), reference.open(setup)]);
    const expected = [];
    for (const own of batches) expected.push(expect.closeTo(await reference.learn(own, 0.01, 1), 3));
    expect(await Promise.all(batches.map((own) => trainer.learn(own, 0.01, 1)))).toEqual(expected);
    // The other's state must mean the same here, since it takes over from a lost GPU.
    const [actual, wanted] = [await trainer.state(), await reference.state()];
    expect(disagreements({ m: actual.m, v: actual.v }, { m: wanted.m, v: wanted.v })).toEqual([]);
  });

  it("lowers the loss, to the same weights each time, and from a saved state too", async () => {
    const { trainer } = devices[name];
    const { batch, ...setup } = toyNetwork({ freezesEmbeddings: false });
    const step = () => trainer.learn(batch, 0.01, 1);
    await trainer.open(setup);
    const losses = [await step(), await step(), await step()];
    const straight = await trainer.weights();
    await trainer.open(setup);
    await step();
    const state = await trainer.state();
    await trainer.open(setup);
    await trainer.restore(state);
    expect([await step(), await step()]).toEqual(losses.slice(1));
    expect(await trainer.weights()).toEqual(straight);
    expect(losses[2]).toBeLessThan(losses[0]);
  });
});

it("survives TensorFlow's threads all beginning at once", async () => {
  for (let attempt = 0; attempt < 8; attempt++) {
    const request = { backend: "tensorflow", threads: 2, path: tensorFlow() };
    devices.fresh = await startDevice(scriptPath("device"), request);
    expect((await gradientsOn("fresh", toyNetwork({}))).loss).toBeGreaterThan(0);
    devices.fresh.stop();
  }
});

it("has wasm's gradients on WebGPU where a weight's gradient is summed in bands and tiles", async () => {
  const { batch, ...setup } = toyNetwork({ embeddingSize: 70 });
  const network = { ...setup, batch: Array.from({ length: 24 }, () => batch).flat() };
  expect(wordCount(network.batch.flatMap(({ document }) => document))).toBeGreaterThan(2048);
  const [actual, expected] = [await gradientsOn("webgpu", network), await gradientsOn("reference", network)];
  expect(disagreements(actual.gradients, expected.gradients)).toEqual([]);
});

it("makes a step of the paper's LADAN on WebGPU with one submit, 200 dispatches at most and no new buffer", async () => {
  const { batch, ...setup } = toyNetwork(PRESETS.paper);
  // No two are of one size.
  const batches = [0, 3, 1, 4, 2].map((left) =>
    Array.from({ length: 20 }, () => batch)
      .flat()
      .slice(5 * left),
  );
  for (const [variable, value] of Object.entries(lavapipe())) vi.stubEnv(variable, value);
  const steps = await stepCounts(dawnPath(), setup, batches, { skipsWork: true }).finally(vi.unstubAllEnvs);
  for (const { dispatches, submits, copies, newBuffers } of steps.slice(2)) {
    expect({ submits, copies, newBuffers }).toEqual({ submits: 1, copies: 1, newBuffers: 0 });
    expect(dispatches).toBeGreaterThan(100);
    expect(dispatches).toBeLessThanOrEqual(200);
  }
});

describe("the citation model on WebGPU", () => {
  async function trainedOn(trainer) {
    const losses = [];
    await randomScorerPlan()
      .loopOn(trainer)
      .run({ seed: 1, onProgress: ({ loss }) => losses.push(loss) });
    const arrays = Object.entries(await trainer.state()).flatMap(([name, { values, squares }]) => [
      [name, [...values]],
      [`${name}'s sums`, [...squares]],
    ]);
    return { losses, arrays: Object.fromEntries(arrays) };
  }

  it("has the CPU's losses and weights, and the same ones each time", async () => {
    const expected = await trainedOn(new CpuScorerTrainer());
    const actual = await trainedOn(devices.webgpu.scorerTrainer);
    expect(actual.losses).toEqual(expected.losses.map((loss) => expect.closeTo(loss, 3)));
    expect(actual.losses.at(-1)).toBeLessThan(actual.losses[0]);
    expect(disagreements(actual.arrays, expected.arrays)).toEqual([]);
    expect(await trainedOn(devices.webgpu.scorerTrainer)).toEqual(actual);
  });

  it("shares the device with the network", async () => {
    const expected = await trainedOn(devices.webgpu.scorerTrainer);
    const alone = await gradientsOn("webgpu", toyNetwork({}));
    expect(
      await Promise.all([trainedOn(devices.webgpu.scorerTrainer), gradientsOn("webgpu", toyNetwork({}))]),
    ).toEqual([expected, alone]);
  });
});

it("knows that lavapipe is no GPU", () => {
  expect(devices.webgpu.isSoftware).toBe(true);
});

it.each(["nn.GRU", "loop"])("has PyTorch's loss and gradients, by its %s", async (recurrence) => {
  const network = toyNetwork();
  const ours = await gradientsOn("reference", network);
  const weights = await devices.reference.trainer.weights();
  const torch = await startPyTorch({ ...network, weights, batches: [network.batch] });
  const theirs = await torch.call("gradients", recurrence).finally(torch.stop);
  expect(ours.loss).toBeCloseTo(theirs.loss, 4);
  expect(disagreements(ours.gradients, theirs.gradients)).toEqual([]);
});
