import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Assistant } from "../../../server/src/assist/assistant";
import { applyEdits } from "../../../server/src/draft/rule";
import { Library } from "../../../server/src/law/library";
import { assistantFor, open } from "../../support/drafts";
import { example } from "../../support/examples.mjs";

describe("formatting", () => {
  function format(text) {
    const { assistant, draft } = open(text);
    return applyEdits(text, assistant.format(draft));
  }
  const clause = (citations) => `本院认为，按刑法第5条。依照${citations}之规定，判决如下：\n按刑法第6条。`;
  const tidy = (citations) => clause(citations).replace("第5条", "第五条").replace("第6条", "第六条");

  it.each([
    ["《刑法》第264条、第６７条第3款", "《刑法》第二百六十四条、第六十七条第三款"],
    ["《刑法》第263条第(一)项", "《刑法》第二百六十三条第（一）项"],
    [
      "《刑事诉讼法》第15条，《刑法》第133条之一、第67条",
      "《刑法》第一百三十三条之一、第六十七条，《刑事诉讼法》第十五条",
    ],
    [
      "《最高人民法院关于适用<中华人民共和国刑事诉讼法>的解释》第1条和《刑事诉讼法》第15条",
      "《刑事诉讼法》第十五条和《最高人民法院关于适用〈中华人民共和国刑事诉讼法〉的解释》第一条",
    ],
    ["《刑事诉讼法》第15条，并参照《刑法》第64条", "《刑事诉讼法》第十五条，并参照《刑法》第六十四条"],
  ])("%s", (before, after) => {
    expect(format(clause(before))).toBe(tidy(after));
    expect(format(tidy(after))).toBe(tidy(after));
  });

  it("leaves quotations, amounts and contracts alone", () => {
    const text = "本院认为，合同第3条约定：“按《民法典》第577条赔偿500元。”";
    expect(format(text)).toBe(text);
  });

  it("writes Japanese numbers as most of the draft does", () => {
    expect(format("民法７０９条、７１５条１項及び民法722条2項により、3万円を支払う。")).toBe(
      "民法７０９条、７１５条１項及び民法７２２条２項により、3万円を支払う。",
    );
  });
});

describe("the term", () => {
  function workOut(custody, penalty = "有期徒刑九个月") {
    const text = `某法院\n刑事判决书\n被告人罗某，男。${custody}\n本院认为，有罪。判决如下：\n被告人罗某犯盗窃罪，判处${penalty}，并处罚金三千元。\n如不服本判决，可以上诉。`;
    const { draft } = open(text, "2027-01-10");
    return draft.jurisdiction.chores.workOutTerms(draft)[0];
  }

  it.each([
    ["因本案于2026年11月3日被刑事拘留，同月17日被逮捕。", "2026年11月3日起至2027年8月2日止"],
    [
      "2020年1月5日被刑事拘留，被判处有期徒刑一年，2021年1月4日刑满释放。因本案于2026年5月31日被羁押。",
      "2026年5月31日起至2027年2月28日止",
    ],
    // Ten days are credited.
    ["2026年3月1日被刑事拘留，同月10日被取保候审，同年11月3日被逮捕。", "2026年11月3日起至2027年7月23日止"],
    ["2026年3月1日被刑事拘留，同月10日被取保候审。", "2027年1月10日起至2027年9月29日止"],
    // Twenty days at half.
    ["2026年10月14日被指定居所监视居住，同年11月3日被逮捕。", "2026年11月3日起至2027年7月23日止"],
    ["", "2027年1月10日起至2027年10月9日止"],
  ])("%s", (custody, days) => expect(workOut(custody).insertion.text).toContain(days));

  it("counts a day in custody as two of 管制, and shows its working", () => {
    const { steps, insertion } = workOut("2026年3月1日被刑事拘留，同月10日被取保候审。", "管制一年");
    expect(steps).toContain("2026-03-01 to 2026-03-10: 10 days, which count as 20.");
    expect(insertion.text).toContain("折抵刑期二日，即自2027年1月10日起至2027年12月20日止");
  });

  it("inserts nothing for a suspended sentence", () => {
    expect(workOut("2026年11月3日被刑事拘留。", "有期徒刑九个月，缓刑一年").insertion).toBeUndefined();
  });

  it("goes through a Japanese range in the order of 刑法72条", () => {
    const text = `${example("shoplifting").replace("窃盗被告", "強盗、窃盗被告")}刑法66条、45条、56条1項、57条を適用する。`;
    const { draft } = open(text);
    expect(draft.jurisdiction.chores.workOutTerms(draft)[0].steps).toEqual([
      "強盗 (刑法 236): 5 years to 20 years",
      "再犯加重 (刑法 57): 5 years to 30 years",
      "併合罪加重 (刑法 47): 5 years to 30 years",
      "酌量減軽 (刑法 66): 30 months to 15 years",
    ]);
  });
});

