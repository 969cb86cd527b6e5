import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Assistant } from "../../../server/src/assist/assistant";
import { applyEdits } from "../../../server/src/draft/rule";
import { Library } from "../../../server/src/law/library";
import { open, packFor } from "../../support/drafts";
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

describe("the appendix", () => {
  const pack = packFor("cn");
  const { catalog } = pack;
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
  const appended = (text) => applyEdits(text, [assistant.appendix(assistant.read(text)).edit ?? []].flat());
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
    .replace(/\$\d+/g, "")
    .replace(/\$\{\d+:([^}]*)\}/g, "$1");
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
