import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { causeOf } from "../../../server/src/jurisdictions/cn/civil-law/cause";
import { civilCaseOf } from "../../../server/src/jurisdictions/cn/civil-law/civil-case";
import { civilNeeds } from "../../../server/src/jurisdictions/cn/civil-law/needs";
import { ANY_CONTRACT, CAUSES } from "../../../server/src/jurisdictions/cn/civil-law/table";
import { GENERAL } from "../../../server/src/jurisdictions/cn/civil-law/table/general";
import { APPEAL, RULING, TRIAL } from "../../../server/src/jurisdictions/cn/civil-law/table/procedure";
import { verdictOn } from "../../../server/src/jurisdictions/cn/civil-law/verdicts";
import { open } from "../../support/drafts";
import { appeal, catalog, nameOf, read, trial } from "./drafts";

const proposed = (text, date) =>
  civilNeeds(read(text, date))
    .calledFor.filter(({ need }) => need !== "optional")
    .map(nameOf);

const PAY = "被告贾乌有于本判决生效之日起十日内";
const LOAN = {
  cause: "民间借贷纠纷",
  facts: "2024年3月15日，贾乌有向甄虚构借款100000元。",
  reasons: "贾乌有未按期返还借款，应当返还并支付逾期利息。",
  orders: `${PAY}偿还原告甄虚构借款100000元及利息。`,
};

describe("the table", () => {
  const rows = [...CAUSES, ANY_CONTRACT].flatMap(({ rows }) => rows).concat(GENERAL, TRIAL, APPEAL, RULING);

  test("names only articles, paragraphs and items that are in force", () => {
    const lacking = rows
      .flatMap(({ provisions, instead = [] }) => [...provisions, ...instead])
      .filter(({ law, article, paragraph, item }) => {
        const counts = catalog.article({ law, article }, "2027-01-02")?.itemCounts;
        if (!counts || catalog.law(law).repeal) return true;
        return (paragraph && counts.length < Math.max(paragraph, 2)) || item > counts[(paragraph ?? 1) - 1];
      });
    expect(lacking.map(nameOf)).toEqual([]);
  });

  test.each(CAUSES.map(({ name }) => name))("knows %s by its own name", (name) => {
    const { cause, isStated } = causeOf(civilCaseOf(read(trial({ cause: name }))));
    expect([cause.name, isStated]).toEqual([name, true]);
  });
});

test.each([
  [{ cause: "房屋租赁合同纠纷" }, "租赁合同纠纷"],
  [{ cause: "信息网络买卖合同纠纷" }, "买卖合同纠纷"],
  [{ cause: "建设工程分包合同纠纷" }, "建设工程合同纠纷"],
  [{ cause: "确认劳动关系纠纷" }, "劳动争议"],
  [{ cause: "侵害商标权及不正当竞争纠纷" }, "侵害商标权纠纷"],
  [{ cause: "侵害作品信息网络传播权纠纷" }, "著作权侵权纠纷"],
  [{ cause: "联营合同纠纷", reasons: "货款已经结清，供货义务也已履行。" }, "合同纠纷"],
  [{ cause: "合同纠纷", reasons: "双方的租赁合同有效，承租人应当向出租人支付租金。" }, "租赁合同纠纷"],
  [{ cause: "民间借贷纠纷", reasons: "欠条系结算货款形成，本案案由应为买卖合同纠纷。" }, "买卖合同纠纷"],
  [{ claims: "判令贾乌有支付物业费3000元。", reasons: "业主应当支付物业费。" }, "物业服务合同纠纷"],
  [{ cause: "民间借贷纠纷", reasons: "双方系买卖关系，出卖人已供货，买受人应付货款。" }, "买卖合同纠纷"],
  [{ cause: "清算责任纠纷", reasons: "公司欠付货款，买卖合同有效。" }, undefined],
])("reads the cause of %j as %s", (parts, name) => {
  expect(causeOf(civilCaseOf(read(trial(parts))))?.cause.name).toBe(name);
});

