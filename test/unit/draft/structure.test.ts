import { describe, expect, it } from "vitest";
import { factsOf } from "../../../server/src/predictors/outcome/facts";
import { caseOf } from "../../../server/src/predictors/outcome/cases";
import { today } from "../../../server/src/draft/dates";
import { isClearlyJudgment } from "../../../server/src/jurisdictions/registry";
import { MAY_BE_JUDGMENT } from "../../../server/src/lsp/protocol";
import { open } from "../../support/drafts";
import { example } from "../../support/examples.mjs";

const finished = (orders) =>
  `${example("theft")}依照《中华人民共和国刑法》第二百六十四条之规定，判决如下：\n${orders}\n审判员 某\n二〇一六年三月九日\n书记员 某\n附：相关法律条文`;
const CONVICTED = finished("被告人何某犯盗窃罪，判处有期徒刑一年六个月。");
const civil = (title, ...lines) =>
  ["某县人民法院", title, "原告：孙某。", "被告：钱某。", ...lines].join("\n");
const SIGNED = "审判员 某\n二〇二六年三月九日";

describe("sections", () => {
  it.each([
    [
      "a finished judgment",
      CONVICTED,
      "heading parties facts evidence reasoning basis orders signature appendix",
    ],
    [
      "a draft that stops in its legal basis",
      `${example("theft")}依照《`,
      "heading parties facts evidence reasoning basis",
    ],
    ...["孙某向本院提出诉讼请求：", "孙某向本院提出如下诉讼请求，", "孙某的诉讼请求为："].map((lead) => [
      `claims that open with ${lead}`,
      civil("民事判决书", `${lead}判令还款。`, "钱某辩称，已还。", "本院经审理认定事实如下：未还。"),
      "heading parties allegation defence facts",
    ]),
    [
      "a third party's answer, and claims that are only spoken of",
      civil("民事判决书", "孙某诉称，未还。", "第三人李某述称，不知孙某的诉讼请求，钱某曾陈述称已还。"),
      "heading parties allegation defence",
    ],
    [
      "an appeal in the form of 2016",
      civil(
        "民事判决书",
        "钱某上诉请求：撤销原判。",
        "孙某辩称，原判正确。",
        "孙某向一审法院起诉请求：判令还款。",
        "一审法院认定事实：未还。",
        "一审法院认为，应还。",
        "本院认为，钱某称一审法院认定事实不清，不能成立。",
      ),
      "heading parties allegation defence allegation facts submissions reasoning",
    ],
    [
      "a settlement, whose terms are its orders",
      civil(
        "民事调解书",
        "孙某向本院提出诉讼请求：判令还款。",
        "经本院主持调解，当事人自愿达成如下协议：钱某还款100元。",
        "本院认为，上述协议不违反法律规定。",
        SIGNED,
      ),
      "heading parties allegation orders signature",
    ],
    [
      "a judgment that tells of a settlement",
      civil(
        "民事判决书",
        "经审理查明：调解书载明双方达成如下协议：还款。",
        "本院认为，未还。判决如下：还款。",
        SIGNED,
      ),
      "heading parties facts reasoning orders signature",
    ],
    ["bare facts", "被告人何某将他人的电动车盗走。", "facts"],
    ["a Japanese judgment", example("shoplifting"), "heading orders reasoning facts basis"],
    [
      "the same with Windows line ends",
      example("shoplifting").replaceAll("\n", "\r\n"),
      "heading orders reasoning facts basis",
    ],
  ])("of %s", (_, text, kinds) => {
    expect(open(text).draft.sections.map(({ kind }) => kind)).toEqual(kinds.split(" "));
  });
});

describe("the day whose law applies", () => {
  it.each([
    ["a Chinese signature", CONVICTED, "2016-03-09"],
    ["an old case number", "某市人民法院 民事判决书 （2015）某民初字第1号", "2015-07-01"],
    ["a Japanese heading", "令和元年５月７日判決言渡\n主文\n原告の請求を棄却する。", "2019-05-07"],
    [
      "a Japanese signature",
      "棄却する。\n昭和二八年三月五日\n最高裁判所第一小法廷\n裁判長裁判官 Ａ",
      "1953-03-05",
    ],
    ["nothing but a date in the facts", "2015年3月1日，被告人将车盗走。", today()],
  ])("from %s", (_, text, date) => {
    expect(open(text).draft.date).toBe(date);
  });
});

describe("the days of the facts", () => {
  it.each([
    [example("theft"), ["2026-10-09"]],
    [
      "2019年3月至同年5月间，被告人在市场多次行窃，窃得财物。同月20日又行窃一次。2020年1月2日被抓获。",
      ["2019-03-01", "2019-05-01", "2019-05-20"],
    ],
    [example("shoplifting"), ["2026-10-03"]],
  ])("leave out arrests: %#", (text, dates) => {
    expect(open(text).draft.factDates).toEqual(dates);
  });
});

