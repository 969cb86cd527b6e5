import { describe, expect, it } from "vitest";
import { applyEdits } from "../../../server/src/draft/rule";
import { openToy as open } from "../../support/toy-packs";
import { example } from "../../support/examples.mjs";

const CODE = "《中华人民共和国刑法》";
const PROCEDURE = "《中华人民共和国刑事诉讼法》";
const PROBATION = { citation: `${CODE}第七十三条`, provision: { law: "中华人民共和国刑法", article: "73" } };
const japanese = (law, article) => ({ citation: `${law}${article}条`, provision: { law, article } });
const PRECEDENT = { citation: "最高裁昭和39年5月27日大法廷判決・民集18巻4号676頁" };

/** The text after the insertion, or what is said against it. */
async function insert(marked, authority, isSource = false) {
  const { assistant, draft, cursor } = open(marked);
  const { edit, objection, refusal } = await assistant.insert(draft, cursor, authority, isSource);
  return refusal ?? objection ?? applyEdits(draft.text, [edit]);
}

describe("a Chinese citation", () => {
  it.each([
    ["依照|之规定", `依照${CODE}第七十三条之规定`],
    [`依照${CODE}第七十二条|之规定`, `依照${CODE}第七十二条、第七十三条之规定`],
    [`依照${CODE}第七十|二条第一款之规定`, `依照${CODE}第七十二条第一款、第七十三条之规定`],
    [`依照《中华人民|共和国刑法》第七十二条`, `依照${CODE}第七十二条、第七十三条`],
    [`依照|${CODE}第七十六条`, `依照${CODE}第七十三条、第七十六条`],
    [`依照|${PROCEDURE}第十五条`, `依照${CODE}第七十三条、${PROCEDURE}第十五条`],
    [`依照${CODE}第七十二条、|第七十六条`, `依照${CODE}第七十二条、第七十三条、第七十六条`],
    [`依照${CODE}第七十二条第一款|、第三款之规定`, `依照${CODE}第七十二条第一款、第三款、第七十三条之规定`],
    [`依照${CODE}第五十二|、五十三条`, `依照${CODE}第五十二、五十三条、第七十三条`],
    [`依照${CODE}第五十二条|至第五十三条`, `依照${CODE}第五十二条至第五十三条、第七十三条`],
    [`依照${CODE}第七十二条|（缓刑）之规定`, `依照${CODE}第七十二条（缓刑）、第七十三条之规定`],
    [`依照${CODE}第七十二条之规定|，`, `依照${CODE}第七十二条、第七十三条之规定，`],
    [`依照${PROCEDURE}第十五条|、第二百零一条`, `依照${PROCEDURE}第十五条、第二百零一条、${CODE}第七十三条`],
    [
      "本院认为，被告|人可以宣告缓刑，不致再危害社会。",
      `本院认为，被告人可以宣告缓刑（${CODE}第七十三条），不致再危害社会。`,
    ],
    ["本院认为，其供称“我愿|意退赔”，属实。", `本院认为，其供称“我愿意退赔”（${CODE}第七十三条），属实。`],
    ["本院认为，《借款|合同》。", `本院认为，《借款合同》（${CODE}第七十三条）。`],
    ["本院认为，金额为3,|000元。", `本院认为，金额为3,000元（${CODE}第七十三条）。`],
  ])("%s", async (marked, expected) => expect(await insert(marked, PROBATION)).toBe(expected));
});

