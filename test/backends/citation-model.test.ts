// Where the command trains the citation model. Lavapipe stands in for a GPU.
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { lavapipe } from "../../scripts/tools.mjs";
import { readPack } from "../../server/src/storage/packs/store";
import { citewright } from "../support/cli";
import { civilJudgments } from "../support/corpora";
import { scratchFolder } from "../support/scratch";

const NO_GPU = { VK_DRIVER_FILES: "/nonexistent" };
const corpus = scratchFolder({ "civil.jsonl": civilJudgments(30) });

function train(device, env) {
  const out = join(scratchFolder(), "new.cwpack");
  const args = ["train", corpus, "--json", "--only", "citations", "--device", device, "--out", out];
  const { lines, stderr } = citewright(args, env);
  expect(stderr).toBe("");
  return {
    note: lines.find(({ message }) => message?.startsWith("The citation model trains"))?.message,
    loss: lines.findLast(({ stage }) => stage === "Learning citations").loss,
    device: readPack(out).training.citations.device,
  };
}

let onCpu;
beforeAll(() => void (onCpu = train("wasm")));

it("takes the GPU that it is told to, and comes to the CPU's loss", () => {
  expect(train("webgpu", lavapipe())).toEqual({
    note: expect.stringMatching(/on webgpu \(.*llvmpipe/),
    loss: expect.closeTo(onCpu.loss, 3),
    device: "webgpu",
  });
});

it("does not take a software adapter of its own accord", () => {
  expect(train("auto", lavapipe())).toEqual(onCpu);
});

it("says so, and uses the CPU, when the GPU that it is told to take is missing", () => {
  expect(train("webgpu", NO_GPU)).toEqual({ ...onCpu, note: expect.stringContaining("no GPU was found") });
});
