import type { AmountGrammar, PeriodGrammar } from "../../../draft/jurisdiction/money";
import { DIGITS, parseFigure } from "../../figures/parse";

export const CAPITALS = "壹贰叁肆伍陆柒捌玖拾佰仟";
export const ORDINARY = "一二三四五六七八九十百千";
const DIGIT = "[一二两三四五六七八九壹贰叁肆伍陆柒捌玖]";
const BELOW_TEN_THOUSAND = `(?=${DIGIT}|[十拾零])(?:${DIGIT}[千仟])?(?:零?${DIGIT}[百佰])?(?:零?${DIGIT}?[十拾])?(?:零?${DIGIT})?`;
const IN_WORDS = `(?:${BELOW_TEN_THOUSAND}亿)?(?:${BELOW_TEN_THOUSAND}万)?(?:${BELOW_TEN_THOUSAND})?(?<=.)`;
const IN_DIGITS = `(?:${DIGITS}亿)?(?:${DIGITS}[千百]?万零?)?(?:${DIGITS}[千百]?)?`;
/** Between what an amount is for and its figure. */
const FILLER = "(?:人民币|[￥¥：]|RMB|现金|[金数总]额|[共合总小]?计|共|总|应?为|是|即|[即计]为)*$";
const PURPOSE = [
  "(?:借款|贷款|透支|欠款)?本[金息]|[利罚]息(?:损失)?|复利|违约金|滞纳金|[定订押租本奖礼佣]金|彩礼|报酬|[二双]倍工资(?:差额)?|工资(?:差额)?",
  "精神(?:损害)?(?:抚慰|赔偿)金|(?:残疾|死亡|伤残)?赔偿金|(?:经济)?补偿金?|被[扶抚]养人生活费|住院伙食补助费?|合理(?:开支|支出|费用)",
  "(?:各项|经济|财产|车辆)?损失|(?:工程|[赔补代]偿|垫付|转让|投资|购[房物车]|[借货欠贷价房余尾存罚])款|[运水电税学]费|[^\\P{L}告某司付还偿的及和等]{2}(?:费用?|金)",
].join("|");

/** In characters or digits, with 大写 or without. */
export function parseYuan(figure: string): number {
  return parseFigure(figure.replace(/[^\d]/g, (own) => ORDINARY[CAPITALS.indexOf(own)] ?? own));
}

export function writeYuan(value: number): string {
  return `${Number.isInteger(value) ? value : value.toFixed(2)}元`;
}

export const amounts: AmountGrammar = {
  unit: new RegExp(
    `[元圆](?<=([\\d，.．零两万亿${ORDINARY}${CAPITALS}]{1,28}).)(?:零?(?:${DIGIT}|\\d)角)?(?:零?${DIGIT}分(?![别期配担摊割三二两]))?`,
    "g",
  ),
  figure: new RegExp(`(?=\\d)(?<!\\d)${IN_DIGITS}$|(?<!\\d)(?=.)${IN_WORDS}$`),
  valueOf: (figure, unit) => {
    if (unit.length === 1) return parseYuan(figure);
    const [, tenths = "0", hundredths = "0"] = /^.(?:零?(.)角)?(?:零?(.)分)?/.exec(unit)!;
    const change = parseYuan(tenths) / 10 + parseYuan(hundredths) / 100;
    return Number((parseYuan(figure) + change).toFixed(6));
  },
  foreign: /(?:美[金元]|[港台澳日韩][币元]|欧元|USD|HKD|\$)$/,
  rough: {
    before:
      /(?:(?<![违合契签])约|近|大概|[数几]|[\d一二两三四五六七八九万][-－～~至到]?|\d["、]|[?？]|[xX×某]{2})(?:人民币|为)?$/,
    after: /^(?:左右|以[上下内]|[多余许](?![款额下元])|[-－～~至到]\d+万?元|[港台]币|美金)/,
  },
  roles: [
    {
      role: "base",
      before: /(?:基数|本金按)[为按：]?(?:人民币)?$/,
      after:
        /^(?:人民币)?(?:[作做]?为(?:计[算息])?(?:基[数础准]|本金)|的(?:逾期|相应)?(?:付款)?(?:利息|违约金|滞[付纳]))/,
    },
    { role: "whole", after: /^[的×][\d.]+[%％]/ },
    { role: "limit", after: /^的?(?:最高)?(?:债权|责任|本息|不计免赔)?(?:为限|范围|限额|限度|额度|之?内)/ },
    {
      role: "price",
      before:
        /(?:每(?:月\d\d?日之?前)?[^，。；、（）]{1,8}|单价为?|(?<![\d一二三四五六七八九十个当])[月日年](?:平?均)?(?:工资|租金|薪)(?:标准)?为?)$/,
      after: /^(?:[/／∕]|每|一[天月年个]|的?标准)/,
    },
    {
      role: "deduction",
      before: /(?:扣[除减]|减去|[抵折][扣减]|已经?(?:支付|给付|[付还]|[归偿返]还|赔[偿付]|垫付))[^，。；]*$/,
    },
    { role: "balance", before: /(?:[尚还仍][应需须欠]|余[款额下]|剩余|[下尚]欠|实际[应还承])[^，。；、]*$/ },
    {
      role: "total",
      before: new RegExp(`(?:[共合总小累]计|[一总]?共|总[金数]?额|等计)(?:损失|费用)?${FILLER}`),
    },
  ],
  itemised: /^(?:人民币)?[，。（]?(?:其中|包[括含]|含|即|分别[为是]|具体|：)/,
  purpose: new RegExp(`(${PURPOSE})等?${FILLER}`, "u"),
};

export const periods: PeriodGrammar = {
  opens: /^）?(?:的?次日)?(?:起(?!诉)|始|开始|[之以]后的|计?算?[至到])/,
  nextDay: /^）?(?:的?次日|[之以]后)/,
  reaches: /^(?:起|始|开始)?，?暂?(?:计算?|计付|算)?[至到](?:[同当次]年)?$/,
  ruled: /(?<!不)(?:应当?|[确酌认]定|调整为)[自从]$/,
  untilPaid: /^[^。；]*?[至到][^，。；\d]{0,14}(?:清偿|[付还偿结]清|给付|支付|履行|[返归偿]还|[付还]款)/,
};
