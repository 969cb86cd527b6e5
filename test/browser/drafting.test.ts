import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { example, HABIT, habitCorpus } from "../support/examples.mjs";
import { scratchFile } from "../support/scratch";
import { useWorkbench } from "./workbench";

const workbench = useWorkbench();
const soon = (read) => expect.poll(read, { timeout: 20_000 });
const top = (editor) => soon(async () => (await editor.suggestions())[0] ?? "");

describe("typing through an IME", () => {
  it("offers laws after 依照《, then articles", async () => {
    const editor = await workbench.open(example("theft"));
    await editor.ime("yizhao", "依照");
    await editor.ime("<", "《");
    await top(editor).toContain("《中华人民共和国刑法》");
    await editor.page.keyboard.press("Enter");
    await top(editor).toMatch(/第二百六十四条\s*盗窃罪/);
    await editor.page.keyboard.press("Enter");
    await editor.ime("\\", "、");
    await top(editor).toMatch(/第六十七条\s*自首/);
    // The offence name is an inlay hint.
    expect(await editor.text()).toMatch(/依照《中华人民共和国刑法》第二百六十四条[盗窃罪…]*、/);
  });

  it.each([
    ["steps back into it", ["ArrowLeft"]],
    ["stays after it", []],
  ])("offers laws when the IME commits a pair of brackets and %s", async (_, keys) => {
    const editor = await workbench.open(`${example("theft")}依照`);
    await editor.ime("<", "《》");
    for (const key of keys) await editor.page.keyboard.press(key);
    await top(editor).toContain("《中华人民共和国刑法》");
    await editor.page.keyboard.press("Enter");
    await top(editor).toContain("第二百六十四条");
    await editor.page.keyboard.press("Enter");
    await soon(editor.text).toMatch(/依照《中华人民共和国刑法》第二百六十四条(?![》第])/);
  });

  it("narrows the list by a short name and by digits", async () => {
    const editor = await workbench.open(`${example("theft")}依照`);
    await editor.ime("<", "《");
    await editor.ime("xingsu", "刑诉");
    await top(editor).toContain("《中华人民共和国刑事诉讼法》");
    await editor.page.keyboard.press("Enter");
    await top(editor).toContain("条");
    await editor.page.keyboard.type("214");
    await top(editor).toMatch(/第二百一十四条\s*简易程序/);
  });

  it.each([
    ["民法", "みんぽう", example("damages").replace(/民法.*/s, ""), /７０９条\s*不法行為/],
    ["刑法", "けいほう", example("shoplifting").replace(/刑法235条.*/s, ""), /235条\s*窃盗/],
  ])("offers articles after %s", async (law, reading, draft, expected) => {
    const editor = await workbench.open(draft);
    await editor.ime(reading, law);
    await top(editor).toMatch(expected);
  });

  it("offers articles in a Markdown judgment", async () => {
    const editor = await workbench.open(example("shoplifting").replace(/刑法235条.*/s, ""), "draft.md");
    await editor.ime("けいほう", "刑法");
    await top(editor).toMatch(/235条\s*窃盗/);
  });

  it("stays closed in prose", async () => {
    const editor = await workbench.open(example("theft"));
    for (const word of ["方法", "第", "二天", "、"]) {
      await editor.ime("a", word);
      await editor.page.waitForTimeout(400);
      expect(await editor.suggestions()).toEqual([]);
    }
  });
});

describe("a second opinion", () => {
  it.each([
    ["contract-fraud", "第二百六十六条", "第二百二十四条 合同诈骗罪", "commercial contract"],
    ["bribery", "第三百八十五条", "第一百六十三条 非国家工作人员受贿罪", "state functionary"],
  ])("shows the rival in the %s example", async (name, cited, rival, decidingElement) => {
    const editor = await workbench.open(example(name));
    await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
    await editor.hover(cited.slice(0, 3));
    await soon(editor.hoverText).toContain(`These facts point to ${rival}`);
    expect(await editor.hoverText()).toContain(decidingElement);
  });
});

describe("Train Models", () => {
  async function startTraining(judgments) {
    const editor = await workbench.open(`${example("theft")}依照《中华人民共和国刑法`);
    await editor.runCommand("Citewright: Train Models");
    await editor.choice("JSON Lines").click();
    const path = editor.page.locator(".quick-input-box input");
    await editor.choice("draft.judgment").waitFor();
    await path.fill(scratchFile("corpus.jsonl", habitCorpus(judgments)));
    await editor.choice("corpus.jsonl").waitFor();
    // The dialog ignores Enter while it is still listing the folder.
    await editor.page.waitForTimeout(1000);
    await editor.page.keyboard.press("Enter");
    return editor;
  }

  it("shows progress, and leaves no pack when cancelled", async () => {
    const editor = await startTraining(20_000);
    await expect
      .poll(async () => String(await editor.notifications()), { timeout: 90_000 })
      .toMatch(/Learning citations \d+%/);
    await editor.page.getByRole("button", { name: "Cancel" }).click();
    await soon(editor.notifications).toEqual(["Training was cancelled. Your models are unchanged."]);
    expect(readdirSync(workbench.home, { recursive: true })).toEqual(["packs"]);
  });

  it("puts the new pack to work without a restart", async () => {
    const editor = await startTraining(300);
    await expect
      .poll(editor.notifications, { timeout: 90_000 })
      .toContain("Training is finished, and the new models are in use.");
    await editor.page.waitForTimeout(1000);
    await editor.page.locator(".view-lines").click();
    await editor.page.keyboard.press("Control+End");
    await editor.ime(">", "》");
    await top(editor).toContain(HABIT);
  });
});
