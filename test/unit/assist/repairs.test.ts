import { describe, expect, it, vi } from "vitest";
import { applyEdits } from "../../../server/src/draft/rule";
import { ALL_RULES } from "../../../server/src/proofreading/rules";
import { open } from "../../support/drafts";
import { example } from "../../support/examples.mjs";

const civil = (reasons, facts = "2025年3月1日，被告向原告借款。", orders = "被告偿还借款。") =>
  `某县人民法院\n民事判决书\n（2026）某0101民初1号\n经审理查明：${facts}\n本院认为，${reasons}判决如下：\n${orders}\n审判员　周某\n二〇二六年十一月三十日\n`;
const told = (facts) => civil("被告应当还款。", facts);
const ordered = (orders) => civil("被告应当还款。", undefined, orders);
const japanese = (reasons) =>
  `令和9年1月15日判決言渡\n主文\n原告の請求を棄却する。\n事実及び理由\n${reasons}\n`;
const theft = (basis, sentence = "有期徒刑八个月") =>
  `${example("theft")}依照${basis}之规定，判决如下：\n被告人何某犯盗窃罪，判处${sentence}，并处罚金二千元。\n如不服本判决，可以上诉。`;
const trial = (orders, basis) =>
  `令和9年1月14日宣告\n令和8年（わ）第412号　覚醒剤取締法違反被告事件\n主文\n被告人を拘禁刑2年に処する。\n${orders}\n理由\n（罪となるべき事実）\n被告人は、みだりに、令和8年10月5日、覚醒剤を所持した。\n（法令の適用）\n罰条　覚醒剤取締法41条の2第1項、刑法10条\n${basis}\n（量刑の理由）\n犯情は軽くない。\n`;
const CODE = "《中华人民共和国刑法》";
const LATE_PAYMENT = (number) =>
  `如果未按期履行，应当依照《中华人民共和国民事诉讼法》第${number}条规定，加倍支付迟延履行期间的债务利息。`;

/** Each finding as its rule and its words; then ⇒ and the words once repaired, or → and the suggestion. */
async function found(text, levels = {}) {
  const { assistant, draft } = open(text);
  const findings = await assistant.check(draft, { "confusable-article": "off", ...levels });
  return findings.map(({ rule, start, end, fix, suggestion }) => {
    const repaired = fix && applyEdits(text.slice(0, end), [fix]).slice(start);
    return `${rule} ${text.slice(start, end)}${fix ? ` ⇒ ${repaired}` : suggestion ? ` → ${suggestion.text}` : ""}`;
  });
}

