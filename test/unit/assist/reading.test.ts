import { describe, expect, it } from "vitest";
import { hoverMarkdown } from "../../../server/src/lsp/hover";
import { open } from "../../support/drafts";
import { example } from "../../support/examples.mjs";

const FRAUD = example("contract-fraud");

function hints(text, date = undefined) {
  const { assistant, draft } = open(text, date);
  return assistant
    .inlayHints(draft, { start: 0, end: text.length })
    .map(({ offset, text: hint }) => `${text.slice(offset - 3, offset)}:${hint}`);
}

async function hover(marked) {
  const { assistant, draft, cursor } = open(marked);
  return hoverMarkdown(await assistant.hover(draft, cursor)).replaceAll("\\", "");
}

describe("inlay hints", () => {
  it("show 226 for 266 at a glance", () => {
    expect(hints("依照《刑法》第二百二十六条、第六十七条第一款、第三款")).toEqual([
      "十六条:强迫交易罪",
      "第一款:自首、坦白",
    ]);
  });

  it("follow the day of judgment", () => {
    const text = "依照《刑事诉讼法》第一百九十五条";
    expect([hints(text, "2016-01-01"), hints(text, "2019-01-01")]).toEqual([
      ["十五条:一审判决的种类"],
      ["十五条:出示物证与宣读文书"],
    ]);
  });

  it("do not repeat a caption that the draft gives", () => {
    expect(hints("これは刑法235条（窃盗）及び246条に当たる。")).toEqual(["46条:詐欺"]);
  });
});

describe("hovers", () => {
  it.each([
    ["民法709条及び民法722条1項があるが、同|条2項による。", "同条2項 → 民法 **722条"],
    ["参照最高人民法院指导案例|3号", "最高人民法院 **指导案例3号 潘玉梅、陈宁受贿案**"],
    ["これは最判平成元年12月|14日刑集43巻13号841頁による。", "最高裁判所 **1989-12-14 刑集43巻13号841頁**"],
    [
      "依照《刑法》第二百|六十四条",
      "Penalties: public surveillance / detention / up to 3 years | 3–10 years | 10–15 years / life",
    ],
    ["これは民法附則|3条による。", "民法 **附則3条**"],
  ])("on %s", async (marked, expected) => {
    expect(await hover(marked)).toContain(expected);
  });
});

it("finds every reference to an article, 同条 included", () => {
  const { assistant, draft, cursor } = open("民法7|09条、同条1項、刑法709条及び民法七〇九条による。");
  expect(assistant.references(draft, cursor).map(({ start, end }) => draft.text.slice(start, end))).toEqual([
    "民法709条",
    "同条1項",
    "民法七〇九条",
  ]);
});

it("tables the authorities by law and number", () => {
  const { assistant, draft } = open(
    "民法722条、709条、刑法235条及び民法709条並びに最判平成元年12月14日による。",
  );
  expect(
    assistant
      .authorities(draft)
      .map(({ title, authorities }) => [
        title,
        ...authorities.map(({ name, places }) => `${name.slice(0, 10)} ×${places.length}`),
      ]),
  ).toEqual([
    ["民法", "709条 不法行為に ×2", "722条 損害賠償の ×1"],
    ["刑法", "235条 窃盗 ×1"],
    ["最高裁判所", "1989-12-14 ×1"],
  ]);
});

describe("the outline", () => {
  const names = (items) =>
    items.map(({ name, kind, detail, children }) =>
      children.length ? [name, names(children)] : kind === "person" ? `${name}: ${detail}` : name,
    );
  const outline = (text) => names(open(text).assistant.outline(open(text).draft));

  it("has the parties and each defendant's order", () => {
    expect(
      outline(`${FRAUD}被告人林某犯合同诈骗罪，判处有期徒刑三年，缓刑四年，并处罚金人民币五万元。`),
    ).toEqual([
      "Heading",
      ["Parties", ["东川市临江区人民检察院: 公诉机关", "林某: 被告人"]],
      "Facts",
      "Evidence",
      "Reasoning",
      "Legal basis",
      ["Orders", ["林某: 合同诈骗罪 · 3 years · suspended for 4 years · fine of 50,000"]],
    ]);
  });

  it("nests numbered headings", () => {
    expect(
      outline(
        "主文\n請求を棄却する。\n理由\n第１ 請求\n１ 主位的請求\n(1) 甲\n２ 予備的請求\n第２ 判断\n",
      ).slice(-2),
    ).toEqual([
      ["Claims", [["第１ 請求", [["１ 主位的請求", ["(1) 甲"]], "２ 予備的請求"]]]],
      ["Reasoning", ["第２ 判断"]],
    ]);
  });
});

describe("search with no library", () => {
  it.each([
    [FRAUD, "刑法264", "中华人民共和国刑法 264"],
    [FRAUD, "刑法 第一百三十三条之一", "中华人民共和国刑法 133-1"],
    [FRAUD, "《中华人民共和国刑法》第一百三十三条之一第一款第（二）项", "中华人民共和国刑法 133-1"],
    [FRAUD, "民诉法171条第1款", "中华人民共和国民事诉讼法 171"],
    [example("damages"), "刑法２５条１項２号", "刑法 25"],
    [FRAUD, "合同诈骗", "中华人民共和国刑法 224"],
    [FRAUD, "民诉法 缺席", "中华人民共和国民事诉讼法 147"],
    [example("damages"), "７０９", "民法 709"],
    [example("damages"), "刑法 電子計算機 詐欺", "刑法 246-2"],
  ])("%# finds by number and caption", async (text, query, expected) => {
    const { assistant, draft } = open(text);
    const [{ law, article }] = await assistant.search(draft, query);
    expect(`${law} ${article}`).toBe(expected);
  });
});
