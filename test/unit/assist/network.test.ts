import { expect, it } from "vitest";
import { authorityFor } from "../../../server/src/assist/graph/authority";
import { hoverMarkdown } from "../../../server/src/lsp/hover";
import { Models } from "../../../server/src/predictors/models";
import { open, packFor } from "../../support/drafts";
import { example } from "../../support/examples.mjs";
import { openToy } from "../../support/toy-packs";

const CRIMINAL_LAW = "《中华人民共和国刑法》";
const names = (companions, isSeen) =>
  companions.filter(({ share }) => (share !== undefined) === isSeen).map(({ name }) => name);

async function companionsAt(marked, date, openWith = open) {
  const { assistant, draft, cursor } = openWith(marked, date);
  return (await assistant.hover(draft, cursor)).companions;
}

it("says in the hover what is often cited with an article, and how often", async () => {
  const { assistant, draft, cursor } = openToy(`被告人系累犯，依照${CRIMINAL_LAW}第七|十二条`);
  expect(hoverMarkdown(await assistant.hover(draft, cursor))).toMatch(
    /Often cited with: 刑法第七十三条[^;]* \(\\?>99\\?%\)/,
  );
});

it.each([
  ["2016-06-01", "合同法第二百零七条"],
  ["2027-01-01", "民法典第六百七十六条"],
])("names a companion by its number on %s", async (date, name) => {
  const law = date < "2021" ? "合同法》第二百零|六条" : "民法典》第六百七十|五条";
  expect(names(await companionsAt(`原告诉称……依照《中华人民共和国${law}`, date, openToy), true)).toContain(
    name,
  );
});

it("has only predictions for an article that no judgment cited", async () => {
  const companions = await companionsAt(
    "原告诉称……依照《中华人民共和国民法典》第一千二百|零六条",
    "2027-01-01",
  );
  expect([names(companions, true), names(companions, false).length > 0]).toEqual([[], true]);
});

it("offers no precedent from after the day of judgment", async () => {
  const years = async (date) =>
    (await companionsAt("原告は、民法７０|９条により請求する。", date)).flatMap(
      ({ name }) => /(\d{4})-\d\d-\d\d/.exec(name)?.[1] ?? [],
    );
  expect((await years("2027-01-01")).filter((year) => year > "1960")).not.toEqual([]);
  expect((await years("1960-01-01")).filter((year) => year >= "1960")).toEqual([]);
});

it("finds the article that a suspended sentence's basis lacks, and none that it has", () => {
  const { assistant, draft } = openToy(
    `${example("theft")}依照${CRIMINAL_LAW}第二百六十四条、第六十七条、第七十二条之规定`,
  );
  const missed = assistant.missedAuthorities(draft);
  expect(missed.slice(0, 5).map(({ citation }) => citation)).toContain(`${CRIMINAL_LAW}第七十三条`);
  expect(missed.filter(({ provision }) => ["264", "67", "72"].includes(provision?.article))).toEqual([]);
});

it("offers a tort what is cited with torts", () => {
  const { assistant, draft } = openToy(example("damages"));
  const missed = assistant.missedAuthorities(draft).map(({ name }) => name);
  expect(missed.slice(0, 4).sort()).toEqual(["民法４０４条", "民法４１９条", "民法７１０条", "民法７２２条"]);
});

it("offers a traffic accident no tax procedure, of which the default corpus is full", () => {
  const { assistant, draft } = open(example("damages"));
  const missed = assistant.missedAuthorities(draft).map(({ name }) => name);
  expect([missed.length > 0, missed.filter((name) => name.includes("税"))]).toEqual([true, []]);
});

it.each([
  ["a trial", example("shoplifting"), false],
  [
    "a few lines of one",
    "被告人は腕時計を窃取した。その所為は刑法235条に該当する。刑事訴訟法181条1項",
    false,
  ],
  ["a final appeal", "弁護人の上告趣意は、刑法235条の解釈の誤りをいう。刑事訴訟法181条1項", true],
])("offers 刑訴法405条 and 411条 only on final appeal: %s", (_, text, isOffered) => {
  const { assistant, draft } = open(text);
  const missed = assistant.missedAuthorities(draft).map(({ name }) => name);
  expect(missed.some((name) => /刑事訴訟法4(?:05|11)条/.test(name))).toBe(isOffered);
});

it.each([
  ["刑初", false],
  ["刑终", true],
])("offers 刑诉法 236 only on appeal: %s", (mark, isOffered) => {
  const { assistant, draft } = open(example("contract-fraud").replace("刑初", mark));
  const missed = assistant.missedAuthorities(draft).map(({ name }) => name);
  expect(missed.includes("刑事诉讼法第二百三十六条")).toBe(isOffered);
});

it("guesses no other subject's law from a loan's procedure alone", () => {
  const { assistant, draft } = open(
    "某县人民法院\n民事判决书\n原告王某与被告李某民间借贷纠纷一案。本院认为，被告应当返还借款。判决如下：\n被告返还原告借款五万元。\n" +
      "如果未按期履行，应当依照《中华人民共和国民事诉讼法》第二百六十四条规定，加倍支付迟延履行期间的债务利息。",
  );
  const laws = assistant.missedAuthorities(draft).map(({ provision }) => provision.law);
  expect([laws.length > 0, laws.filter((law) => !/民事诉讼|民法典|民间借贷/.test(law))]).toEqual([true, []]);
});

it("misses nothing in a draft that cites nothing", () => {
  const { assistant, draft } = open(example("theft"));
  expect(assistant.missedAuthorities(draft)).toEqual([]);
});

it("maps the draft's citations with their years and their neighbours", () => {
  const { assistant, draft } = open(example("damages"));
  const { nodes, cited } = assistant.lawMap(draft, { isWhole: true }).map;
  const tort = cited.map((node) => nodes[node]).find(({ provision }) => provision?.article === "709");
  expect(tort.years.reduce((sum, [, count]) => sum + count, 0)).toBeGreaterThan(50);
  expect(tort.neighbours.map(([node]) => nodes[node].name)).toContain("民法７１０条");
  expect(
    nodes.filter(({ neighbours, predicted }) => neighbours.some(([node]) => predicted.includes(node))),
  ).toEqual([]);
});

it.each([
  [`依照${CRIMINAL_LAW}第七十二条、|`, "第七十三条"],
  [`依照${CRIMINAL_LAW}|`, "第七十三条"],
  ["依照《中华人民共和国刑事诉讼法》第十五条、|", `${CRIMINAL_LAW}第七十三条`],
  [`依照${CRIMINAL_LAW}第七十二条。另见|`, `${CRIMINAL_LAW}第七十三条`],
])("inserts an authority at %s as %s", async (marked, text) => {
  const { assistant, draft, cursor } = open(marked);
  const authority = authorityFor(draft, "中华人民共和国刑法#73", new Models(packFor("cn")));
  expect((await assistant.insert(draft, cursor, authority)).edit).toEqual({
    start: cursor,
    end: cursor,
    text,
  });
});

it("keeps a pack's text from becoming a link in the hover", () => {
  const companions = [
    { name: "[x](command:evil)", caption: "<img>", share: 1 },
    { name: "![y](z)", caption: "" },
  ];
  expect(hoverMarkdown({ source: "", name: "", penalties: [], companions })).not.toMatch(/(?<!\\)[[<]/);
});