test.each([
  ["吴此人的行为构成[表见代理]。", "accepted"],
  ["吴此人的行为不构成[表见代理]。", "rejected"],
  ["甄虚构主张[误工费]，未提供证据，本院不予支持。", "rejected"],
  ["甄虚构主张[误工费]9000元，超出部分本院不予支持。", "accepted"],
  ["关于[误工费]。甄虚构已经退休。该项请求于法无据。", "rejected"],
  ["关于[误工费]，双方另行协商。关于护理费，本院不予支持。", "undecided"],
  ["[护理费]3000元，本院予以支持；误工费证据不足。", "accepted"],
  ["本案的焦点是是否构成[表见代理]。", "undecided"],
])("%s is %s", (marked, verdict) => {
  const mention = { start: marked.indexOf("["), end: marked.indexOf("]") - 1 };
  expect(verdictOn(marked.replace(/[[\]]/g, ""), mention)).toBe(verdict);
});

describe("a draft calls for", () => {
  test.each([
    [
      "a joint guarantee and a default",
      {
        ...LOAN,
        history: "依法公开开庭进行了审理。原告甄虚构、被告吴此人到庭，被告贾乌有经传票传唤未到庭。",
        reasons: `${LOAN.reasons}吴此人作为保证人，应承担连带保证责任。`,
        orders: `一、${LOAN.orders}\n二、被告吴此人对上述债务承担连带清偿责任。`,
      },
      "民法典667 民法典675 民法典676 民法典688 民事诉讼法147",
      "民法典687 民事诉讼法165",
    ],
    [
      "a guarantee whose time has run",
      {
        ...LOAN,
        reasons: `${LOAN.reasons}甄虚构起诉时已超过保证期间，吴此人不再承担保证责任。`,
        orders: `一、${LOAN.orders}\n二、驳回原告甄虚构的其他诉讼请求。`,
      },
      "民法典675 民法典692 民法典693",
      "民法典688 民法典691 民事诉讼法147",
    ],
    [
      "an ordinary guarantee",
      {
        ...LOAN,
        reasons: `${LOAN.reasons}借条未约定保证方式，吴此人应按一般保证承担责任。`,
        orders: `一、${LOAN.orders}\n二、被告吴此人对贾乌有的财产经强制执行仍不能清偿的部分承担保证责任。`,
      },
      "民法典686(2) 民法典687",
      "民法典688",
    ],
    [
      "a witness who stays away",
      { ...LOAN, reasons: `证人经本院传唤未到庭，其证言不予采信。${LOAN.reasons}` },
      "民法典675",
      "民事诉讼法147",
    ],
    [
      "a bank's mortgage",
      {
        ...LOAN,
        cause: "金融借款合同纠纷",
        reasons: `${LOAN.reasons}抵押已办理登记，抵押权设立。`,
        orders: `一、${LOAN.orders}\n二、原告甄虚构对抵押房屋的拍卖价款优先受偿。`,
      },
      "民法典674 民法典675 民法典394 民法典410",
      "民间借贷规定28 民法典425",
    ],
    [
      "a lease that is ended",
      {
        cause: "房屋租赁合同纠纷",
        reasons: "贾乌有欠付租金，经催告仍不支付，甄虚构有权解除合同。违约金没有合同依据，不予支持。",
        orders: `一、解除双方的房屋租赁合同；\n二、${PAY}腾退房屋，并支付租金9000元；\n三、驳回原告甄虚构的其他诉讼请求。`,
      },
      "民法典563 民法典566 民法典721 民法典722 民法典733",
      "民法典585 民法典157",
    ],
    [
      "a void building contract",
      {
        cause: "建设工程施工合同纠纷",
        reasons: "甄虚构没有施工资质，案涉施工合同无效。工程已验收合格，贾乌有应参照约定支付工程款。",
        orders: `${PAY}支付原告甄虚构工程款80000元及利息。`,
      },
      "民法典793 建设工程施工合同解释（一）1 建设工程施工合同解释（一）26",
      "民法典577 民法典509(1)",
    ],
    [
      "a road accident, less the items that are refused",
      {
        cause: "机动车交通事故责任纠纷",
        facts: "2026年1月5日，贾乌有驾驶轿车与甄虚构相撞，该车投保了交强险。",
        reasons:
          "医疗费8000元、护理费2000元，本院予以确认。甄虚构主张误工费，证据不足，不予支持。精神损害抚慰金于法无据。",
        orders: "被告虚设保险公司于本判决生效之日起十日内赔偿原告甄虚构10000元。",
      },
      "民法典1179 民法典1208 民法典1213 道路交通安全法76 人身损害赔偿解释6 人身损害赔偿解释8",
      "人身损害赔偿解释7 民法典1183(1)",
    ],
    [
      "a divorce with a child",
      {
        cause: "离婚纠纷",
        reasons: "双方分居已满二年，夫妻感情确已破裂。",
        orders: "一、准予原告甄虚构与被告吴此人离婚；\n二、婚生女由吴此人抚养，甄虚构每月支付抚养费1500元。",
      },
      "民法典1079 民法典1084 民法典1085",
      "民法典1087 民法典1086",
    ],
    [
      "a divorce that is refused",
      {
        cause: "离婚纠纷",
        claims: "1.判令离婚；2.婚生女由甄虚构抚养；3.分割共同财产。",
        reasons: "夫妻感情尚未破裂，对抚养费及共同财产不作处理。",
        orders: "不准原告甄虚构与被告吴此人离婚。",
      },
      "民法典1079",
      "民法典1084 民法典1085 民法典1087",
    ],
    [
      "an employer who need not pay",
      {
        cause: "劳动争议",
        reasons: "劳动者连续旷工，严重违反规章制度，用人单位解除劳动合同合法，不属于违法解除。",
        orders: `一、原告甄虚构无需支付被告贾乌有违法解除劳动合同赔偿金12000元；\n二、原告甄虚构于本判决生效之日起十日内支付被告贾乌有工资3000元。`,
      },
      "劳动合同法30(1) 劳动合同法39",
      "劳动合同法87 劳动合同法47",
    ],
    [
      "pay for work outside an employment",
      {
        cause: "追索劳动报酬纠纷",
        reasons: "甄虚构为贾乌有提供劳务，贾乌有应按欠条付款。",
        orders: `${PAY}支付原告甄虚构工资18000元。`,
      },
      "民法典579",
      "劳动合同法30(1)",
    ],
    [
      "a refund, where treble damages are refused",
      {
        cause: "服务合同纠纷",
        facts: "甄虚构办理会员卡后，贾乌有闭店。",
        reasons: "合同目的不能实现，应予解除。甄虚构主张欺诈并要求三倍赔偿，本院不予支持。",
        orders: `一、解除双方的服务合同；\n二、${PAY}退还原告甄虚构4200元。`,
      },
      "民法典563 民法典566 消费者权益保护法53",
      "民法典585",
    ],
    [
      "an injury at work",
      {
        cause: "工伤保险待遇纠纷",
        facts: "甄虚构被认定为工伤，经鉴定为九级伤残。",
        reasons: "用人单位未依法缴纳工伤保险费，应支付一次性伤残补助金及停工留薪期工资。",
        orders: `${PAY}支付原告甄虚构各项待遇90000元。`,
      },
      "工伤保险条例33 工伤保险条例37 工伤保险条例62(2)",
      "工伤保险条例35 工伤保险条例36",
    ],
    [
      "a will",
      {
        cause: "遗嘱继承纠纷",
        reasons: "被继承人所立自书遗嘱合法有效。房屋系夫妻共同财产，其中一半为遗产。",
        orders: "案涉房屋的二分之一份额由原告甄虚构继承。",
      },
      "民法典1123 民法典1133 民法典1134 民法典1153",
      "民法典1130 民法典1135",
    ],
    [
      "a claim that is not proved",
      {
        ...LOAN,
        reasons: "甄虚构仅凭转账记录起诉，不足以证明借贷合意，应承担举证不能的后果。",
        facts: "2024年3月15日，甄虚构向贾乌有转账100000元。",
        orders: "驳回原告甄虚构的诉讼请求。",
      },
      "民间借贷规定16 民事诉讼法67(1) 民事诉讼法解释90",
      "民法典675 民法典676",
    ],
    [
      "its claims, while it has no reasons",
      { cause: "买卖合同纠纷", claims: "判令贾乌有支付货款50000元及违约金5000元。" },
      "民法典626 民法典585",
      "民法典563",
    ],
    [
      "the law of the day of its facts",
      { ...LOAN, facts: "2018年3月15日，贾乌有向甄虚构借款100000元，约定2019年3月14日归还。" },
      "合同法196 合同法206 合同法207 民法典时间效力规定1(2)",
      "民法典675",
    ],
    [
      "the code, for later facts that only its reasons tell",
      {
        ...LOAN,
        facts: "2018年3月15日，双方开始往来。",
        reasons: `2023年5月6日，贾乌有借款100000元。${LOAN.reasons}`,
      },
      "民法典675",
      "合同法206",
    ],
    [
      "the old law, though interest runs on",
      {
        ...LOAN,
        facts: "2018年3月15日，贾乌有借款100000元。",
        reasons: `${LOAN.reasons}利息自2023年5月6日起计算。`,
      },
      "合同法206",
      "民法典675",
    ],
    [
      "the law that its reasons say applies",
      {
        ...LOAN,
        facts: "2018年3月15日，贾乌有向甄虚构借款100000元。2022年5月1日，贾乌有在微信中认可欠款。",
        reasons: `本案的法律事实发生在民法典施行前，应适用当时的法律。${LOAN.reasons}`,
      },
      "合同法206 民法典时间效力规定1(2)",
      "民法典675",
    ],
  ])("%s", (_, parts, wanted, unwanted) => {
    const names = proposed(trial(parts));
    expect(names).toEqual(expect.arrayContaining(wanted.split(" ")));
    expect(names.filter((name) => unwanted.split(" ").includes(name))).toEqual([]);
  });

  test("the numbers of its own day", () => {
    const text = trial({
      cause: "健康权纠纷",
      facts: "2016年3月15日，贾乌有将甄虚构打伤。",
      reasons: "贾乌有应赔偿医疗费。被告贾乌有经传票传唤未到庭，本院依法缺席判决。",
      orders: `${PAY}赔偿原告甄虚构医疗费5000元。`,
    });
    expect(proposed(text, "2016-09-01").toSorted()).toEqual(
      ["侵权责任法6", "侵权责任法16", "人身损害赔偿解释19", "民事诉讼法144"].toSorted(),
    );
  });

  test.each([
    ["一审判决正确。", "驳回上诉，维持原判。", ["民事诉讼法177(1)(1)"]],
    ["一审判决认定事实清楚，适用法律正确，应予维持。", "", ["民事诉讼法177(1)(1)"]],
    [
      "一审判决适用法律错误。",
      "一、撤销青禾区人民法院民事判决；\n二、驳回甄虚构的诉讼请求。",
      ["民法典667", "民事诉讼法177(1)(2)"],
    ],
    [
      "一审判决认定基本事实不清。",
      "一、撤销青禾区人民法院民事判决；\n二、驳回甄虚构的诉讼请求。",
      ["民法典667", "民事诉讼法177(1)(3)"],
    ],
  ])("on appeal: %s", (reasons, orders, wanted) => {
    expect(proposed(appeal({ reasons, orders })).toSorted()).toEqual(wanted.toSorted());
  });

  test("what the orders of a skeleton grant, before 判决如下 is written", () => {
    const filled = {
      案由: "买卖合同纠纷",
      争议焦点及评判: "双方的买卖关系合法，被告收货后未付款，应当承担违约责任",
      判项: `${PAY}支付货款50000元及违约金5000元`,
    };
    const skeleton = readFileSync("skeletons/cn-civil-trial.txt", "utf8").replace(
      /\$\{CURRENT_YEAR\}|\$\d+/g,
      "",
    );
    const fill = (values) => skeleton.replace(/\$\{\d+:([^}]*)\}/g, (_, prompt) => values[prompt] ?? prompt);
    expect(proposed(fill(filled))).toEqual(expect.arrayContaining(["民法典626", "民法典585"]));
    expect(civilCaseOf(read(fill({}))).orders).toEqual([]);
  });

  test.each(["刑事判决书", "行政判决书", "民事调解书"])("nothing in a %s", (title) => {
    expect(civilNeeds(read(trial(LOAN).replace("民事判决书", title)))).toEqual({
      calledFor: [],
      ruledOut: [],
    });
  });
});

test("rules out the chapters and the procedure that a draft does not raise", () => {
  const ruledOut = civilNeeds(read(trial(LOAN))).ruledOut.map(nameOf);
  expect(ruledOut).toEqual(
    expect.arrayContaining(["民法典688", "民法典626", "民事诉讼法147", "民事诉讼法177"]),
  );
  expect(ruledOut).not.toContain("民法典679");
});
test("a basis is proposed before orders that still lack their notice on late payment", async () => {
  const signed = "\n如不服本判决，可以上诉。\n审判员　法无名\n二〇二六年十二月十八日";
  const { assistant, draft } = open(`${trial({ ...LOAN, orders: "" })}\n${LOAN.orders}${signed}`);
  const { text } = await assistant.basis(draft);
  expect(text).toContain("第六百七十五条");
  expect(text).not.toContain("第二百六十四条");
});
