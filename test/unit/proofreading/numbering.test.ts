import { describe, expect, it, onTestFinished } from "vitest";
import { open } from "../../support/drafts";
import { changed, correctDraft, foundBy } from "../../support/findings";
import { startServer } from "../../support/language-client.mjs";

const RULES = ["misnumbered-item", "broken-reference", "missing-attachment"];

const LEASE = `令和８年１２月１０日判決言渡
令和８年（ワ）第８号　建物明渡等請求事件
主文
１　被告は、原告に対し、別紙物件目録記載の建物を明け渡せ。
２　訴訟費用は被告の負担とする。
３　この判決は、第１項に限り、仮に執行することができる。
事実及び理由
第１　請求
　主文第１項と同旨
第２　事案の概要
１　前提事実
⑴　賃貸借契約
ア　原告は、被告に建物を貸した。
イ　被告は、敷金２０万円を差し入れた。
⑵　被告は、未払賃料のうち８万円を支払った。
⑶　原告は、契約を解除した。その効力は後記第３の１で判断する。
２　争点
⑴　解除の効力
⑵　未払賃料の額
３　当事者の主張
（原告の主張）
⑴　催告をした。
⑵　信頼関係は破壊された。
（被告の主張）
⑴　催告はなかった。
第３　当裁判所の判断
１　争点⑴（解除の効力）について
　前提事実⑴ア及びイによれば、契約は成立している。上記２名の間に争いはない。
２　争点⑵（未払賃料の額）について
⑴　賃料は合計４０万円である。
⑵　上記⑴の額から前記第２の１⑵の弁済金８万円を控除する。
⑶　よって、主文のとおり判決する。
青葉地方裁判所
裁判官　乙川花子
（別紙）
物件目録
所在　青葉市
`;
const GUARANTEE = changed(correctDraft("c01"), "对上述债务", "对上述第一项债务").replace(
  "律师费双方没有约定",
  "关于第3项诉讼请求，律师费双方没有约定",
);
const UNLICENSED = correctDraft("jp-unlicensed");

it.each([
  ["a lease", LEASE],
  ["a guarantee", GUARANTEE],
  ["a reference that is wrapped before its number", changed(LEASE, "前記第２の１⑵の", "前記第２の１\n⑵の")],
  ["a heading that is run into the line before", changed(LEASE, "。\n⑵　被告は、未払", "。⑵　被告は、未払")],
  [
    "headings that are wrapped before the number of their issue",
    LEASE.replace("２　争点\n⑴　解除の効力\n⑵　未払賃料の額\n３", "２").replaceAll(/争点(?=.（)/g, "争点\n") +
      "争点⑴の資料",
  ],
  ["a formula that is wrapped", changed(LEASE, "円である。\n⑵", "円である（下記(2)＋\n(3)＋費用）。\n⑵")],
  [
    "a list within a sentence that is wrapped",
    changed(LEASE, "⑴　催告をした。", "⑴　その理由は、⑴催告をした、\n⑵　応答がない、の二点である。"),
  ],
  [
    "parts that a PDF has run into their heading",
    changed(
      LEASE,
      "契約\nア　原告は、被告に建物を貸した。\nイ　",
      "契約ア原告は、\n被告に、\n建物を貸しイ被告は、\n",
    ),
  ],
  ["a plot of a 目録", changed(LEASE, "上記⑴の額", "前記５の土地の額")],
  ["a reference to the judgment below", changed(LEASE, "前記第２の１⑵", "原判決の前記第２の７⑵")],
  ["a part that is still to be written", LEASE.slice(0, LEASE.indexOf("第３　当裁判所"))],
  ["sheets that are kept apart", LEASE.slice(0, LEASE.indexOf("（別紙）"))],
  [
    "orders below that an appeal quotes",
    changed(GUARANTEE, "三、驳回", "三、撤销原判决第三项，即：三、驳回"),
  ],
  ["words that sum up the orders so far", changed(GUARANTEE, "追偿；", "追偿；上述第一、二项于十日内履行；")],
  [
    "a second list that opens in another style",
    "某县人民法院\n民事判决书\n孙某诉称，请求：一、返还借款；二、支付利息。现请求：1、返还借款；二、负担诉讼费。",
  ],
  ["a count of orders", changed(GUARANTEE, "上述第一项债务", "上述五项债务")],
])("is quiet on %s", async (_, text) => {
  expect(await foundBy(RULES, text)).toEqual([]);
});

