import { describe, expect, it } from "vitest";
import { Assistant } from "../../../server/src/assist/assistant";
import { Models } from "../../../server/src/predictors/models";
import { factsOf } from "../../../server/src/predictors/outcome/facts";
import { termRange } from "../../../server/src/predictors/outcome/term-range";
import { Library } from "../../../server/src/law/library";
import { hoverMarkdown } from "../../../server/src/lsp/hover";
import { open as openDefault } from "../../support/drafts";
import { example } from "../../support/examples.mjs";
import { openPredicting as open, predictingPack } from "../../support/toy-packs";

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
      const { comparison } = await hoverOn(text, cited);
      expect(comparison.sides[1]).toMatchObject({
        name: rival,
        decidingElement: expect.stringMatching(element),
      });
      expect(comparison.favoured).toBe(favoured);
    },
  );

  it("tells neighbours in the graph apart by their words", async () => {
    // The graph is made of the statutes' wording, which only the default pack was given. No training changes it.
    const { assistant, draft, cursor } = openDefault("依照《刑法》第二|百一十三条");
    const [cited, ...rivals] = (await assistant.hover(draft, cursor)).comparison.sides;
    expect(rivals.map(({ name }) => name)).toContainEqual(expect.stringMatching(/^第二百一十四条/));
    expect(cited.wording[0].text).toContain("相同");
  });

  it("answers on a charge too, with the phrases of the facts that decide it", async () => {
    const hover = await hoverOn(FRAUD, "骗罪。林某");
    expect([FRAUD.slice(hover.start, hover.end), hover.name]).toEqual(["诈骗罪", "第二百六十六条 诈骗罪"]);
    expect(hover.comparison.sides[1].phrases).toEqual([
      expect.stringContaining("合同"),
      expect.stringContaining("合同"),
    ]);
  });

  it("tells apart two charges of one article", async () => {
    const { sides } = (await hoverOn("本院认为，被告人的行为已构成赌博罪。", "赌博")).comparison;
    expect(sides.map(({ name }) => name)).toEqual(["第三百零三条 赌博罪", "第三百零三条 开设赌场罪"]);
  });

  it("sets the library's wordings side by side, with their differences marked", async () => {
    const pack = predictingPack("cn");
    const { catalog } = pack;
    const law = "中华人民共和国刑法";
    const { entry } = catalog.versions(law).at(-1);
    const texts = { 385: "虚构的官员收受财物的", 163: "虚构的职员收受财物的" };
    const articles = Object.entries(texts).map(([number, text]) => ({
      number,
      caption: "",
      heading: "",
      paragraphs: [{ text, items: [] }],
    }));
    const assistant = new Assistant(
      pack,
      new Library([{ title: law, versions: [{ ...entry, file: "code" }] }], () => ({ articles })),
    );
    const markdown = hoverMarkdown(await assistant.hover(assistant.read("依照《刑法》第三百八十五条"), 8));
    expect(markdown).toContain("| 虚构的**官员**收受财物的 | 虚构的**职员**收受财物的 |");
  });

  it("gives no opinion without facts", async () => {
    const hover = await hoverOn("依照《刑法》第二百六十六条", "第二百");
    expect(hover.comparison.sides.length).toBeGreaterThan(1);
    expect(hoverMarkdown(hover)).not.toMatch(/· \S*%|point/);
  });

  it("names Japanese rivals", async () => {
    expect(
      (await hoverOn(example("shoplifting"), "235条")).comparison.sides.map(({ name }) => name),
    ).toContain("254条 遺失物等横領");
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

  it("gives each defendant and each count a prediction of its own", async () => {
    const theft = /经审理查明：(.*?3200元。)/.exec(example("theft"))[1];
    const drink =
      "2026年11月2日22时许，被告人何某酒后驾驶小型轿车行驶至本区滨江路时被民警查获。经鉴定，其血液中乙醇含量为186mg/100ml，属醉酒驾驶机动车。";
    const fence =
      "被告人许某明知该电动自行车是他人犯罪所得的赃物，仍以明显低于市场价格的600元予以收购，后又转手倒卖给他人，从中获利。";
    const { assistant, draft } = open(`经审理查明：${theft}${drink}${fence}`);
    const opinions = await assistant.opinions(draft);
    expect(
      opinions.map(({ name, counts }) => [name, counts.map(({ articles }) => articles[0].article).sort()]),
    ).toEqual([
      ["何某", ["133-1", "264"]],
      ["许某", ["312"]],
    ]);
  });

  it.each(["basic", "distinct"])(
    "shades words whose removal costs the charge more than that of others: %s encoder",
    async (encoder) => {
      const { assistant, draft } = open(FRAUD);
      const [{ facts, offences }] = (await assistant.opinions(draft))[0].counts;
      const words = await assistant.decidingWords(facts, offences[0], encoder);
      expect(words.map(({ start, end }) => FRAUD.slice(start, end))).toContain("合同");
      const oddsWithout = async (spans) => {
        const rest = FRAUD.split("").filter(
          (_, at) => !spans.some(({ start, end }) => start <= at && at < end),
        );
        const { p } = (await predict(rest.join(""))).charges.find(
          ({ charge }) => charge === offences[0].charge,
        );
        return p / (1 - p);
      };
      const beside = words.map(({ start, end }) => ({ start: start + 7, end: end + 7 }));
      expect(await oddsWithout(words)).toBeLessThan((await oddsWithout(beside)) / 5);
    },
  );

  it("gives no weight to a term above the offence's maximum", async () => {
    const { articles, terms } = await predict(
      "被告人醉酒后驾驶小型轿车在道路上行驶，被执勤民警当场查获。经鉴定，其血液中乙醇含量为260mg/100ml，属醉酒驾驶机动车。",
    );
    expect(articles[0].article).toBe("133-1");
    expect(terms.filter((term) => term.class < 9).reduce((sum, { p }) => sum + p, 0)).toBeLessThan(0.02);
  });

  it("draws the likely term against the statute's bands", () => {
    const terms = [0, 0, 0, 0, 0.05, 0.45, 0.3, 0.2, 0, 0, 0].map((p, term) => ({ class: term, p }));
    const { likely, bands } = termRange(terms, { bands: [{ kinds: ["imprisonment"], months: [36, 120] }] });
    expect(likely).toMatchObject({
      label: "13–36 months",
      from: expect.closeTo(4 / 11),
      to: expect.closeTo(6 / 11),
    });
    expect(bands).toEqual([
      { label: "3–10 years", from: expect.closeTo(6 / 11), to: expect.closeTo(9 / 11) },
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

it.each([FRAUD, BRIBERY, OFFICIAL, example("theft")])(
  "knows without the network how likely an offence can be at most (%#)",
  async (text) => {
    const facts = factsOf(open(text).draft).text;
    const { predictor } = await new Models(predictingPack("cn")).predictorClient();
    const { offences, articles } = predictor.predict(facts);
    for (const contenders of [offences, articles]) {
      const ceilings = predictor.ceilings(facts, contenders);
      expect(contenders.filter(({ p }, index) => p > ceilings[index])).toEqual([]);
      expect(ceilings.at(-1)).toBeLessThan(0.5);
    }
  },
);
