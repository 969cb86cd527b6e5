import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { blanksOf } from "../../../server/src/draft/completeness";
import { applyEdits } from "../../../server/src/draft/rule";
import { open } from "../../support/drafts";

const OWN_RULES =
  /party|parties|role|undefined-term|undecided|omitted-award|missing-costs|document-kind|blank|bench|finality|appeal-|notice|time-to-perform|provisional/;

const LATE =
  "如果未按本判决指定的期间履行给付金钱义务，应当依照《中华人民共和国民事诉讼法》第二百六十四条规定，加倍支付迟延履行期间的债务利息。\n";
const APPEAL_NOTICE =
  "如不服本判决，可以在判决书送达之日起十五日内，向本院递交上诉状，上诉于浙江省金华市中级人民法院。\n";
const PANEL = "审判长　方正\n人民陪审员　周平\n人民陪审员　吴安";
const LEASE = `浙江省义乌市人民法院
民事判决书
（2026）浙0782民初4410号
原告：义乌市青禾仓储服务有限公司，住所地浙江省义乌市。
法定代表人：楼建军，经理。
被告：骆晓峰，男，1985年3月2日出生，住浙江省义乌市。
被告：龚丽萍，女，1987年6月9日出生，住浙江省义乌市。
原告义乌市青禾仓储服务有限公司（以下简称青禾公司）与被告骆晓峰、龚丽萍房屋租赁合同纠纷一案，本院于2026年9月1日立案后，依法适用简易程序，公开开庭进行了审理。原告青禾公司、被告骆晓峰到庭参加诉讼，被告龚丽萍经传票传唤无正当理由拒不到庭。本案现已审理终结。
青禾公司向本院提出诉讼请求：1.判令骆晓峰支付租金36000元；2.判令骆晓峰支付水电费2400元；3.判令骆晓峰支付违约金5000元；4.判令龚丽萍承担连带责任。
骆晓峰辩称，违约金没有依据。
龚丽萍未作答辩。
本院经审理认定事实如下：2025年3月1日，青禾公司将仓库出租给骆晓峰，龚丽萍提供连带责任保证。骆晓峰欠租金36000元、水电费2400元。
本院认为，租赁合同合法有效。被告骆晓峰应支付租金36000元。骆晓峰使用水电，应支付水电费2400元。合同未约定违约金，该项请求本院不予支持。龚丽萍应承担连带清偿责任。
依照《中华人民共和国民法典》第六百八十八条、第七百二十一条，《中华人民共和国民事诉讼法》第一百四十七条规定，判决如下：
一、被告骆晓峰于本判决生效之日起十日内支付原告义乌市青禾仓储服务有限公司租金36000元；
二、被告骆晓峰于本判决生效之日起十日内支付原告义乌市青禾仓储服务有限公司水电费2400元；
三、被告龚丽萍对上述债务承担连带清偿责任；
四、驳回原告义乌市青禾仓储服务有限公司的其他诉讼请求。
${LATE}案件受理费885元，减半收取计442.5元，由被告骆晓峰、龚丽萍负担。
${APPEAL_NOTICE}审判员　方正
二〇二六年十一月二日
书记员　毛宁
`;
const DIVORCE = `东川市临江区人民法院
民事判决书
（2026）东0102民初77号
原告孙海燕，女，1990年1月5日出生。
被告孙海涛，男，1988年4月7日出生。
原告孙海燕与被告孙海涛离婚纠纷一案，本院于2026年8月3日立案后，依法适用普通程序，组成合议庭进行了审理。本案现已审理终结。
孙海燕向本院提出诉讼请求：判令离婚并分割房屋。
经审理查明：双方分居已满两年，被告之弟孙海波亦予证实。
本院认为，夫妻感情确已破裂。依照《中华人民共和国民法典》第一千零七十九条规定，判决如下：
一、准予原告孙海燕与被告孙海涛离婚；
二、原告孙海燕于本判决生效之日起三十日内支付被告孙海涛房屋补偿款200000元。
${LATE}本判决发生法律效力前，双方当事人不得另行结婚。
案件受理费300元，由原告孙海燕负担。
${APPEAL_NOTICE.replace("浙江省金华市", "东川市")}${PANEL}
二〇二六年十一月二日
书记员　毛宁
`;
const APPEAL = `东川市中级人民法院
民事判决书
（2026）东01民终90号
上诉人（原审被告）：骆晓峰，男。
被上诉人（原审原告）：楼建军，男。
上诉人骆晓峰因与被上诉人楼建军民间借贷纠纷一案，不服东川市临江区人民法院（2026）东0102民初5号民事判决，向本院提起上诉。本院依法组成合议庭进行了审理。本案现已审理终结。
本院认为，上诉人骆晓峰的上诉请求不能成立。依照《中华人民共和国民事诉讼法》第一百七十七条第一款第一项规定，判决如下：
驳回上诉，维持原判。
二审案件受理费1050元，由上诉人骆晓峰负担。
本判决为终审判决。
审判长　方正
审判员　周平
审判员　吴安
二〇二六年十一月二日
书记员　毛宁
`;
const THEFT = `东川市临江区人民法院
刑事判决书
（2026）东0102刑初31号
公诉机关东川市临江区人民检察院。
被告人何东峰，男，1990年2月3日出生。
东川市临江区人民检察院以起诉书指控被告人何东峰犯盗窃罪。本院依法适用简易程序，实行独任审判，公开开庭审理了本案。现已审理终结。
经审理查明：2026年10月9日，被告人何东峰窃得被害人田雨的手机一部。
本院认为，被告人何东峰的行为已构成盗窃罪。依照《中华人民共和国刑法》第二百六十四条之规定，判决如下：
一、被告人何东峰犯盗窃罪，判处有期徒刑八个月，并处罚金二千元。
二、责令被告人何东峰退赔田雨3000元。
如不服本判决，可在接到判决书的第二日起十日内，通过本院或者直接向东川市中级人民法院提出上诉。
审判员　方正
二〇二六年十二月二日
书记员　毛宁
`;
const EVICTION = `令和８年１２月４日判決言渡
令和８年（ワ）第７７号　建物明渡等請求事件

判　　決
青葉市中央区本町１丁目２番３号
原告　株式会社若葉不動産
同訴訟代理人弁護士　乙山太郎
被告　丙川次郎
被告　丁野花子

主　　文
１　被告丙川次郎は、原告に対し、別紙物件目録記載の建物を明け渡せ。
２　被告らは、原告に対し、連帯して、６０万円を支払え。
３　原告のその余の請求をいずれも棄却する。
４　訴訟費用は被告らの負担とする。
５　この判決は、第２項に限り、仮に執行することができる。

事実及び理由
第１　請求
１　主文第１項と同旨
２　被告らは、原告に対し、連帯して、８０万円を支払え。
第２　事案の概要
　原告は、被告丙川次郎（以下「被告丙川」という。）に別紙物件目録記載の建物（以下「本件建物」という。）を賃貸した（以下「本件賃貸借契約」という。）。被告担当者は滞納を認めた。
第３　当裁判所の判断
　被告丙川は賃料を支払わず、本件賃貸借契約は解除されたから、被告丙川は本件建物を明け渡す義務を負う。
第４　結論
　よって、原告の請求は、明渡し及び６０万円の連帯支払を求める限度で理由があるから認容し、その余は棄却することとし、仮執行の宣言につき民事訴訟法２５９条１項を適用して、主文のとおり判決する。

青葉地方裁判所民事部
裁判官　甲田春夫
`;
const KOSO = `令和８年１２月４日判決言渡
令和８年（ネ）第７号　貸金請求控訴事件（原審・神戸地方裁判所令和７年（ワ）第９号）

判　　決
控訴人　丙川次郎
被控訴人　丁野花子

主　　文
１　本件控訴を棄却する。
２　控訴費用は控訴人の負担とする。

事実及び理由
第１　当裁判所の判断
　原判決は相当であるから、主文のとおり判決する。

大阪高等裁判所第１民事部
裁判長裁判官　甲田春夫
裁判官　乙田夏夫
裁判官　丙田秋夫
`;
const DEFAULT = EVICTION.replace(
  "第３　当裁判所の判断\n",
  "第３　当裁判所の判断\n　被告らは、本件口頭弁論期日に出頭せず、答弁書も提出しない。\n",
);
const DISMISSED = LEASE.replace(
  /一、被告[^]*?(?=案件受理费)/,
  "驳回原告义乌市青禾仓储服务有限公司的诉讼请求。\n",
)
  .replace(/本院认为.*/, "本院认为，青禾公司未能证明租赁关系，其请求本院不予支持。")
  .replace("由被告骆晓峰、龚丽萍负担", "由原告青禾公司负担");

