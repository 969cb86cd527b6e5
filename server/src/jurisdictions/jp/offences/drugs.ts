// Drugs, and the 関税法, which their import also breaks.
import { CANNABIS_REFORM } from "../amendments";
import { type Details, did, NOT_FAILED, type Offence, offencesOf } from "./offence";

/** What is done with a drug: the sign of the act, and of its attempt. */
const DEALINGS = {
  所持: [did("所持")],
  譲渡: [/譲り渡し(?!よう)/, /譲り渡そうと/],
  譲受: [/譲り受け(?!よう|た[^。、もの])/, /譲り受けようと/],
  輸入: [did("輸入"), /輸入しようと/],
  輸出: [did("輸出"), /輸出しようと/],
  製造: [did("製造"), /製造しようと/],
  栽培: [did("栽培")],
  使用: [
    new RegExp(`(?:注射|摂取|吸引|吸入|嚥下|飲み込|服用|飲用|塗布|吸食)[^]{0,60}${did("[使施]用").source}`),
  ],
} as const;

/** The article, what goes with its first paragraph, its penalty, and that of its second, which is for profit. */
type Article = readonly [article: string, first: string, penalty: string, forProfit: string];

function drugOffences(
  drug: string,
  sign: RegExp,
  law: string,
  articles: Readonly<Record<string, Article>>,
  details: Details,
): Offence[] {
  const offence = offencesOf(law, details);
  const isHeld = Object.keys(articles).some((dealings) => dealings.includes("所持"));
  return Object.entries(articles).flatMap(([dealings, [article, first, penalty, forProfit]]) =>
    dealings.split(" ").flatMap((dealing) => {
      const [done, tried] = DEALINGS[dealing as keyof typeof DEALINGS] as readonly [RegExp, RegExp?];
      // Drugs that are held or imported together are one act, but using one is apart from holding it.
      const own: Details = {
        occasion: dealing === "輸入" ? "import" : dealing,
        // 覚醒剤取締法 41 and 41の2, 麻薬及び向精神薬取締法 64 to 66の4, and 大麻草の栽培の規制に関する法律 24 say so of all but use.
        needsNoRight: dealing !== "使用",
        attempt: tried && [`${article}第3項`, tried],
        absorbs: dealing === "輸入" && isHeld ? `${drug}所持 ${drug}営利目的所持` : "",
      };
      const name = drug + dealing;
      return [
        offence(name, `${article}第1項${first}`, penalty, [done, sign], own),
        offence(
          `${drug}営利目的${dealing}`,
          `${article}第2項 1項${first}`,
          forProfit,
          [done, sign, /営利の?目的/],
          {
            ...own,
            absorbs: `${name} ${own.absorbs}`,
          },
        ),
      ];
    }),
  );
}

/** Not what is only taken for the drug, which comes under the 麻薬特例法. */
const real = (names: string): RegExp => new RegExp(`(?:${names})(?!様|として|原料|取締|及び向精神薬|特例)`);
const NARCOTICS = "麻薬及び向精神薬取締法";
const OTHER_NARCOTICS =
  "コカイン|MDMA|LSD|ケタミン|リゼルギン|メチレンジオキシ|サイロシ|モルヒネ(?<!ジアセチルモルヒネ)";
const NARCOTICS_FORFEITED: Details = {
  forfeits: [new RegExp(`麻薬|大麻|ヘロイン|錠剤|紙片|${OTHER_NARCOTICS}`), "69条の3第1項本文"],
};
const NARCOTIC_ARTICLES: Readonly<Record<string, Article>> = {
  "所持 譲渡 譲受": ["66条", "", "7年以下", "1年以上10年以下 併科300万"],
  "輸入 輸出 製造": ["65条", "1号", "1年以上10年以下", "1年以上 併科500万"],
  使用: ["66条の2", " 27条1項", "7年以下", "1年以上10年以下 併科300万"],
};
const [GRAVEST, GRAVE] = [
  ["1年以上", "無期 3年以上 併科1000万"],
  ["10年以下", "1年以上 併科500万"],
] as const;

export const SPECIAL_DRUGS_ACT =
  "国際的な協力の下に規制薬物に係る不正行為を助長する行為等の防止を図るための麻薬及び向精神薬取締法等の特例等に関する法律";
const special = offencesOf(SPECIAL_DRUGS_ACT);
const AS_A_DRUG = /(?:規制薬物|覚醒剤|大麻|麻薬|コカイン)として/;
const customs = offencesOf("関税法", {
  occasion: "import",
  forfeits: [/./, "118条1項本文"],
  collects: "118条2項",
  corporate: "117条1項",
});
const SMUGGLED = did("輸入", NOT_FAILED);
const PROHIBITED = /輸入してはならない貨物|輸入禁制品/;
const DESIGNATED = /指定薬物/;