it.each(
  [
    [LEASE, "３　この判決", "４　この判決", "misnumbered-item ４ → ３"],
    [LEASE, "イ　被告は、敷金", "ウ　被告は、敷金", "misnumbered-item ウ → イ"],
    [LEASE, "⑶　よって", "⑵　よって", "misnumbered-item ⑵ → ⑶"],
    [LEASE, "第１項に限り", "第４項に限り", "broken-reference 第４項"],
    [LEASE, "主文第１項", "主文第５項", "broken-reference 主文第５項"],
    [LEASE, "後記第３の１", "後記第３の３", "broken-reference 後記第３の３"],
    [LEASE, "後記第３の１", "前記第３の１", "broken-reference 前記第３の１"],
    [LEASE, "⑴ア及びイ", "⑴ア及びウ", "broken-reference ウ"],
    [LEASE, "前提事実⑴ア及びイ", "前提事実⑷", "broken-reference 前提事実⑷"],
    [LEASE, "前提事実⑴ア及びイ", "前提事実⑵ア", "broken-reference 前提事実⑵ア"],
    [LEASE, "上記⑴の額", "上記⑵の額", "broken-reference 上記⑵"],
    [LEASE, "争点⑵（未払", "争点⑴（未払", "broken-reference 争点⑴ → ⑵"],
    [LEASE, "第２の１⑵の弁済金", "第２の１⑶の弁済金", "broken-reference 前記第２の１⑶ → ⑵"],
    [LEASE, "別紙物件目録", "別紙建物目録", "missing-attachment 別紙建物目録"],
    [UNLICENSED, "重い判示第２の罪", "重い判示第３の罪", "broken-reference 判示第３"],
    [GUARANTEE, "三、驳回", "四、驳回", "misnumbered-item 四 → 三"],
    [GUARANTEE, "；2.判令", "；1.判令", "misnumbered-item 1 → 2"],
    [GUARANTEE, "上述第一项", "上述第四项", "broken-reference 上述第四项"],
    [GUARANTEE, "上述第一项", "上述第二项", "broken-reference 上述第二项"],
    [GUARANTEE, "上述第一项", "本判决第二项", "broken-reference 本判决第二项"],
    [GUARANTEE, "上述第一项", "本判决第一、五项", "broken-reference 本判决第一、五项"],
    [GUARANTEE, "第3项诉讼请求", "第4项诉讼请求", "broken-reference 第4项诉讼请求"],
  ].map(([text, ...rest]) => [...rest, text]),
)("finds %s written as %s", async (right, wrong, expected, text) => {
  expect(await foundBy(RULES, changed(text, right, wrong))).toEqual([expected]);
});

describe("Go to Definition", () => {
  it.each([
    ["前記第２の１⑵", "⑵　被告は、未払", LEASE],
    ["後記第３の１", "１　争点⑴", LEASE],
    ["上記⑴", "⑴　賃料は", LEASE],
    ["争点⑵", "⑵　未払賃料の額", LEASE],
    ["主文第１項", "１　被告は", LEASE],
    ["別紙物件目録", "（別紙）", LEASE],
    ["判示第２", "第２　前記日時", UNLICENSED],
    ["上述第一项", "一、被告贾乌有", GUARANTEE],
    ["第3项诉讼请求", "3.判令二被告", GUARANTEE],
  ])("leads from %s to %s", (words, target, text) => {
    const { assistant, draft } = open(text);
    expect(assistant.target(draft, text.indexOf(words) + 1)?.start).toBe(text.indexOf(target));
  });

  it("is served within the document", async () => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const document = await server.open(changed(LEASE, "主文第１項", "主文|第１項"));
    expect((await document.request("textDocument/definition")).range.start).toEqual({
      line: 3,
      character: 0,
    });
  });
});