async function findingsIn(text) {
  const { assistant, draft } = open(text);
  const findings = await assistant.check(draft, { "confusable-article": "off" });
  return findings.filter(({ rule }) => OWN_RULES.test(rule));
}

function changed(text, right, wrong) {
  const result = text.replace(right, wrong);
  expect(result).not.toBe(text);
  return result;
}

describe("the reading", () => {
  it("has the parties, the court, the procedure, the absences and the bench", () => {
    const { draft } = open(LEASE);
    const { structure } = draft.jurisdiction;
    expect(structure.findParties(draft)).toMatchObject([
      { role: "原告", side: "claimant", name: "义乌市青禾仓储服务有限公司", shortNames: ["青禾公司"] },
      { role: "被告", side: "respondent", name: "骆晓峰" },
      { role: "被告", name: "龚丽萍" },
    ]);
    expect(structure.findProceedings(draft)).toMatchObject({
      court: { name: "浙江省义乌市人民法院" },
      document: { kind: "judgment" },
      instance: "first",
      procedure: { kind: "summary" },
      absences: [{ party: { name: "龚丽萍" } }],
      bench: [{ seat: "judge", name: "方正" }],
    });
  });

  it.each([
    ["适用简易（小额诉讼）程序", "small-claims"],
    ["适用简易程序（小额诉讼）", "small-claims"],
    ["适用小额诉讼程序，后转为简易程序", "summary"],
    ["适用普通程序，因不宜适用简易程序", "ordinary"],
  ])("takes %s for the procedure %s", (words, kind) => {
    const { draft } = open(LEASE.replace("适用简易程序", words));
    expect(draft.jurisdiction.structure.findProceedings(draft).procedure.kind).toBe(kind);
  });

  it("has a Japanese heading's parties without their counsel", () => {
    const { draft } = open(EVICTION);
    expect(
      draft.jurisdiction.structure.findParties(draft).map(({ name, shortNames }) => [name, ...shortNames]),
    ).toEqual([["株式会社若葉不動産"], ["丙川次郎", "被告丙川", "丙川"], ["丁野花子"]]);
  });
});