describe("the appendix", () => {
  const { pack, catalog } = assistantFor("cn");
  const law = "中华人民共和国刑法";
  const { entry } = catalog.versions(law).at(-1);
  const articles = ["264", "67"].map((number) => ({
    number,
    caption: "",
    heading: "",
    paragraphs: [{ text: `虚构的条文${number}。`, items: [] }],
  }));
  const assistant = new Assistant(
    pack,
    new Library([{ title: law, versions: [{ ...entry, file: "code" }] }], () => ({ articles })),
  );
  const draftOf = (citations) =>
    `本院认为，有罪。依照《刑法》${citations}之规定，判决如下：\n免予刑事处罚。\n`;
  const appended = (text) => applyEdits(text, [assistant.appendix(assistant.read(text)).edit]);
  const findings = (text) => assistant.check(assistant.read(text));

  it("is added once, and is kept in step", async () => {
    const first = appended(draftOf("第二百六十四条"));
    expect(first).toBe(
      `${draftOf("第二百六十四条")}\n附：相关法律条文\n《中华人民共和国刑法》\n第二百六十四条　虚构的条文264。\n`,
    );
    expect([appended(first), await findings(first)]).toEqual([first, []]);

    const edited = `${first.replace("之规定", "、第六十七条之规定")}\n附件：退赔清单\n`;
    const [{ rule, suggestion }] = await findings(edited);
    expect([rule, applyEdits(edited, [suggestion])]).toEqual([
      "stale-appendix",
      expect.stringMatching(/264。\n第六十七条\s虚构的条文67。\n\n附件：退赔清单\n$/),
    ]);
  });

  it("names what the library lacks", () => {
    expect(assistant.appendix(assistant.read(draftOf("第二百六十四条、第六十四条"))).lacking).toEqual([
      "《中华人民共和国刑法》第六十四条",
    ]);
  });
});

it.each(readdirSync("skeletons"))("the skeleton %s reads as its kind, and draws no finding", async (name) => {
  const text = readFileSync(`skeletons/${name}`, "utf8")
    .replaceAll("${CURRENT_YEAR}", "2027")
    .replace(/\$\{\d+:([^}]*)\}|\$\d+/g, "$1");
  const { assistant, draft } = open(text);
  expect([name.startsWith(`${draft.jurisdiction.id}-${draft.kind}`), await assistant.check(draft)]).toEqual([
    true,
    [],
  ]);
});

it.each([
  ["slips", ["typo", "missing-ground", "wrong-offence-article", "dropped-unit", "term-ends-late"]],
  ["ayamari", ["above-maximum", "imprisonment-name", "typo", "impossible-date", "no-such-paragraph"]],
])("the example %s shows its rules", async (name, rules) => {
  const { assistant, draft } = open(example(name));
  expect((await assistant.check(draft)).map(({ rule }) => rule)).toEqual(rules);
});
