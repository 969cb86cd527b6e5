import { describe, expect, it } from "vitest";
import { open } from "../../support/drafts";

const ACT = "被告人は、令和8年10月3日、判示の行為をした。";
const TWO_ACTS = `第1　${ACT}\n第2　${ACT}`;
const judgment = (title, basis, { orders = "被告人を拘禁刑3年に処する。", facts = ACT } = {}) =>
  `令和8年（わ）第45号　${title}被告事件\n主　文\n${orders}\n理　由\n（罪となるべき事実）\n${facts}\n（法令の適用）\n${basis}\n（量刑の理由）\n併合罪や酌量減軽の話はここでは読まない。`;

function stepsOf(...parts) {
  const { draft } = open(judgment(...parts), "2027-01-02");
  return draft.jurisdiction.terms.workOut(draft)[0].steps;
}
const resultOf = (...parts) =>
  stepsOf(...parts)
    .at(-1)
    .replace(/.*: /, "");
const CONCURRENT = "併合罪の処理　刑法45条前段、47条本文、10条（重い判示第1の罪の刑に法定の加重）";
const table = (first, second, ...rows) =>
  ["罰条", `判示第1の所為　${first}`, `判示第2の所為　${second}`, ...rows].join("\n");

describe("the 処断刑", () => {
  it.each([
    ["窃盗、暴行", "", "1 month to 12 years"],
    [
      "窃盗、暴行",
      table("刑法235条", "刑法208条", "刑種の選択　いずれも拘禁刑を選択", CONCURRENT),
      "1 month to 12 years",
    ],
    [
      "窃盗",
      "罰条　判示第1及び第2の各所為　いずれも刑法235条\n刑種の選択　拘禁刑\n併合罪の処理　刑法45条前段、47条本文",
      "1 month to 15 years",
    ],
    ["窃盗", "罰条　各所為いずれも刑法235条\n併合罪の処理　刑法45条前段、47条本文", "1 month to 15 years"],
    ["窃盗", "罰条　刑法235条\n併合罪の処理　刑法45条後段、50条", "1 month to 10 years"],
    ["窃盗", "罰条　刑法235条\n累犯加重　刑法56条1項、57条", "1 month to 20 years"],
    ["傷害致死", "罰条　刑法205条\n累犯加重　刑法56条1項、57条、14条2項", "3 years to 30 years"],
    ["強盗致傷", "", "life imprisonment, or 6 years to 20 years"],
    [
      "強盗致傷",
      "罰条　刑法240条前段（236条1項）\n刑種の選択　有期拘禁刑\n酌量減軽　刑法66条、71条、68条3号",
      "3 years to 10 years",
    ],
    [
      "強盗殺人",
      "罰条　刑法240条後段\n刑種の選択　無期拘禁刑\n酌量減軽　刑法66条、71条、68条2号",
      "7 years to 30 years",
    ],
    [
      "殺人",
      "罰条　刑法199条\n刑種の選択　死刑\n法律上の減軽　刑法39条2項、68条1号",
      "life imprisonment, or 10 years to 30 years",
    ],
    [
      "殺人未遂",
      "被告人の判示所為は刑法203条、199条に該当するところ、所定刑中有期拘禁刑を選択し、判示の罪は未遂であるから同法43条本文、68条3号を適用して法律上の減軽をし、なお犯情を考慮し、同法66条、71条、68条3号を適用して酌量減軽をした刑期の範囲内で処断する。",
      "1 year 3 months to 5 years",
    ],
    [
      "窃盗、暴行",
      table("刑法235条", "刑法208条", "3　累犯加重　判示第2", "4　併合罪の処理　刑法45条前段、47条"),
      "1 month to 14 years",
    ],
    ["不同意性交等", "罰条　刑法177条1項、176条1項1号", "5 years to 20 years"],
    ["建造物等以外放火", "罰条　刑法110条2項、1項\n刑種の選択　罰金刑", "a fine of up to 100,000 yen"],
    // Two grounds mitigate once.
    [
      "強盗未遂",
      "罰条　刑法243条、236条1項\n法律上の減軽　刑法43条本文、39条2項、68条3号",
      "2 years 6 months to 10 years",
    ],
    ["強盗未遂", "罰条　刑法243条、236条1項\n未遂減軽はしない。", "5 years to 20 years"],
    ["詐欺幇助", "罰条　刑法62条1項、246条1項\n法律上の減軽　刑法63条、68条3号", "15 days to 5 years"],
    // A mitigated count does not halve another.
    [
      "強盗、詐欺未遂",
      table(
        "刑法236条1項",
        "刑法250条、246条1項",
        "法律上の減軽　判示第2の罪について刑法43条本文、68条3号",
        CONCURRENT,
      ),
      "5 years to 25 years",
    ],
    [
      "強盗、詐欺未遂",
      table("刑法236条1項", "刑法250条、246条1項", "法律上の減軽　刑法43条本文、68条3号", CONCURRENT),
      "5 years to 25 years",
    ],
    [
      "殺人、窃盗",
      table(
        "刑法199条",
        "刑法235条",
        "刑種の選択　判示第1の罪について無期拘禁刑を、判示第2の罪について拘禁刑をそれぞれ選択",
        "併合罪の処理　刑法45条前段、46条2項本文",
      ),
      "life imprisonment",
    ],
    [
      "傷害、暴行",
      table("刑法204条", "刑法208条", "刑種の選択　いずれも罰金刑", "併合罪の処理　刑法45条前段、48条2項"),
      "a fine of up to 800,000 yen",
    ],
    [
      "詐欺、暴行",
      table(
        "刑法246条1項",
        "刑法208条",
        "刑種の選択　判示第2の罪について罰金刑",
        "併合罪の処理　刑法45条前段、48条1項",
      ),
      "1 month to 10 years, and a fine of up to 300,000 yen",
    ],
    [
      "住居侵入、窃盗",
      "被告人の判示所為のうち、住居侵入の点は刑法130条前段に、窃盗の点は同法235条にそれぞれ該当するが、その間には手段結果の関係があるので、同法54条1項後段、10条により1罪として重い窃盗罪の刑で処断することとし、所定刑中拘禁刑を選択し、処断する。",
      "1 month to 10 years",
    ],
    [
      "有印私文書偽造、同行使、詐欺",
      "罰条　偽造の点は刑法159条1項\n行使の点は刑法161条1項、159条1項\n詐欺の点は刑法246条1項\n科刑上一罪の処理　刑法54条1項後段、10条",
      "3 months to 10 years",
    ],
    [
      "覚醒剤取締法違反",
      table("覚醒剤取締法41条の3第1項1号、19条", "覚醒剤取締法41条の2第1項", CONCURRENT),
      "1 month to 15 years",
    ],
    [
      "常習累犯窃盗",
      "罰条　盗犯等の防止及び処分に関する法律3条、2条、刑法235条\n累犯加重　刑法59条、56条1項、57条",
      "3 years to 30 years",
    ],
    [
      "過失運転致傷、道路交通法違反",
      table(
        "自動車の運転により人を死傷させる行為等の処罰に関する法律5条本文",
        "道路交通法117条の2の2第1項1号、64条1項",
        "刑種の選択　いずれも拘禁刑",
        CONCURRENT,
      ),
      "1 month to 10 years",
    ],
    [
      "窃盗",
      "罰条　令和4年法律第68号441条1項により同年法律第67号による改正前の刑法235条\n刑種の選択　懲役刑",
      "1 month to 10 years",
    ],
  ])("%s: %s", (title, basis, range) => expect(resultOf(title, basis)).toBe(range));

  it("goes in the order of 刑法72条, whatever the order of the draft", () => {
    const rows = [
      "酌量減軽　刑法66条、71条、68条3号",
      CONCURRENT,
      "法律上の減軽　判示第1の罪につき刑法43条本文、68条3号",
      "累犯加重　判示第1の罪につき刑法56条1項、57条",
    ];
    expect(stepsOf("強盗未遂、窃盗", table("刑法243条、236条1項", "刑法235条", ...rows))).toEqual([
      "判示第1 強盗 (刑法236条): 5 years to 20 years",
      "判示第2 窃盗 (刑法235条): 1 month to 10 years, or a fine of up to 500,000 yen",
      "判示第2 刑種の選択 (刑法69条), assumed since 法令の適用 does not state it: 1 month to 10 years",
      "判示第1 再犯加重 (刑法57条): 5 years to 30 years",
      "判示第1 法律上の減軽 (刑法68条): 2 years 6 months to 15 years",
      "併合罪の処理 (刑法47条): 2 years 6 months to 22 years 6 months",
      "酌量減軽 (刑法66条): 1 year 3 months to 11 years 3 months",
    ]);
  });

  it("counts the acts in the facts while 法令の適用 is unwritten", () =>
    expect(resultOf("詐欺", "", { facts: TWO_ACTS })).toBe("1 month to 15 years"));

  it.each([
    ["関税法違反", "", "関税法違反"],
    ["窃盗、関税法違反", table("刑法235条", "関税法109条1項"), "関税法109条1項"],
    ["非現住建造物等放火", "罰条　刑法109条", "刑法109条"],
    ["住居侵入、窃盗", "", "刑法 54"],
    ["殺人未遂", "罰条　刑法203条、199条\n法律上の減軽　刑法43条本文、68条3号", "刑法 69"],
    [
      "強盗、詐欺",
      table("刑法236条1項", "刑法246条1項", "法律上の減軽　刑法42条1項、68条3号"),
      "which count",
    ],
    ["強盗、暴行", table("刑法236条1項", "刑法208条").replace("第2の所為", "第2の各所為"), "how many"],
    ["詐欺", "罰条　刑法246条1項\n刑種の選択　罰金刑", "罰金刑"],
    ["強盗", "罰条　刑法236条1項\n宣告刑　少年法52条1項", "少年法"],
  ])("is refused by name: %s %s", (title, basis, words) =>
    expect(stepsOf(title, basis)).toEqual([expect.stringContaining(words)]),
  );

  it("is the limit that above-maximum keeps to", () => {
    const messages = (years) => {
      const { draft } = open(judgment("窃盗、暴行", "", { orders: `被告人を拘禁刑${years}年に処する。` }));
      return draft.jurisdiction.rules
        .find(({ id }) => id === "above-maximum")
        .find(draft)
        .map(({ message }) => message);
    };
    expect([12, 13].map(messages)).toEqual([[], [expect.stringContaining("12 years")]]);
  });
});

it("gives each of several defendants their own term and suspension", () => {
  const orders =
    "被告人Aを拘禁刑4年に、被告人B、被告人C及び被告人Dをそれぞれ拘禁刑6月に処する。\n被告人B及び被告人Dに対し、この裁判が確定した日から3年間、その刑の執行を猶予する。";
  const { draft } = open(judgment("窃盗", "", { orders }));
  expect(
    draft.jurisdiction.structure
      .findOrders(draft)
      .map(({ defendant, term, suspension }) => [defendant, term, suspension]),
  ).toEqual([
    ["被告人A", 48, undefined],
    ["被告人B", 6, 36],
    ["被告人C", 6, undefined],
    ["被告人D", 6, 36],
  ]);
});
