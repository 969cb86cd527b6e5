import { describe, expect, it } from "vitest";
import { open } from "../../support/drafts";
import { trial, TRIALS } from "../../support/japanese-trials";
import { errorsAndWarnings } from "../../support/slips";

const found = async (text) => (await errorsAndWarnings(text)).map(({ rule }) => rule);

/** A finished trial with the 法令の適用 that we propose for it. */
async function finished(title, changes = {}) {
  const own = { ...TRIALS.find((other) => other.title.startsWith(title)), ...changes };
  const { assistant, draft } = open(trial(own));
  return trial(own, (await assistant.basis(draft)).text);
}

describe("a slip in a trial", () => {
  it.each([
    ["住居侵入、窃盗", "243条、", "", "missing-provision"],
    ["住居侵入、窃盗", "243条", "250条", "missing-provision"],
    ["住居侵入、窃盗", "56条1項、", "", "missing-provision"],
    ["住居侵入、窃盗", /併合罪の処理.*\n/, "", "missing-provision"],
    ["住居侵入、窃盗", "47条本文、", "", "missing-provision"],
    ["住居侵入、窃盗", /科刑上一罪の処理\n.*\n.*\n/, "", "missing-provision"],
    ["住居侵入、窃盗", /54条1項後段/g, "54条1項前段", "wrong-paragraph"],
    ["住居侵入、窃盗", "45条前段", "45条後段", "wrong-paragraph"],
    ["住居侵入、窃盗", "刑法56条", "刑法59条、56条", "unfounded-provision"],
    ["住居侵入、窃盗", "再犯の加重", "3犯の加重", "unfounded-provision"],
    ["住居侵入、窃盗", /未決勾留日数中.*\n/, "", "unfounded-provision"],
    ["住居侵入、窃盗", "令和4年3月1日", "令和3年3月1日", "stale-prior"],
    ["住居侵入、窃盗", "1項ただし書", "1項本文", "wrong-paragraph"],
    ["住居侵入、窃盗", "刑法21条", "刑事訴訟法21条", "wrong-code"],
    ["住居侵入、窃盗", "拘禁刑を選択", "懲役刑を選択", "imprisonment-name"],
    [
      "住居侵入、窃盗",
      "以上の事情",
      "被告人を拘禁刑2年に処するのが相当である。以上の事情",
      "sentence-differs",
    ],
    ["住居侵入、窃盗", "以上の事情", "その刑の執行を猶予するのが相当である。以上の事情", "sentence-differs"],
    ["詐欺未遂", "60条、", "", "missing-provision"],
    ["詐欺未遂", "250条、", "", "missing-provision"],
    ["詐欺未遂", "246条1項", "246条2項", "wrong-paragraph"],
    ["詐欺未遂", "25条1項", "25条2項", "wrong-paragraph"],
    ["詐欺未遂", "氏名不詳者らと共謀の上、", "", "unfounded-provision"],
    ["詐欺未遂", "拘禁刑2年に", "拘禁刑2年及び罰金30万円に", "penalty-not-provided"],
    ["詐欺未遂", "以上の事情", "4年間その刑の執行を猶予することとした。以上の事情", "sentence-differs"],
    ["詐欺、窃盗", /246条1項([^]*)235条/, "235条$1246条1項", "offence-provision"],
    ["大麻取締法違反", "みだりに、", "", "missing-element"],
    ["強盗致傷", "240条前段", "240条後段", "wrong-paragraph"],
    ["強盗致傷", /酌量減軽.*\n/, "", "penalty-not-provided"],
    ["強盗致傷", "拘禁刑3年6月", "拘禁刑2年6月", "penalty-not-provided"],
    ["公務執行妨害", /その罰金を.*\n/, "", "penalty-not-provided"],
    ["詐欺幇助", "63条、", "", "missing-provision"],
    ["麻薬及び", "66条1項", "65条1項", "offence-provision"],
    ["過失運転致死", "117条2項、1項", "117条1項", "wrong-paragraph"],
    ["過失運転致死", "第1項3号", "第1項1号", "wrong-paragraph"],
    ["廃棄物", "拘禁刑1年及び", "拘禁刑6年及び", "penalty-not-provided"],
    ["覚醒剤", "2年間猶予し", "6年間猶予し", "probation-period"],
    ["覚醒剤", "拘禁刑4月", "拘禁刑2年", "unlawful-suspension"],
    ["覚醒剤", "猶予し、その猶予の期間中被告人を保護観察に付する", "猶予する", "unlawful-suspension"],
    ["覚醒剤", "覚醒剤取締法41条", "覚せい剤取締法41条", "wrong-edition"],
    ["窃盗", "拘禁刑1年", "拘禁刑2年6月", "unlawful-suspension"],
  ])("%s, with %s changed to “%s”, draws %s", async (title, words, slip, rule) => {
    const text = await finished(title);
    expect(await found(text.replace(words, slip))).toContain(rule);
  });

  it("is hinted at where a blank of ours is left", async () => {
    const { assistant, draft } = open(await finished("住居侵入、窃盗"));
    const hints = (await assistant.check(draft)).filter(({ rule }) => rule === "open-choice");
    expect(hints.map(({ start, end }) => draft.text.slice(start, end))).toEqual(["【罪を記入】"]);
  });

  it("is found in a former text too", async () => {
    const text = await finished("窃盗、詐欺");
    expect(await found(text.replace("246条1項", "249条1項"))).toEqual(["offence-provision"]);
  });
});

