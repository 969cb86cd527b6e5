import { jsonLines } from "./examples.mjs";

const PLACES = ["商场", "车站", "公园", "学校", "医院", "码头", "仓库"];
const DEEDS = {
  盗窃: [264, "趁无人之机撬开门锁，秘密窃取他人的手机和现金，随后逃离现场并将赃物变卖"],
  故意伤害: [234, "因琐事与他人发生争执，持木棍殴打对方头部，致其轻伤二级，随后逃离现场"],
  // No default pack has a case of this one.
  聚众阻碍解救被收买的妇女儿童: [242, "纠集村民围堵前来解救的民警，掀翻警车，阻止民警带走被收买的妇女"],
};
export const NEW_CHARGE = "聚众阻碍解救被收买的妇女、儿童罪";

export const factsOf = (charge, index = 0, name = "王某") =>
  `被告人${name}于2020年${1 + (index % 12)}月在本市${PLACES[index % 7]}附近，${DEEDS[charge][1]}，涉案金额${1000 + 37 * index}元。案发后被公安机关抓获归案。`;

/** Records as CAIL2018 has them. */
export function labelledCases(count, { charges = Object.keys(DEEDS), name = undefined, suffix = "" } = {}) {
  return jsonLines(
    Array.from({ length: count }, (_, index) => {
      const charge = charges[index % charges.length];
      const term_of_imprisonment = {
        death_penalty: false,
        life_imprisonment: false,
        imprisonment: 6 + 12 * (index % charges.length),
      };
      return {
        fact: factsOf(charge, index, name) + suffix,
        meta: { relevant_articles: [DEEDS[charge][0]], accusation: [charge], term_of_imprisonment },
      };
    }),
  );
}

export const HELD_OUT = jsonLines([
  {
    fact: "某日深夜，行为人翻窗进入一户居民家中，把抽屉里的金项链、笔记本电脑偷走，经鉴定共价值八千余元，后在典当行被民警查获。",
    meta: {
      relevant_articles: [264],
      accusation: ["盗窃"],
      term_of_imprisonment: { death_penalty: false, life_imprisonment: false, imprisonment: 8 },
    },
  },
]);

const DISPUTES = [
  ["借款到期后被告未予归还", "第六百七十五条"],
  ["被告收货后未支付价款", "第六百二十六条"],
  ["被告承租房屋后拖欠租金", "第七百二十二条"],
];

/** Short Chinese civil judgments, each with its legal basis. */
export function civilJudgments(count) {
  return jsonLines(
    Array.from({ length: count }, (_, index) => {
      const [finding, article] = DISPUTES[index % DISPUTES.length];
      const reasons = `本院认为，原、被告在${PLACES[index % 7]}订立合同，${finding}${900 + index}元，已构成违约。`;
      const basis = `依照《中华人民共和国民法典》第五百七十七条、${article}之规定，判决如下：`;
      return { text: `某县人民法院\n民事判决书\n${reasons}${basis}\n二〇二四年五月六日` };
    }),
  );
}