describe("orders", () => {
  const orders = (text) => {
    const { draft } = open(text);
    return draft.jurisdiction.structure
      .findOrders(draft)
      .map(({ defendant, counts, term, fine, suspension }) => [
        defendant,
        counts.map(({ charge }) => charge).join(),
        term,
        fine,
        suspension,
      ]);
  };

  it("gives each defendant's total", () => {
    const text = finished(
      "一、被告人何某犯盗窃罪，判处有期徒刑二年，并处罚金5,000元；犯诈骗罪，判处有期徒刑一年，并处罚金1.5万元，决定执行有期徒刑二年六个月，并处罚金二万元。二、被告人周某犯盗窃罪，判处拘役五个月，缓刑十个月。三、被告人吴某无罪。",
    );
    expect(orders(text)).toEqual([
      ["何某", "盗窃罪,诈骗罪", 30, 20_000, undefined],
      ["周某", "盗窃罪", 5, undefined, 10],
      ["吴某", "", undefined, undefined, undefined],
    ]);
  });

  it("leaves out an order that an appeal sets aside", () => {
    const text = finished(
      "一、撤销原判决第一项，即被告人何某犯抢劫罪，判处有期徒刑五年；二、上诉人何某犯盗窃罪，判处无期徒刑。",
    );
    expect(orders(text)).toEqual([["何某", "盗窃罪", Infinity, undefined, undefined]]);
  });

  it("reads a Japanese 主文", () => {
    expect(orders(example("shoplifting").replace("拘禁刑1年に", "拘禁刑1年6月及び罰金30万円に"))).toEqual([
      ["被告人", "窃盗", 18, 300_000, 36],
    ]);
  });
});

describe("recognising a judgment", () => {
  it.each([example("theft"), example("damages"), `# ${example("theft")}`, "某市人民法院\n刑 事 判 决 书\n"])(
    "accepts %#",
    (text) => {
      expect([isClearlyJudgment(text), MAY_BE_JUDGMENT.test(text)]).toEqual([true, true]);
    },
  );

  it.each([
    "记得把法院的刑事判决书，寄给当事人。",
    "今天读了判决书。某市人民法院\n刑事判决书",
    "判決の主文は短い。",
    "主文\nこれは作文の宿題です。",
    "",
  ])("rejects %j", (text) => {
    expect(isClearlyJudgment(text)).toBe(false);
  });
});

describe("the facts that the predictor reads", () => {
  it("keep what was done and lose what it was called", () => {
    const text =
      "公诉机关指控：何某将车盗走，其行为构成盗窃罪、诈骗罪，触犯《中华人民共和国刑法》第二百六十四条，建议判处有期徒刑一年。";
    expect(factsOf(open(text).draft).text).toBe("公诉机关指控：何某将车盗走，其行为，触犯，建议。");
  });

  it("leave out the heading and the court's reasoning", () => {
    expect(factsOf(open(example("theft")).draft).text).toMatch(/^经审理查明.*发还被害人。$/);
  });
});

describe("cases for training", () => {
  function label(sample) {
    const { offences, termClass } = caseOf(sample);
    return offences.map(({ article, charge }) => [article, charge, termClass]);
  }

  it.each([
    ["被告人何某犯盗窃罪，判处有期徒刑一年六个月。", [["264", "盗窃罪", 6]]],
    ["被告人何某犯贩卖毒品罪，判处无期徒刑。", [["347", "走私、贩卖、运输、制造毒品罪", 0]]],
    ["被告人何某犯受贿罪，免予刑事处罚。", [["385", "受贿罪", 10]]],
    ["被告人何某犯侵犯著作权罪，判处拘役五个月。", [["217", "侵犯著作权罪", 9]]],
    [
      "被告人何某犯掩饰、隐瞒犯罪所得罪，判处拘役五个月。",
      [["312", "掩饰、隐瞒犯罪所得、犯罪所得收益罪", 9]],
    ],
    ["何某犯盗窃罪，判处拘役五个月；周某犯盗窃罪，判处有期徒刑三年。", [["264", "盗窃罪", undefined]]],
    [
      "被告人何某犯盗窃罪，判处拘役五个月；犯诈骗罪，判处拘役五个月。",
      [
        ["264", "盗窃罪", undefined],
        ["266", "诈骗罪", undefined],
      ],
    ],
  ])("from %s", (orders, expected) => {
    expect(label(open(finished(orders)))).toEqual(expected);
  });

  it("from a CAIL2018 record, with its real provision", () => {
    const term_of_imprisonment = { death_penalty: false, life_imprisonment: false, imprisonment: 2 };
    const labels = { accusation: ["危险驾驶"], relevant_articles: [133], term_of_imprisonment };
    expect(label({ ...open("被告人醉酒驾车。"), labels })).toEqual([["133-1", "危险驾驶罪", 9]]);
  });
});
