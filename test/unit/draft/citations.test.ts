import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assistantFor, open } from "../../support/drafts";
import { parseJsonLines } from "../../support/examples.mjs";

/** Citations as "law article.paragraph.item", and precedents as "court date". */
function read(text) {
  const { citations, precedents } = open(text).draft;
  return [
    ...citations.map(({ law, article, paragraph, item }) =>
      `${law.replace(/^中华人民共和国/, "")} ${[article, paragraph, item].join(".")}`.replace(/\.+$/, ""),
    ),
    ...precedents.map(({ court, date }) => `${court} ${date}`),
  ];
}

describe("the model-labelled hard cases", () => {
  it.each(parseJsonLines(readFileSync("test/fixtures/citation-cases.jsonl", "utf8")))(
    "$id: $why",
    ({ text, expected }) => {
      const { citations, precedents } = open(text).draft;
      expect([
        ...citations.map(({ law, article, paragraph, item }) => ({ law, article, paragraph, item })),
        ...precedents.map(({ court, date }) => ({ court, date })),
      ]).toEqual(expected);
    },
  );
});

describe("citations", () => {
  it.each([
    ["a range of articles", "依照《刑法》第五十二条至第五十四条", ["刑法 52", "刑法 53", "刑法 54"]],
    ["an absurd range keeps only its ends", "依照《刑法》第一条至第九千条", ["刑法 1", "刑法 9000"]],
    ["a list of items", "依照《刑法》第二百六十三条第（一）、（四）项", ["刑法 263..1", "刑法 263..4"]],
    ["该法 after a bare mention", "《民法典》已经施行，该法第七条规定", ["民法典 7"]],
    ["Markdown emphasis", "依照**《刑法》**第*二百六十四*条", ["刑法 264"]],
    ["a company's own rules", "依照《某某公司考勤管理规定》第五条", []],
    ["a law outside the catalog", "依照《东川市物业管理条例》第五条", ["东川市物业管理条例 5"]],
    [
      "a parenthesis does not capture 同法",
      "民法709条（刑法235条参照）及び同法710条による。",
      ["民法 709", "刑法 235", "民法 710"],
    ],
    [
      "同法 after 同法施行令 is the Act",
      "所得税法36条、同法施行令30条、同法37条による。",
      ["所得税法 36", "所得税法施行令 30", "所得税法 37"],
    ],
    [
      "a declared 法, but not 方法",
      "国税通則法（以下「法」という。）の法65条と、計算方法3条による。",
      ["国税通則法 65"],
    ],
    ["a foreign code", "ドイツ民法823条を参照する。", []],
    ["の一部 is no branch", "刑法一四条の一部である。", ["刑法 14"]],
    ["a page mark inside", "これは刑法２\n- 3 -\n\f３５条に当たる。", ["刑法 235"]],
    ["Kangxi radicals from a PDF", "これは刑法⼆⼗条に当たる。", ["刑法 20"]],
    ["a lower court", "東京高判平成9年3月4日を参照する。", ["東京高等裁判所 1997-03-04"]],
    ["the judgment's own heading", "令和2年3月12日 第一小法廷判決\n主文\n本件を棄却する。", []],
  ])("%s", (_, text, expected) => {
    expect(read(text)).toEqual(expected);
  });

  it("spans the text as the user has it", () => {
    const text = "𠮷某は、\r\n刑法 ２３５\r\n条、６０条に当たる。";
    const spans = open(text).draft.citations.map(({ start, end }) => text.slice(start, end));
    expect(spans).toEqual(["刑法 ２３５\r\n条", "６０条"]);
  });
});

describe.each(["cn", "jp"])("reading any %s text", (id) => {
  const pieces =
    "《 》 （ ） 第 条 款 项 項 号 之一 の2 同法 同条 刑法 民法 二 十 ３ 5 、 。 至 ないし 𠮷 本院认为 判决如下 依照 审判员 附 法律 主文 \n \r\n".split(
      " ",
    );
  const texts = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));

  it("gives spans inside the text, and sections that cover it", () => {
    const property = fc.property(texts, (text) => {
      const { citations, sections } = assistantFor(id).read(text);
      for (const { start, numberStart, end } of citations) {
        expect([0, start, numberStart, end, text.length]).toEqual(
          [0, start, numberStart, end, text.length].sort((a, b) => a - b),
        );
      }
      expect(sections.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it("completes only round the cursor", () => {
    const property = fc.property(texts, texts, (before, after) => {
      const assistant = assistantFor(id);
      const { start, end } = assistant.complete(assistant.read(before + after), before.length) ?? {
        start: 0,
        end: Infinity,
      };
      expect(start >= 0 && start <= before.length && end >= before.length).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