it.each(Object.entries({ LEASE, DIVORCE, APPEAL, THEFT, DISMISSED, EVICTION, KOSO, DEFAULT }))(
  "%s is quiet, whole and at the end of each line as it is written",
  async (_, text) => {
    // A Japanese judgment ends with its judges, so two of three look like a bench of two.
    for (const { index } of text.matchAll(/\n(?!裁判官\s丙)/g))
      expect(await findingsIn(text.slice(0, index))).toEqual([]);
  },
);

it.each([
  ["party-name", LEASE, "。骆晓峰使用", "。骆晓锋使用"],
  ["party-name", LEASE, "。骆晓峰使用", "。洛晓峰使用"],
  ["party-name", LEASE, "日，青禾公司", "日，青和公司"],
  ["party-name", LEASE, "仓储服务有限公司租金", "仓储服有限公司租金"],
  ["party-name", LEASE, "被告：骆晓峰", "被告：骆小峰"],
  ["party-name", EVICTION, "被告丙川は本件", "被告丙河は本件"],
  ["party-name", EVICTION, "１　被告丙川次郎", "１　被告丙川治郎"],
  ["unknown-party", LEASE, "三、被告龚丽萍", "三、被告陈国强"],
  ["unknown-party", LEASE, "三、被告龚丽萍", "三、被告欧阳明"],
  ["unknown-party", LEASE, "三、被告龚丽萍", "三、被告冼无咎"],
  ["unknown-party", LEASE, "二、被告骆晓峰", "二、王建"],
  ["unknown-party", LEASE, "二、被告骆晓峰", "二、被告楼建军"],
  ["unknown-party", LEASE, "青禾仓储服务有限公司租金", "远大物流有限公司租金"],
  ["unknown-party", LEASE, "有效。被告骆晓峰", "有效。被告陈国强"],
  ["unknown-party", LEASE, "骆晓峰辩称", "陈国强辩称"],
  ["unknown-party", THEFT, "一、被告人何东峰", "一、被告人过无痕"],
  ["unknown-party", THEFT, "认为，被告人何东峰", "认为，被告人李某"],
  ["unknown-party", EVICTION, "１　被告丙川次郎", "１　被告戊山三郎"],
  ["unknown-party", EVICTION, "被告丙川は本件", "被告佐藤は本件"],
  ["party-role", LEASE, "三、被告", "三、原告"],
  ["party-role", EVICTION, "被告丙川は本件", "原告丙川は本件"],
  ["swapped-parties", EVICTION, "２　被告らは、原告に", "２　被告らは、被告らに"],
  ["misplaced-role", LEASE, "一、被告", "一、上诉人"],
  ["unknown-party", LEASE, "与被告骆晓峰", "与被告费子安"],
  ["unknown-party", LEASE, "。龚丽萍应承担", "。王立新应承担"],
  ["unknown-party", LEASE, "青禾公司向本院", "远大公司向本院"],
  ["unknown-party", THEFT, "日，被告人何东峰窃得", "日，被告人车永安在网吧窃得"],
  ["swapped-parties", APPEAL, "由上诉人骆晓峰", "由被上诉人楼建军"],
  ["swapped-parties", KOSO, "は控訴人の", "は被控訴人の"],
  ["bench", LEASE, "审判员　方正", "审判长　方正"],
  ["omitted-award", DIVORCE.replace("破裂。", "破裂，应准予离婚。"), "一、准予", "一、不准予"],
  ["absent-party", DIVORCE.replace("本案现已", "双方均到庭。本案现已"), "破裂。", "破裂，本院依法缺席判决。"],
  ["party-role", APPEAL, "由上诉人", "由被上诉人"],
  ["party-role", EVICTION, "１　被告丙川", "１　原告丙川"],
  ["misplaced-role", LEASE, "有效。被告", "有效。被告人"],
  ["misplaced-role", LEASE, "四、驳回原告", "四、驳回上诉人"],
  ["misplaced-role", THEFT, "责令被告人", "责令被告"],
  ["misplaced-role", EVICTION, "　原告は、被告丙川", "　控訴人は、被告丙川"],
  ["misplaced-role", EVICTION, "２　被告らは", "２　被告人らは"],
  ["undefined-term", LEASE, "（以下简称青禾公司）", ""],
  ["undefined-term", EVICTION, "（以下「本件建物」という。）", ""],
  ["undefined-term", EVICTION, "本件賃貸借契約は", "本件売買契約は"],
  ["swapped-parties", LEASE, /二、(被告骆晓峰)(.*支付)(原告.*公司)/, "二、$3$2$1"],
  ["swapped-parties", LEASE, /驳回原告.*公司/, "驳回被告骆晓峰"],
  ["swapped-parties", DISMISSED, "由原告青禾公司", "由被告骆晓峰"],
  ["swapped-parties", EVICTION, "２　被告らは、原告に", "２　原告は、被告らに"],
  ["undecided-claim", LEASE, /；\n四、.*/, "。"],
  ["undecided-claim", LEASE.replace(/合同未约定.*?支持。/, "违约金过高，酌情免除。"), /；\n四、.*/, "。"],
  ["undecided-claim", EVICTION, /３\s原告のその余.*\n/, ""],
  ["omitted-award", LEASE, /二、.*\n三、(.*\n)四/, "二、$1三"],
  ["omitted-award", LEASE, /三、.*\n四/, "三"],
  ["omitted-award", EVICTION, "連帯して、６０万円", "６０万円"],
  ["missing-costs", LEASE, /案件受理费.*\n/, ""],
  ["missing-costs", KOSO, /２\s控訴費用.*\n/, ""],
  ["missing-notice", LEASE, LATE, ""],
  ["missing-notice", LEASE, APPEAL_NOTICE, ""],
  ["missing-notice", DIVORCE, /本判决发生.*\n/, ""],
  ["needless-notice", DISMISSED, "案件受理费", `${LATE}案件受理费`],
  ["time-to-perform", LEASE, "二、被告骆晓峰于本判决生效之日起十日内", "二、被告骆晓峰"],
  ["provisional-execution", EVICTION, "第２項に限り", "第３項に限り"],
  ["provisional-execution", EVICTION, /５\sこの判決.*\n/, ""],
  [
    "provisional-execution",
    EVICTION.replace("第２項に限り、", ""),
    "を明け渡せ",
    "につき所有権移転登記手続をせよ",
  ],
  [
    "provisional-execution",
    EVICTION,
    "につき民事訴訟法２５９条１項を適用して",
    "は相当でないから付さないこととし",
  ],
  ["document-kind", LEASE, "判决如下", "裁定如下"],
  ["document-kind", LEASE, "如不服本判决", "如不服本裁定"],
  ["document-kind", KOSO, "とおり判決", "とおり決定"],
  ["bench", LEASE, "审判员　方正", PANEL],
  ["bench", DIVORCE, PANEL, "审判员　方正"],
  ["bench", DIVORCE, "\n人民陪审员　吴安", ""],
  ["bench", APPEAL, "审判员　吴安", "人民陪审员　吴安"],
  ["bench", THEFT, "简易程序，实行独任审判", "普通程序"],
  ["bench", THEFT, "八个月", "四年"],
  ["bench", KOSO, "裁判官　丙田秋夫\n", ""],
  ["bench", KOSO, /裁判長(.*\n)[^]*/, "$1"],
  ["finality", LEASE, "简易程序", "小额诉讼程序"],
  ["finality", LEASE, APPEAL_NOTICE, "本判决为终审判决。\n"],
  ["finality", APPEAL, "本判决为终审判决。\n", APPEAL_NOTICE.replace("浙江省金华市中", "东川省高")],
  ["appeal-period", LEASE, "十五日内", "三十日内"],
  ["appeal-period", THEFT, "十日内", "十五日内"],
  ["appeal-court", LEASE, "金华市中级", "杭州市中级"],
  ["appeal-court", LEASE, "金华市中级", "高级"],
  ["appeal-court", DIVORCE, "上诉于东川市", "上诉于西川市"],
  ["appeal-court", KOSO, "大阪高等", "広島高等"],
  ["absent-party", LEASE, "龚丽萍未作答辩", "龚丽萍当庭辩称，其不应担责"],
  ["absent-party", LEASE, "骆晓峰辩称", "龚丽萍辩称"],
  ["absent-party", DEFAULT, "　被告丙川は賃料", "　証拠（被告本人）によれば、被告丙川は賃料"],
  ["unfilled-blank", LEASE, "442.5元", "金额元"],
  ["unfilled-blank", LEASE, "二〇二六年十一月二日", "年月日"],
  ["unfilled-blank", LEASE, "违约金没有依据", "答辩意见"],
  ["unfilled-blank", LEASE, "2025年3月1日", "【待补】"],
  ["unfilled-blank", EVICTION, "甲田春夫", "氏名"],
])("%s finds slip %#", async (rule, text, right, wrong) => {
  const findings = await findingsIn(changed(text, right, wrong));
  expect([...new Set(findings.map((finding) => finding.rule))]).toEqual([rule]);
});