describe("correct words draw nothing", () => {
  it.each([
    ...[
      "致其部分脏器破裂。",
      "证人无法辨护栏是否损坏，被告难以辨解其中含义。",
      "被告拆讼争房屋的围墙，并退脏土三车。",
      "欠条中将赔偿写为陪偿。被告在微信中说：我会陪偿你的。",
      "收据落款日期2025年2月30日明显有误。",
      "被告以合同欺诈编造虚假项目。",
      "该小区周末成年人不得入内。",
      "被告将防盗切换开关关闭。",
      "被告往其身上泼洒粪便等脏物。",
      "张三回答辨认过程属实。",
      "原告增加诉讼请求请求被告赔偿。",
      "本案系公益诉讼诉讼费用免交。",
      "证人称：“没有没有，我没看见。”",
      "借条写作“陪偿款五万元”，其中“陪偿”系“赔偿”之误。",
      "医生对伤者进行进行性呼吸困难的抢救。",
      "该合同约定违约全由被告造成时不退定金。",
      "张三因背叛处于孤立状态，该票证剧院不予回收。",
      "本院于以前受理过该案，张某取保后审理继续进行。",
      "借条落款为2024年2月30日，显系笔误。",
      "2024年1月10日，双方签约，同年2月29日，被告付款。",
      "农历2025年2月30日，双方见面。",
      "双方约定，被告于2028年3月1日还款。",
      "被告借款伍万零叁佰元伍角（￥50，300.50元），另借3.5万元（大写：叁万伍仟元整）。",
      "借条上的金额为伍万元（￥60000元），大小写不一致。",
      "原告出示了《中华人民共和国居民身份证》。",
    ].map(told),
    ...[
      "《中华人民共和国合同法》第一百零七条已随该法废止。",
      "一审判决适用《中华人民共和国合同法》第六十条不当，本院予以纠正。",
      "被告主张依据《中华人民共和国合同法》第五十二条合同无效，不能成立。",
      "原审判决将法律名称误写为《中华人民共和刑法》第二百六十四条。",
      "《中华民国刑法》第十条、《蒙古人民共和国宪法》第一条、《中非共和国刑法》第二条与本案无关。",
      "《中华人民共和国侵权法》第六条是俗称。",
      "本案适用《中华人民共和国民法典》第一千零七十九条、第一百一十条、第十条。",
    ].map((reasons) => civil(reasons)),
    ordered(`${LATE_PAYMENT("二百六十四")}\n案件受理费2301元，减半收取计1150元。`),
    ordered("如不服本裁定，可以自收到裁定书之日起五日内向本院申请复议一次。"),
    `某县人民法院\n刑事判决书\n（2026）东0102刑初25号\n本院适用速裁程序审理了本案。\n本院认为，何某醉酒驾驶。依照《中华人民共和国刑事诉讼法》第二百二十四条、第二百二十五条之规定，判决如下：`,
    ...[
      "少年に対する更生処分の在り方が問題となる。",
      "契約書には「損害倍償」と記載されているが、これは「損害賠償」の誤記である。",
      "被告人は心身喪失の語を誤って用いた。",
      "東京地方裁判所裁判所事務官が送達した。第一審原告原告訴訟代理人は争う。",
      "争点は次のとおりである。(1)原告原告は、弁済を受けていない。",
      "原判決3頁の「被告人被告人」を「被告人」に改める。",
      "被告は、令和5年（2023年）6月1日、弁済した。",
      "被告は、令和10年3月31日に返済することを約した。",
      "原告は、平成29年6月1日、工事を完成した。請負代金債権は、民法170条2号により時効消滅した。",
      "原告は、令和6年6月1日、貸し付けた。商法514条は既に削除されている。",
      "被告人の所為は刑法二百四十六条、二三五条に該当する。",
    ].map(japanese),
    trial("覚醒剤1袋を没収する。", "没収　覚醒剤取締法41条の8第1項本文"),
    trial(
      "被告人を保護観察に付する。",
      "保護観察　薬物使用等の罪を犯した者に対する刑の一部の執行猶予に関する法律4条1項",
    ),
  ])("%#", async (text) => expect([text, await found(text)]).toEqual([text, []]));
});

describe("a slip is repaired only if the repair cannot be wrong", () => {
  it.each([
    [told("被告未陪偿损失。"), "typo 陪偿 ⇒ 赔偿"],
    [told("被告未陪\n偿损失。"), "typo 陪\n偿 → 赔偿"],
    [told("双方签定合同。"), "typo 签定 → 签订"],
    [civil("被告辩称其已陪偿损失，不能成立。"), "typo 陪偿 → 赔偿"],
    [civil("原告原告原告的请求成立。"), "doubled-word 原告原告原告 ⇒ 原告"],
    [told("被告向原告原告借款。"), "doubled-word 原告原告 → 原告"],
    [
      civil("依照《中华人民共和民法典》第五条，"),
      "misspelt-title 《中华人民共和民法典》 ⇒ 《中华人民共和国民法典》",
    ],
    [
      civil("依照《中华人民共和国民典法》第五条，"),
      "misspelt-title 《中华人民共和国民典法》 → 《中华人民共和国民法典》",
    ],
    [civil("依照《中华人民共和国形法》第五条，"), `misspelt-title 《中华人民共和国形法》 → ${CODE}`],
    [
      civil("依照《最高人民法院关于审理民间借货案件适用法律若干问题的规定》第二十五条，"),
      "misspelt-title 《最高人民法院关于审理民间借货案件适用法律若干问题的规定》 → 《最高人民法院关于审理民间借贷案件适用法律若干问题的规定》",
    ],
    [civil(`依照${CODE}第六十七第一款条，`), "dropped-unit 第六十七 → 条第一款"],
    [
      civil("依照《中华人民共和国合同法》第二百零六条，"),
      "repealed-law 《中华人民共和国合同法》第二百零六条 → 《中华人民共和国民法典》第六百七十五条",
    ],
    [japanese("被告は、損害倍償の責任を負う。"), "typo 損害倍償 ⇒ 損害賠償"],
    [japanese("被告は、国家倍償法1条の責任を負う。"), "misspelt-title 国家倍償法 → 国家賠償法"],
  ])("%#", async (text, expected) => expect(await found(text)).toEqual([expected]));

  it("never repairs on the word of a rule that has asked a model", async () => {
    const typo = ALL_RULES.find(({ id }) => id === "typo");
    const { find } = typo;
    const spy = vi.spyOn(typo, "find").mockImplementation((draft, { models }) => models && find(draft));
    expect(await found(told("被告未陪偿损失。"))).toEqual(["typo 陪偿 → 赔偿"]);
    spy.mockRestore();
  });
});

