import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { example, HABIT, habitCorpus } from "../support/examples.mjs";
import { scratchFile } from "../support/scratch";
import { LANGUAGE, t } from "./language";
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

  it("offers laws when 《》 comes with no composition, as a punctuation key gives it", async () => {
    const editor = await workbench.open(`${example("theft")}依照`);
    await editor.page.keyboard.insertText("《》");
    await top(editor).toContain("《中华人民共和国刑法》");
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

  it("goes on from an article in prose to its paragraphs", async () => {
    const editor = await workbench.open(`${example("theft")}何某的行为符合《中华人民共和国刑法》`);
    await editor.page.keyboard.type("67");
    await top(editor).toContain("第六十七条");
    await editor.page.keyboard.press("Enter");
    await top(editor).toMatch(/^第.款/);
    await editor.ime("deguiding", "的规定");
    await editor.page.locator(".suggest-widget.visible").waitFor({ state: "detached" });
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
    await soon(async () => (await editor.suggestions()).slice(0, 2).join()).toMatch(expected);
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
    [
      "contract-fraud",
      "第二百六十六条",
      "第二百二十四条 合同诈骗罪",
      t("Whether a commercial contract, in its making or performance, was the means of the fraud."),
    ],
    [
      "bribery",
      "第三百八十五条",
      "第一百六十三条 非国家工作人员受贿罪",
      t("Whether the recipient was a state functionary performing public duties."),
    ],
  ])("shows the rival in the %s example", async (name, cited, rival, decidingElement) => {
    const editor = await workbench.open(example(name));
    await editor.page.locator(".squiggly-warning").first().waitFor({ state: "attached" });
    await editor.hover(cited.slice(0, 3));
    await soon(editor.hoverText).toContain(t("These facts point to {0}.", rival).slice(0, -1));
    expect(await editor.hoverText()).toContain(decidingElement);
  });
});

describe("the prediction view", () => {
  it("follows the draft, shades the deciding words, and shows a term only when asked", async () => {
    const editor = await workbench.open(example("contract-fraud"));
    await editor.runCommand(`Focus on ${t("Prediction")} View`);
    const view = await editor.webview("合同诈骗罪");
    const shaded = editor.page.locator(".view-overlays [class*=TextEditorDecorationType]");
    expect([
      await shaded.count(),
      await view.getByText(t("What the statute allows today")).isVisible(),
    ]).toEqual([0, false]);
    await view.getByRole("button", { name: "合同诈骗罪" }).click();
    await soon(() => shaded.count()).toBeGreaterThan(3);
    await view.getByText(t("Likely term")).click();
    await view.getByText(t("{0}–{1} years", 3, 10)).waitFor();
    await view.getByLabel(t("at first sight (basic encoder)")).check();

    await editor.page.locator(".view-lines").click();
    await editor.page.keyboard.press("Control+Home");
    await editor.page.keyboard.insertText("某法院\n民事判决书\n");
    await view.getByText(t("No prediction: this is not a criminal case.")).waitFor();
    await soon(() => shaded.count()).toBe(0);
    await editor.page.keyboard.press("Control+Shift+Home");
    await editor.page.keyboard.press("Delete");
    await view.getByText("合同诈骗罪").waitFor();
  });
});

describe("asking for a citation", () => {
  it("proposes the whole legal basis after 依照", async () => {
    const editor = await workbench.open(example("theft"));
    await editor.ime("yizhao", "依照");
    await editor.page.locator(".ghost-text-decoration").first().waitFor();
    await editor.page.keyboard.press("Tab");
    await soon(editor.text).toMatch(/依照《中华人民共和国刑法》第二百六十四条.*之规定，判决如下：$/);
  });

  it("opens the list in prose on Alt+/", async () => {
    const editor = await workbench.open(`${example("damages").replace(/民法.*/s, "")}不法行為`);
    await editor.page.keyboard.press("Alt+/");
    await top(editor).toContain("民法７０９条");
  });

  it("matches pinyin as it is typed", async () => {
    const editor = await workbench.open(`${example("theft")}依照《中华人民共和国刑法》`);
    await editor.page.keyboard.type("zhapian", { delay: 60 });
    await top(editor).toContain("第二百六十六条");
  });

  it("suggests authority for a selection", async () => {
    const editor = await workbench.open(example("damages").trim());
    await editor.page.keyboard.press("Shift+Home");
    await editor.runCommand("Suggest Authority for Selection");
    await editor.choice("民法７２２条").click();
    await soon(editor.text).toMatch(/考慮する（民法７２２条.*）。$/);
  });
});

