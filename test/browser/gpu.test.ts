// Training from the palette on the editor's own WebGPU, for which SwiftShader stands in.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { citewrightAsync } from "../support/cli";
import { civilJudgments, HELD_OUT, labelledCases } from "../support/corpora";
import { example, jsonLines } from "../support/examples.mjs";
import { scratchFolder } from "../support/scratch";
import { useWorkbench } from "./workbench";

const PATIENCE = { timeout: 400_000 };
const corpus = scratchFolder({
  "train.jsonl": labelledCases(24),
  "civil.jsonl": civilJudgments(9),
  "valid.jsonl": HELD_OUT,
  // Or else half of the held-out documents would be set aside to compare the packs.
  "test.jsonl": HELD_OUT,
  // The editor logs a model's loss only beside its held-out score.
  "civil_valid.jsonl": jsonLines([
    {
      text: "某区人民法院\n民事判决书\n本院认为，承租人拖欠租金。依照《中华人民共和国民法典》第七百二十二条之规定，判决如下：",
    },
  ]),
});

async function train(workbench) {
  const editor = await workbench.open(example("theft"));
  await editor.runCommand("Citewright: Train Models");
  await editor.choice("A folder").click();
  await editor.typePath(`${corpus}/`);
  return editor;
}

const finished = (editor) =>
  expect
    .poll(editor.notifications, PATIENCE)
    .toContainEqual(expect.stringMatching(/^Training (?:is finished|failed)/));

/** Of the newest window. */
function jobLog({ folder }) {
  const logs = join(folder, "user", "logs");
  const names = readdirSync(logs, { recursive: true }).filter((name) => name.endsWith("Citewright Jobs.log"));
  return names.length > 0 ? readFileSync(join(logs, names.sort().at(-1)), "utf8") : "";
}

const lossesIn = (output) =>
  (output.match(/\{.*"Training the network".*"validationScore".*\}/g) ?? []).map(
    (line) => JSON.parse(line).loss,
  );

const lastCitationLoss = (output) => JSON.parse(output.match(/\{.*"Learning citations".*\}/g).at(-1)).loss;

describe("with an adapter", () => {
  const workbench = useWorkbench(
    { "citewright.trainingDevice": "webgpu" },
    { browserFlags: ["--enable-unsafe-webgpu"] },
  );
  let onWasm, citationLoss;
  beforeAll(async () => {
    const { stdout } = await citewrightAsync(["train", "--json", "--device", "wasm", corpus]);
    onWasm = lossesIn(stdout).map((loss) => expect.closeTo(loss, 3));
    expect(onWasm).toHaveLength(3);
    citationLoss = lastCitationLoss(stdout);
  });

  it("has wasm's losses, while its tab is hidden behind the draft", PATIENCE, async () => {
    const editor = await train(workbench);
    await editor.webview("Cancel");
    await editor.page.getByRole("tab", { name: /draft/ }).click();
    await finished(editor);
    expect(jobLog(workbench)).toMatch(/network trains on webgpu \(.*swiftshader/i);
    expect(jobLog(workbench)).toMatch(/citation model trains on webgpu \(.*swiftshader/i);
    expect(lastCitationLoss(jobLog(workbench))).toBeCloseTo(citationLoss, 3);
    expect(jobLog(workbench)).not.toContain("The GPU was lost");
    expect(lossesIn(jobLog(workbench))).toEqual(onWasm);
  });

  it("goes on to the same losses on the CPU when its tab is closed", PATIENCE, async () => {
    const editor = await train(workbench);
    await editor.webview("Cancel");
    await expect.poll(() => lossesIn(jobLog(workbench)), PATIENCE).toHaveLength(1);
    await editor.page.getByRole("tab", { name: /Training/ }).click({ button: "middle" });
    await finished(editor);
    expect(jobLog(workbench)).toMatch(/The GPU was lost \(the Training tab was closed\)[^]*trains on wasm/);
    expect(lastCitationLoss(jobLog(workbench))).toBeCloseTo(citationLoss, 3);
    expect(lossesIn(jobLog(workbench))).toEqual(onWasm);
  });
});

describe("with no GPU", () => {
  const workbench = useWorkbench();

  it("says what would give one, and trains on the CPU a pack that can be chosen", PATIENCE, async () => {
    const editor = await train(workbench);
    const page = await editor.webview("VS Code offers no GPU here");
    await page.getByRole("button", { name: "Use the New Pack" }).click(PATIENCE);
    await page.getByText("The new pack is in use.").waitFor();
    expect(jobLog(workbench)).toContain("trains on wasm");
    expect(readdirSync(join(workbench.home, "packs"))).toContain("cn.current");
  });
});