describe("a Japanese citation", () => {
  it.each([
    ["責任を負う（民法７０９条|）。", "責任を負う（民法７０９条、７１０条）。"],
    ["責任を負う（民法７０９条）|。", "責任を負う（民法７０９条、７１０条）。"],
    ["責任を負う（民法７０|９条）。", "責任を負う（民法７０９条、７１０条）。"],
    ["責任を負う（|民法７１５条）。", "責任を負う（民法７１０条、７１５条）。"],
    ["被告は，|により，責任を負う。", "被告は，民法710条により，責任を負う。"],
    ["被告は、民法|", "被告は、民法710条"],
    ["その行為は刑法２３５|条に当たる。", "その行為は刑法２３５条、民法７１０条に当たる。"],
    ["民法770条1項|各号による。", "民法770条1項各号、710条による。"],
    ["これは改正前の|民法724条による。", "これは改正前の民法724条、民法710条による。"],
    ["根拠は民法709条|\n（結論）\nよって", "根拠は民法709条、710条\n（結論）\nよって"],
    ["根拠は民法709条\n|\nイ　次に", "根拠は民法709条\n民法710条\nイ　次に"],
    ["被告は責|任を負う。", "被告は責任を負う（民法710条）。"],
    ["責任を負うこと|については争いがない。", "責任を負うことについては争いがない（民法710条）。"],
    ["賠償すべきもの|については争いがない。", "賠償すべきものについては争いがない（民法710条）。"],
  ])("%s", async (marked, expected) => expect(await insert(marked, japanese("民法", "710"))).toBe(expected));

  it("goes after a precedent, as a precedent goes after a provision", async () => {
    const cited = "である（最高裁平成7年7月5日大法|廷決定）。";
    expect(await insert(cited, japanese("民法", "900"))).toBe(
      "である（最高裁平成7年7月5日大法廷決定、民法900条）。",
    );
    expect(await insert("である（憲法14条|）。", PRECEDENT)).toBe(
      `である（憲法14条、${PRECEDENT.citation}）。`,
    );
  });

  it("is the source of a sentence that has no full stop yet", async () => {
    expect(await insert("被告は責任を負う|", japanese("民法", "709"), true)).toBe(
      "被告は責任を負う（民法709条）",
    );
  });
});

it.each([
  [
    "民法709条|により責任を負い、同法710条も適用される。",
    japanese("商法", "512"),
    "change what 同法710条 refers to",
  ],
  ["責任を負う（民法709条|、710条）。", japanese("民法", "710"), "民法710条 is already cited here"],
  [
    `${example("theft")}依照|`,
    { citation: "", provision: { law: "中华人民共和国合同法", article: "107" } },
    "repealed",
  ],
])("says why not: %#", async (marked, authority, reason) =>
  expect(await insert(marked, authority)).toContain(reason),
);

describe("a completion", () => {
  function accept(marked, wanted, isAskedFor = false) {
    const { assistant, draft, cursor } = open(marked);
    const { edit } = assistant
      .complete(draft, cursor, isAskedFor)
      .items.find(({ text }) => wanted.test(text));
    return applyEdits(draft.text, [edit]);
  }

  it.each([
    ["保護観察は刑法25|条1項による。", /25条の2/, "保護観察は刑法25条の2第1項による。"],
    ["依照《刑法》盗窃|第六十四条", /二百六十四/, "依照《刑法》第二百六十四条、第六十四条"],
  ])("does not run into what follows: %s", (marked, wanted, expected) =>
    expect(accept(marked, wanted)).toBe(expected),
  );

  it("that is asked for inside a citation goes after it", () => {
    const marked = `${example("theft")}依照${CODE}第二百六十四条第|一款之规定`;
    expect(accept(marked, /刑法》第六十七条/, true)).toMatch(/第二百六十四条第一款、第六十七条之规定$/);
  });
});

describe("ghost text", () => {
  const propose = (marked) => {
    const { assistant, draft, cursor } = open(marked);
    return assistant.proposeBasis(draft, cursor);
  };
  const SUPERVISED = example("shoplifting")
    .replace("猶予する。", "猶予する。\n被告人をその猶予の期間中保護観察に付する。")
    .replace(/\s被告人の判示所為.*/s, "|");

  it.each([
    ["half-width", SUPERVISED, "刑法25条の2第1項"],
    [
      "full-width",
      SUPERVISED.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]),
      "刑法２５条の２第１項",
    ],
  ])("writes 第 between a branch and its paragraph, in %s digits", async (_, marked, expected) =>
    expect(await propose(marked)).toContain(expected),
  );

  it.each([
    ["\n判决如下：\n免予刑事处罚。", /之规定，$/],
    ["\n之规定，判决如下：\n免予刑事处罚。", /[条款项]$/],
  ])("does not repeat %j", async (rest, ending) =>
    expect(await propose(`${example("theft")}依照|${rest}`)).toMatch(ending),
  );

  it.each([
    `${example("theft")}依照|\n${CODE}第二百六十四条之规定，判决如下：`,
    example("shoplifting").replace("（法令の適用）\n", "（法令の適用）\n|\n"),
  ])("is not offered for a basis that is already there: %#", async (marked) =>
    expect(await propose(marked)).toBeUndefined(),
  );
});