export const DRUGS: readonly Offence[] = [
  ...drugOffences(
    "覚醒剤",
    real("覚醒剤|フェニルメチルアミノプロパン"),
    "覚醒剤取締法",
    {
      "輸入 輸出 製造": ["41条", "", ...GRAVEST],
      "所持 譲渡 譲受": ["41条の2", "", ...GRAVE],
      使用: ["41条の3", "1号 19条", ...GRAVE],
    },
    { forfeits: [/覚醒剤/, "41条の8第1項本文"] },
  ),
  // The repealed text, as trial courts cited it.
  ...drugOffences(
    "大麻",
    real("大麻"),
    "大麻取締法",
    {
      "栽培 輸入 輸出": ["24条", "", "7年以下", "10年以下 併科300万"],
      "所持 譲渡 譲受": ["24条の2", "", "5年以下", "7年以下 併科200万"],
    },
    { until: CANNABIS_REFORM, forfeits: [/大麻/, "24条の5第1項本文"] },
  ),
  ...drugOffences("大麻", real("大麻|テトラヒドロカンナビノール"), NARCOTICS, NARCOTIC_ARTICLES, {
    ...NARCOTICS_FORFEITED,
    from: CANNABIS_REFORM,
  }),
  ...drugOffences(
    "大麻",
    /大麻/,
    "大麻草の栽培の規制に関する法律",
    { 栽培: ["24条", "", "1年以上10年以下", "1年以上 併科500万"] },
    {
      from: CANNABIS_REFORM,
    },
  ),
  ...drugOffences(
    "麻薬",
    real(`麻薬である(?!大麻|ジアセチル|Δ|デルタ)|${OTHER_NARCOTICS}`),
    NARCOTICS,
    NARCOTIC_ARTICLES,
    NARCOTICS_FORFEITED,
  ),
  ...drugOffences(
    "ヘロイン",
    real("ジアセチルモルヒネ|ヘロイン"),
    NARCOTICS,
    {
      "輸入 輸出 製造": ["64条", "", ...GRAVEST],
      "所持 譲渡 譲受": ["64条の2", "", ...GRAVE],
      使用: ["64条の3", " 12条1項", ...GRAVE],
    },
    NARCOTICS_FORFEITED,
  ),
  ...drugOffences(
    "向精神薬",
    /向精神薬である/,
    NARCOTICS,
    {
      "輸入 輸出": ["66条の3", "", "5年以下", "7年以下 併科200万"],
      譲渡: ["66条の4", "", "3年以下", "5年以下 併科100万"],
    },
    NARCOTICS_FORFEITED,
  ),
  special(
    "業として行う薬物犯罪",
    (words) => (words.includes("覚醒剤") ? "5条4号 8条2項" : "5条 8条2項"),
    "無期 5年以上 及び1000万",
    [/ことを業とし/, /規制薬物|覚醒剤|大麻|麻薬/],
    { absorbs: "規制薬物としての譲渡等", occasion: "譲渡" },
  ),
  special(
    "規制薬物としての輸入",
    "8条1項",
    "3年以下 罰金50万",
    [did("輸入"), AS_A_DRUG, /薬物犯罪[^。]{0,30}犯す意思/],
    { occasion: "import" },
  ),
  special("規制薬物としての譲渡等", "8条2項", "2年以下 罰金30万", [/譲り渡し|譲り受け|所持し/, AS_A_DRUG]),
  special("薬物犯罪収益等隠匿", "6条1項", "10年以下 罰金・併科500万", [/事実を仮装|隠匿し/, /薬物犯罪収益/]),
  special("薬物犯罪収益等収受", "7条", "7年以下 罰金・併科300万", [did("収受"), /薬物犯罪収益/]),
  offencesOf("医薬品、医療機器等の品質、有効性及び安全性の確保等に関する法律")(
    "指定薬物の所持等",
    "84条28号 76条の4",
    "3年以下 罰金・併科300万",
    [did("所持|使用|輸入|購入"), DESIGNATED],
    { occasion: "所持" },
  ),
  offencesOf("毒物及び劇物取締法")("シンナー等の吸入", "24条の3 3条の3", "1年以下 罰金・併科50万", [
    /吸入/,
    /トルエン|シンナー/,
    /みだりに/,
  ]),
  customs(
    "禁制品輸入",
    (words) =>
      `109条1項 69条の11第1項${DESIGNATED.test(words) ? "1号の2" : /拳銃/.test(words) ? "2号" : "1号"}`,
    "10年以下 罰金・併科3000万",
    [SMUGGLED, PROHIBITED],
    { attempt: ["109条3項", /輸入しようと/] },
  ),
  customs(
    "知的財産侵害物品輸入",
    "109条2項 69条の11第1項9号",
    "10年以下 罰金・併科1000万",
    [SMUGGLED, PROHIBITED, /(?:商標|著作|意匠)権を侵害/],
    {
      attempt: ["109条3項", /輸入しようと/],
      absorbs: "禁制品輸入",
    },
  ),
  customs("関税ほ脱", "110条1項1号", "10年以下 罰金・併科1000万", /関税[^。、]{0,20}を免れ(?!よう)/, {
    attempt: ["110条3項", /関税[^。、]{0,20}を免れよう/],
  }),
  customs(
    "無許可輸出入",
    "111条1項1号 67条",
    "5年以下 罰金・併科1000万",
    [did("輸[入出]", NOT_FAILED), /税関長の許可を受け(?:ない|ず|ることなく)/],
    {
      attempt: ["111条3項", /輸[入出]しようと/],
    },
  ),
];
