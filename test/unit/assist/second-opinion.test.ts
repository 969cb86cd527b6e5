import { describe, expect, it } from "vitest";
import { hoverMarkdown } from "../../../server/src/lsp/hover";
import { open } from "../../support/drafts";
import { example } from "../../support/examples.mjs";

const FRAUD = example("contract-fraud");
const BRIBERY = example("bribery");
const OFFICIAL = BRIBERY.replace(
  /经审理查明：.*/,
  "经审理查明：2024年至2026年间，被告人沈某在担任某县交通运输局局长期间，利用主管公路建设的职务便利，为两名工程承包人在承揽项目、拨付工程款等方面谋取利益，先后多次非法收受二人所送现金共计人民币28万元。案发后，沈某向县纪委交代了上述事实，并退出全部赃款。",
);

function hoverOn(text, words) {
  const { assistant, draft } = open(text);
  return assistant.hover(draft, text.indexOf(words));
}

async function findings(text, date = undefined) {
  const { assistant, draft } = open(text, date);
  return (await assistant.check(draft)).map(({ rule, start, end }) => `${rule} ${text.slice(start, end)}`);
}

function predict(text) {
  const { assistant, draft } = open(text);
  return assistant.predict(draft);
}

describe("hovering", () => {
  it.each([
    [FRAUD, "第二百六十六条", "第二百二十四条 合同诈骗罪", "第二百二十四条 合同诈骗罪", /contract/],
    [
      BRIBERY,
      "第三百八十五条",
      "第一百六十三条 非国家工作人员受贿罪",
      "第一百六十三条 非国家工作人员受贿罪",
      /state functionary/,
    ],
    [
      OFFICIAL,
      "第三百八十五条",
      "第一百六十三条 非国家工作人员受贿罪",
      "第三百八十五条 受贿罪",
      /state functionary/,
    ],
  ])(
    "names the rival, what decides, and where the facts point: %#",
    async (text, cited, rival, favoured, element) => {
      const hover = await hoverOn(text, cited);
      expect(hover.rivals[0]).toMatchObject({ name: rival, decidingElement: expect.stringMatching(element) });
      expect(hover.favoured).toBe(favoured);
    },
  );

  it("tells neighbours in the graph apart by their words", async () => {
    const { rivals } = await hoverOn("依照《刑法》第二百一十三条", "第二百");
    expect(rivals.find(({ name }) => name.startsWith("第二百一十四条")).citedWords).toContain("相同");
  });

  it("gives no opinion without facts", async () => {
    const hover = await hoverOn("依照《刑法》第二百六十六条", "第二百");
    expect(hover.rivals.length).toBeGreaterThan(0);
    expect(hoverMarkdown(hover)).not.toMatch(/%|point/);
  });

  it("names Japanese rivals", async () => {
    expect((await hoverOn(example("shoplifting"), "235条")).rivals.map(({ name }) => name)).toContain(
      "254条 遺失物等横領",
    );
  });

  it("keeps a title from the draft as text", async () => {
    const markdown = hoverMarkdown(await hoverOn("依照《![x][y]_管理条例》第五条", "第五条"));
    expect(markdown).toBe("\\!\\[x\\]\\[y\\]\\_管理条例 **第五条**");
  });
});

describe("checking", () => {
  it.each([
    ["266 on a contract fraud", FRAUD, ["confusable-article 第二百六十六条"]],
    ["224 on a contract fraud", FRAUD.replace("二百六十六", "二百二十四"), []],
    ["both, as when the court weighs them", FRAUD.replace("第六十四条", "第二百二十四条"), []],
    [
      "266 cited twice",
      FRAUD.replace("本院认为，", "本院认为，按刑法第二百六十六条，"),
      ["confusable-article 第二百六十六条"],
    ],
    [
      "266 only in the prosecutor's words",
      FRAUD.replace(/本院认为.*/s, "公诉机关认为，应适用《刑法》第二百六十六条。"),
      [],
    ],
    ["385 on a company manager", BRIBERY, ["confusable-article 第三百八十五条第一款"]],
    ["385 on an official", OFFICIAL, []],
    ["an article past the end", "依照《刑法》第四百六十四条", ["no-such-article 第四百六十四条"]],
    ["a Japanese one", "これは刑法２６５条に当たる。", ["no-such-article ２６５条"]],
    [
      "an insertion that we lack",
      "依照《刑法》第二百六十四条之一",
      ["article-not-in-catalog 第二百六十四条之一"],
    ],
    ["a law that was once longer", "これは商法900条に当たる。", ["article-not-in-catalog 900条"]],
    ["an earlier version, so marked", "これは改正前の商法266条に当たる。", []],
  ])("%s", async (_, text, expected) => {
    expect(await findings(text)).toEqual(expected);
  });

  it("does not hold an old judgment to today's code", async () => {
    expect(await findings("よつて民訴四二〇条による。", "1960-01-01")).toEqual([]);
  });
});

describe("predicting", () => {
  it("reads the facts, not the charge that the draft names", async () => {
    const renamed = await predict(example("theft").replaceAll("盗窃罪", "抢劫罪"));
    expect(renamed).toEqual(await predict(example("theft")));
    expect([renamed.articles[0].article, renamed.charges[0].charge, renamed.abstention]).toEqual([
      "264",
      "盗窃罪",
      undefined,
    ]);
  });

  it.each([
    ["thin-facts", "被告人已经到案。"],
    ["civil", example("theft").replace("刑事判决书", "民事判决书")],
    ["no-model", example("shoplifting")],
  ])("abstains: %s", async (reason, text) => {
    expect((await predict(text)).abstention).toBe(reason);
  });
});