describe("a trial draws nothing", () => {
  const [theft] = TRIALS;

  it("while 法令の適用 is being written", async () =>
    expect(
      await found(trial(theft, "罰条\n　判示第1の所為　刑法130条前段、235条").split("（量刑の理由）")[0]),
    ).toEqual([]));

  it("for counts that the court takes as one", async () => {
    const facts =
      "第1　被告人は、令和8年8月8日、Aの現金を窃取した。\n第2　被告人は、同月9日、Aの現金を窃取した。";
    const text = trial(
      { title: "窃盗", orders: "被告人を拘禁刑1年に処する。", facts },
      "被告人の判示各所為は包括して刑法235条に該当する。",
    );
    expect(await found(text)).toEqual([]);
  });

  it("for the terms that others propose", async () => {
    const reasons = "検察官は、被告人を拘禁刑4年に処するのが相当であるとの意見を述べる。";
    expect(await found(await finished(theft.title, { reasons }))).toEqual([]);
  });
});

describe("a civil judgment", () => {
  const civil = (words) =>
    "令和8年12月1日判決言渡\n令和8年（ワ）第1号　請求事件\n主文\n1　原告の請求を棄却する。\n2　訴訟費用は原告の負担とする。\n事実及び理由\n" +
    `第1　事案の概要\n　原告は、令和5年4月1日、被告に金員を交付した。\n第2　当裁判所の判断\n　${words}\n`;

  it.each([
    ["被告は民法717条に基づく使用者責任を負わない。", "article-off-subject"],
    ["本件契約は公序良俗（民法95条）に反しない。", "article-off-subject"],
    ["よって、訴訟費用の負担につき民事訴訟法89条を適用して、主文のとおり判決する。", "article-off-subject"],
    ["よって、訴訟費用の負担につき刑事訴訟法61条を適用して、主文のとおり判決する。", "wrong-code"],
    ["本件の請求権は民法724条前段により消滅した。", "wrong-edition"],
    ["被告は、民法570条の瑕疵担保責任を負わない。", "wrong-edition"],
    ["本件の債権は改正前民法167条1項により消滅した。", "wrong-edition"],
  ])("with %s draws %s", async (words, rule) => expect(await found(civil(words))).toEqual([rule]));

  it.each([
    "被告は民法715条に基づく使用者責任を負わない。",
    "民法415条、709条に基づく不法行為又は債務不履行の責任はない。",
    "民法722条2項を類推適用して過失相殺をする。",
    "よって、訴訟費用の負担につき民事訴訟法61条を適用して、主文のとおり判決する。",
  ])("with %s draws nothing", async (words) => expect(await found(civil(words))).toEqual([]));
});