it.each([
  [LEASE, "龚丽萍未作答辩", "龚丽萍书面辩称，其不应担责"],
  [LEASE, "骆晓峰欠租金", "案外人骆晓东代收钥匙。骆晓峰欠租金"],
  [LEASE, "骆晓峰欠租金", "在另案中，原告骆晓峰曾起诉被告陈国强。骆晓峰欠租金"],
  [
    LEASE,
    /于本判决生效之日起十日内([^]*?)于本判决生效之日起十日内(.*)；/,
    "$1$2；上述款项于本判决生效之日起十日内付清；",
  ],
  [LEASE, "骆晓峰、龚丽萍负担", "减半负担"],
  [THEFT, "手机一部。", "手机一部。何东峰曾被判处刑罚。（略）"],
  [LEASE, "简易程序，", "普通程序，由审判员独任审理，"],
  [DIVORCE, "适用普通程序，组成合议庭", "适用简易程序，后转为普通程序"],
  [DIVORCE.replace("1988年4月7日出生", "住美国"), "十五日内", "三十日内"],
  [THEFT, "窃得", "为归还民事判决所定欠款（该案被告何东峰），窃得"],
])("stays quiet on variant %#", async (text, before, after) => {
  expect(await findingsIn(changed(text, before, after))).toEqual([]);
});