describe("numbers, dates and amounts", () => {
  it.each([
    [civil(`依照${CODE}第二百六四条，`), "malformed-numeral 第二百六四条"],
    [japanese("被告人の所為は刑法三十二十条に該当する。"), "malformed-numeral 三十二十条"],
    [japanese("交通費は3万18000円である。"), "malformed-numeral 3万18000円"],
    [told("被告于2206年3月1日还款。"), "future-date 2206年3月1日"],
    [told("2062年3月1日，被告向原告借款。"), "future-date 2062年3月1日"],
    [japanese("被告は、令和99年12月31日、原告に100万円を支払った。"), "future-date 令和99年12月31日"],
    [japanese("被告は、令和5年（2022年）6月1日、弁済した。"), "era-year 令和5年（2022年）"],
    [japanese("被告は、2019年（平成30年）に弁済した。"), "era-year 2019年（平成30年）"],
    [japanese("被告は、令和7年1月10日に契約し、同年2月29日、連絡した。"), "impossible-date 2月29日"],
    [told("2024年1月5日签约，次年2月29日付款。"), "impossible-date 2月29日"],
    [japanese("被告は、令和6年12月1日に契約し、同7年2月29日に解除した。"), "impossible-date 2月29日"],
    [told("2025年4月2日，双方签约，同月31日，被告付款。"), "impossible-date 同月31日"],
    [japanese("原告は、令和6年6月1日、貸し付けた。利率は商法514条による。"), "deleted-article 商法514条"],
    [ordered(LATE_PAYMENT("二百六十")), "late-payment-article 第二百六十条 → 第二百六十四条"],
    [ordered("案件受理费2300元，因适用简易程序减半收取1250元。"), "court-fee 1250元 → 1150元"],
    [told("被告借款人民币伍万元（￥60000元）。"), "amount-in-words 伍万元（￥60000元）"],
    [
      told("被告尚欠86400元（大写：捌万肆仟陆佰元整）。"),
      "amount-in-words 86400元（大写：捌万肆仟陆佰元整）",
    ],
  ])("%#", async (text, expected) => expect(await found(text)).toEqual([expected]));
});

describe("no finding hides another", () => {
  it("shows an error before the warning on the same words, with the warning's suggestion", async () => {
    expect(await found(theft(`${CODE}第九百条、第六十七条第一款`))).toEqual([
      "no-such-article 第九百条 → 第二百六十四条",
    ]);
  });

  it("shows two faults of the same words", async () => {
    const findings = await found(theft(`${CODE}第二百六十四条、第六十七条第一款`, "有期徒刑四年，缓刑五年"));
    expect(findings.map((finding) => finding.split(" ")[0])).toEqual([
      "sentence-band",
      "missing-ground",
      "unlawful-suspension",
    ]);
  });

  it("checks the articles after a misspelt title", async () => {
    expect(await found(civil("依照《中华人民共和国民典法》第二千条，"))).toContain(
      "no-such-article 第二千条",
    );
  });

  it("reads past a slip whose rule is off", async () => {
    expect(await found(theft(`${CODE}第二百六十四条、第六十七第一款`), { "dropped-unit": "off" })).toEqual(
      [],
    );
  });

  it("still misses a ground that no special law supplies", async () => {
    expect(await found(trial("覚醒剤1袋を没収する。", ""))).toEqual([
      expect.stringMatching(/^missing-ground 没収する/),
    ]);
  });

  it("keeps the other rules' findings when one fails, and says so without quoting the draft", async () => {
    const typo = ALL_RULES.find(({ id }) => id === "typo");
    const spy = vi.spyOn(typo, "find").mockImplementation(({ text }) => {
      throw new Error(text);
    });
    const { assistant, draft } = open(told("2025年2月30日，被告借款。"));
    const findings = await assistant.check(draft);
    spy.mockRestore();
    expect(findings).toMatchObject([
      { rule: "typo", severity: "warning", failure: { isBadInput: false } },
      { rule: "impossible-date" },
    ]);
    expect(JSON.stringify(findings)).not.toContain("借款");
  });
});