describe("the court's day", () => {
  it("shows the law that applies in the status bar, and lets the user change its date", async () => {
    const editor = await workbench.open(
      "某市中级人民法院\n刑事裁定书\n本院认为，原判认定事实清楚，量刑适当，审判程序合法。依照《中华人民共和国刑事诉讼法",
    );
    const day = "[\\d-]{10}";
    const item = editor.page.locator(".statusbar-item", { hasText: t("law as of {0}") });
    await editor.page.setViewportSize({ width: 900, height: 600 });
    await soon(() => item.innerText()).toMatch(
      new RegExp([t("China"), day, t("law as of {0}", day)].join(" · ")),
    );
    expect(await item.locator("a").evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);
    await editor.page.getByText(`${t("default pack")} · ${t("no library")}`).waitFor({ state: "attached" });
    await item.click();
    await editor.choice(t("Day of judgment")).click();
    await editor.page.getByText(t("The day of judgment. Leave it empty to follow the draft.")).waitFor();
    await editor.page.keyboard.type("2016-05-01");
    await editor.page.keyboard.press("Enter");
    await soon(() => item.innerText()).toContain("2016-05-01");
    await editor.page.locator(".view-lines").click();
    await editor.page.keyboard.press("Control+End");
    await editor.ime(">", "》");
    await top(editor).toContain("第二百二十五条");
  });

  it("works out the days of a term, and inserts them on request", async () => {
    const editor = await workbench.open(
      example("slips")
        .replace(/（刑期.*/s, "")
        .replace("第六十七第", "第六十七条第"),
    );
    await editor.runCommand("Citewright: Work Out the Term");
    await editor.page.getByText(t("In custody without a break since {0}.", "2026-11-03")).waitFor();
    await editor.page.getByRole("button", { name: t("Insert the Dates") }).click();
    await soon(editor.text).toContain("即自2026年11月3日起至2027年8月2日止");
  });

  it("has a walkthrough that opens the examples and the prediction, and ticks only the steps taken", async () => {
    const editor = await workbench.open(example("theft"));
    await editor.runCommand("Open Walkthrough");
    await editor.choice(t("First steps with Citewright")).click();
    const button = editor.page.locator(".getting-started-step.expanded .monaco-button").last();
    await button.click();
    await editor.page.getByRole("tab", { name: /Untitled/ }).waitFor();
    await soon(editor.text).toMatch(LANGUAGE === "zh-cn" ? /盗窃罪/ : /損害賠償/);
    const back = () => editor.page.getByRole("tab", { name: /Walkthrough|Welcome/ }).click();
    const ticks = () => editor.page.locator(".getting-started-step .codicon.complete").count();
    await back();
    await soon(ticks).toBe(1);
    await editor.page.getByText(t("Get a second opinion")).click();
    await button.click();
    await editor.webview("合同诈骗罪");
    await back();
    await soon(ticks).toBe(2);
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

  it("draws the loss, and leaves no pack when cancelled", async () => {
    const editor = await startTraining(4000);
    const view = await editor.webview(t("Learning citations"));
    await view.locator(".uplot canvas").waitFor({ timeout: 90_000 });
    await soon(() => view.getByRole("status").innerText()).toContain(t("about {0} min left"));
    await view.getByRole("button", { name: t("Cancel") }).click();
    await soon(() => view.getByRole("status").innerText()).toBe(
      t("Training was cancelled, and your models are unchanged. Train again to go on from here."),
    );
    expect(readdirSync(join(workbench.home, "packs"))).toEqual([]);
  });

  it("scores the new pack beside the current one, and puts it to work when it is chosen", async () => {
    const editor = await startTraining(300);
    const view = await editor.webview(t("Current pack"));
    expect(await view.getByRole("row", { name: t("Next article") }).innerText()).toMatch(/0\.0%\s+100\.0%/);
    await editor.photograph("training");
    await view.getByRole("button", { name: t("Use the New Pack") }).click();
    await view.getByText(t("The new pack is in use.")).waitFor();
    // Keys that are pressed in a webview reach the workbench late.
    await editor.page.getByRole("tab", { name: "draft.judgment" }).click();
    await editor.runCommand("Citewright: Select Model Pack");
    await soon(() => editor.choice("cwpack").innerText()).toMatch(
      new RegExp(
        [t("in use"), t("judgments: {0}", "\\d+"), t("next article right: {0}%", "100.0")].join("[^]*"),
      ),
    );
    await editor.photograph("packs");
    await editor.page.keyboard.press("Escape");
    await editor.page.getByRole("tab", { name: "draft.judgment" }).click();
    await editor.page.waitForTimeout(1000);
    await editor.page.keyboard.press("Control+End");
    await editor.ime(">", "》");
    await top(editor).toContain(HABIT);
  });
});