it.each([
  ["。骆晓峰使用", "。骆晓锋使用"],
  ["三、被告", "三、原告"],
  ["金华市中级", "杭州市中级"],
  ["十五日内", "十日内"],
  [LATE, ""],
])("suggests the words that were right in place of %s", async (right, wrong) => {
  const text = changed(LEASE, right, wrong);
  expect(
    applyEdits(
      text,
      (await findingsIn(text)).flatMap(({ suggestion }) => suggestion ?? []),
    ),
  ).toBe(LEASE);
});

describe.each(readdirSync("skeletons"))("the skeleton %s", (name) => {
  const skeleton = readFileSync(`skeletons/${name}`, "utf8").replaceAll("${CURRENT_YEAR}", "2026");
  const blanks = new Map(
    Array.from(skeleton.matchAll(/\$\{(\d+):([^}]*)\}/g), ([, stop, words]) => [stop, words]),
  );
  const fill = (wordsFor) => {
    const put = (_, stop) => wordsFor(blanks.get(stop), Number(stop));
    // A blank's own words may repeat a name.
    return skeleton.replace(/\$\{(\d+):[^}]*\}/g, put).replace(/\$(\d+)/g, put);
  };
  /** These are the usual words, which may stand. */
  const DEFAULTS =
    /^(?:2026|辩称|驳回原告.*|[原被]告|控訴人|人民陪审员|驳回上诉，维持原判|本件控訴を棄却する。)$/;

  it("has only blanks that are known as such", () => {
    const { draft } = open(fill((words) => words ?? ""));
    const found = blanksOf(draft).map(({ groups }) => groups[0]);
    const expected = [...blanks.values()].filter((words) => !DEFAULTS.test(words));
    expect(expected.filter((words) => !found.includes(words))).toEqual([]);
  });

  it("passes every rule when it is filled in", async () => {
    const [isAppeal, isCriminal] = [name.includes("appeal"), name.includes("criminal")];
    const order = "被告骆晓峰于本判决生效之日起十日内偿还原告楼建军借款50000元";
    const words = {
      某某人民法院: "东川市临江区人民法院",
      某某中级人民法院: "东川市中级人民法院",
      某某人民检察院: "东川市临江区人民检察院",
      法院代字: isAppeal ? "东01" : "东0102",
      编号: "31",
      姓名或名称: (stop) => (stop < 7 ? "楼建军" : "骆晓峰"),
      姓名: (stop) => ({ 80: "方正", 81: "周平", 83: "吴安", 85: "毛宁" })[stop] ?? "何东峰",
      "姓名、律师事务所": "田雨，东川律师事务所律师",
      案由: "民间借贷纠纷",
      罪名: name.startsWith("cn") ? "盗窃罪" : "窃盗",
      年月日: (stop) =>
        name.startsWith("jp")
          ? stop === 5
            ? "令和８年１０月２日"
            : "令和８年１２月４日"
          : stop === 84
            ? "二〇二六年十二月四日"
            : `2026年10月${stop}日`,
      原审法院和案号: "东川市临江区人民法院（2026）东0102民初5号",
      案号: "（2026）东0102刑初5号",
      "诉讼请求、事实和理由": "判令骆晓峰偿还借款50000元及利息",
      诉讼请求和事实: "判令骆晓峰偿还借款50000元",
      认定的事实和证据: "2025年3月1日，骆晓峰向楼建军借款50000元",
      争议焦点及评判: isAppeal ? "原判正确" : "骆晓峰应偿还借款50000元。利息没有约定，本院不予支持",
      判项: order,
      协议的内容: "被告骆晓峰于2027年1月31日前偿还原告楼建军借款50000元",
      申请保全的财产: "银行存款50000元",
      "冻结、查封或扣押的财产和期限": "冻结被申请人骆晓峰的银行存款50000元，期限为一年",
      金额: name.includes("preservation") ? "520" : /trial|appeal/.test(name) ? "1050" : "525",
      负担人: /preservation|appeal/.test(name) ? "楼建军" : "骆晓峰",
      "时间、地点、手段、结果和到案经过": "2026年10月1日，何东峰窃得手机一部，价值3200元",
      指控的事实和量刑建议: "2026年10月1日，何东峰窃得手机一部，价值3200元",
      刑罚: "有期徒刑八个月，并处罚金人民币二千元",
      年: "８",
      番号: "７７",
      事件名: "貸金",
      氏名: (stop) => (stop > 7 ? `甲田${"一二三"[stop % 3]}郎` : stop === 6 ? "丙川次郎" : "丁野花子"),
      請求に対する結論: "被告は、原告に対し、６０万円を支払え。",
      請求の趣旨: "主文第１項と同旨",
      裁判所と部: isAppeal ? "青葉高等裁判所第１部" : "青葉地方裁判所第１部",
      刑: "拘禁刑１年",
      求刑: "拘禁刑１年６月",
      日時: "令和８年５月３日",
      "執行猶予、未決勾留日数の算入、没収など": "",
    };
    const basis = name.startsWith("jp")
      ? isCriminal
        ? isAppeal
          ? "刑事訴訟法３９６条により、主文のとおり判決する。"
          : "被告人の判示所為は刑法２３５条に該当するところ、所定刑中拘禁刑を選択する。"
        : "請求原因事実は争いがない。"
      : isCriminal
        ? isAppeal
          ? "依照《中华人民共和国刑事诉讼法》第二百三十六条第一款第一项之规定，裁定如下："
          : "依照《中华人民共和国刑法》第二百六十四条之规定，判决如下："
        : `依照${isAppeal ? "《中华人民共和国民事诉讼法》第一百七十七条第一款第一项" : "《中华人民共和国民法典》第六百七十五条"}${name.includes("small") ? "，《中华人民共和国民事诉讼法》第一百六十五条" : ""}规定，判决如下：`;
    const text = fill((blank, stop) => {
      if (blank === undefined) return basis;
      const own =
        words[blank] ?? (DEFAULTS.test(blank) ? blank : name.startsWith("jp") ? "記録のとおり" : "详见卷宗");
      return typeof own === "function" ? own(stop) : own;
    });
    const { assistant, draft } = open(text);
    const findings = await assistant.check(draft, { "confusable-article": "off" });
    expect(
      findings
        .filter(({ severity }) => severity !== "hint")
        .map(({ rule, message }) => `${rule}: ${message}`),
    ).toEqual([]);
  });
});
