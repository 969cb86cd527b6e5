import { AMOUNT, parseAmount } from "../../draft/numerals";
import { steps } from "../measures";

const MONEY = new RegExp(`(${AMOUNT})[余多]?(万?)[余多]?元`, "g");
/** What was paid back, or spent on treatment, is not what was taken. */
const NOT_THE_GAIN = /赔|退|补偿|费|罚|注册资/;
const WEIGHT = /(\d{1,7}(?:\.\d{1,4})?)[余多]?(千克|公斤|克|g(?![/／]))/g;
const ALCOHOL = /(\d{2,3}(?:\.\d{1,3})?)(?:mg|毫克|㎎)/gi;
const OCCASION = /\d{1,2}月(?:\d{1,2}日|[份初底中的上下])/g;
const SIGNS = [
  "死亡",
  "重伤",
  "重伤一级",
  "轻伤一级",
  "轻伤二级",
  "轻微伤",
  "[一二三四五六]级伤?残",
  "[七八九十]级伤?残",
  "[持用][^，。]{0,6}[刀枪斧]",
  "逃逸",
  "入[户室]",
  "扒窃",
  "多次",
  "伙同|纠集",
  "自首|投案",
  "如实供述|坦白",
  "立功",
  "未遂|未得逞",
  "从犯",
  "累犯|刑满释放",
  "谅解|和解",
  "赔偿",
  "退[赃缴还赔]|发还|追回",
  "未满十八|不满十八",
  "未满十四|不满十四|幼女",
  "数额较大",
  "数额巨大",
  "特别巨大",
  "情节严重|后果严重",
  "特别严重|特别恶劣",
  "从轻",
  "减轻",
  "从重",
  "免[予于除]",
].map((sign) => new RegExp(sign));

export function measure(facts: string): string[] {
  const sums = [...facts.matchAll(MONEY)]
    .filter(({ index }) => !NOT_THE_GAIN.test(facts.slice(Math.max(0, index - 14), index)))
    .map(([, amount, tenThousand]) => parseAmount(amount!) * (tenThousand ? 1e4 : 1));
  const grams = [...facts.matchAll(WEIGHT)].map(
    ([, weight, unit]) => Number(weight) * (unit!.length > 1 ? 1000 : 1),
  );
  const alcohol = [...facts.matchAll(ALCOHOL)].map(([, level]) => Number(level));
  return [
    ...steps(
      "yuan",
      sums,
      [1e3, 2e3, 3500, 6e3, 1e4, 2e4, 3e4, 5e4, 8e4, 12e4, 2e5, 3e5, 5e5, 1e6, 3e6, 1e7],
    ),
    ...steps("grams", grams, [0.01, 0.3, 1, 2, 4, 7, 10, 15, 20, 30, 50, 200, 1000]),
    ...steps("alcohol", alcohol, [80, 130, 200]),
    ...steps("occasions", [new Set(facts.match(OCCASION)).size], [2, 3, 5, 8]),
    ...steps("length", [facts.length], [150, 300, 600, 1200, 2400]),
    ...SIGNS.filter((sign) => sign.test(facts)).map(({ source }) => source),
  ];
}
