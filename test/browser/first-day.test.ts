// A new user's first two judgments, by keyboard alone, from the skeleton to the Word file.
import { join } from "node:path";
import { expect, it } from "vitest";
import { citewright } from "../support/cli";
import { example } from "../support/examples.mjs";
import { scratchFolder } from "../support/scratch";
import { t } from "./language";
import { useWorkbench } from "./workbench";

const workbench = useWorkbench();
const soon = (read) => expect.poll(read, { timeout: 20_000 });

async function fillIn(country, blanks) {
  const editor = await workbench.open(example("theft"));
  await editor.runCommand("Citewright: New Judgment");
  await editor.page
    .locator(".quick-input-list .monaco-list-row", {
      hasText: new RegExp(`${t("Criminal, first instance")}\\s*${t(country)}`),
    })
    .click();
  await editor.page.getByRole("tab", { name: /Untitled|人民法院|令和/ }).waitFor();
  await editor.page.locator(".snippet-placeholder").first().waitFor({ state: "attached" });
  for (const words of blanks) {
    await editor.ime("a", words);
    await editor.page.keyboard.press("Tab");
  }
  return editor;
}

async function acceptGhostText({ page }) {
  await page.locator(".ghost-text-decoration, .ghost-text").first().waitFor({ state: "attached" });
  await page.keyboard.press("Tab");
}

async function exported(editor) {
  const path = join(scratchFolder(), "judgment.docx");
  await editor.runCommand("Citewright: Export to Word");
  await soon(() => editor.page.locator(".quick-input-box input").inputValue()).toMatch(/号\.docx$/);
  await editor.typePath(path);
  await soon(editor.notifications).toContainEqual(expect.stringContaining(t("Saved {0}", "judgment.docx")));
  return {
    text: citewright(["convert", path]).stdout,
    findings: citewright(["check", "--json", path]).lines[0].findings,
  };
}

it("drafts a Chinese conviction", async () => {
  const editor = await fillIn("China", [
    ...[
      "东川市临江区人民法院",
      "2026",
      "东0102",
      "31",
      "东川市临江区人民检察院",
      "何某",
      "男，无业",
      "2026年10月15日",
      "2026年10月29日",
      "周某，东川律师事务所律师",
    ],
    ...["盗窃罪", "被告人何某盗走他人电动自行车一辆，价值人民币3200元", "对指控无异议"],
    "2026年10月9日凌晨，被告人何某趁无人之机撬开车锁，将被害人停放在车棚的电动自行车盗走，价值人民币3200元。何某后主动投案",
    ...[
      "被害人陈述、监控录像",
      "以非法占有为目的，秘密窃取他人财物，数额较大",
      "何某自动投案并如实供述，系自首，可以从轻处罚",
    ],
    ...[
      "有期徒刑六个月，并处罚金人民币一千元",
      "东川市中级人民法院",
      "王某",
      "李某",
      "人民陪审员",
      "赵某",
      "二〇二六年十二月十八日",
      "孙某",
    ],
  ]);
  await editor.ime("yizhao", "依照");
  await acceptGhostText(editor);
  const { text, findings } = await exported(editor);
  expect(text).toMatch(
    /从轻处罚。依照《中华人民共和国刑法》第二百六十四条、.*第六十七条第一款.*判决如下：\n被告人何某犯盗窃罪/,
  );
  expect(findings).toEqual([]);
});

it("drafts a Japanese conviction", async () => {
  const editor = await fillIn("Japan", [
    ...[
      "８",
      "１２",
      "窃盗",
      "甲野一郎",
      "平成２年４月５日生、会社員、東川市在住",
      "拘禁刑１年",
      "この裁判が確定した日から３年間その刑の執行を猶予する。",
    ],
    ...[
      "令和８年５月３日",
      "東川市内の店舗",
      "同店店長が管理する腕時計１個を窃取した",
      "被告人の公判供述",
      "被害は弁償されている。",
      "乙川",
      "丙山",
      "拘禁刑１年",
    ],
    ...["令和８年１０月２日", "東川地方裁判所刑事部", "甲"],
  ]);
  await acceptGhostText(editor);
  const { text, findings } = await exported(editor);
  expect(text).toMatch(/法令の適用）\n.*刑法２３５条[^]*刑法２５条/);
  expect(findings).toEqual([]);
});
