import { AMOUNT, NUMERAL, parseAmount, parseNumeral } from "../../draft/numerals";
import type { PenaltyBand, PenaltyKind } from "../../law/penalty";
import { type ChargeListing, type StatuteArticle, wordingIn } from "../../law/statute";

/** These are punished as another offence is: 強盗として論ずる. */
const PENALTY_ARTICLES: Readonly<Record<string, string>> = { 238: "236", 239: "236" };
const KINDS: readonly (readonly [PenaltyKind, RegExp])[] = [
  ["detention", /拘留/],
  ["imprisonment", /(?:以[上下]の|有期)(?:拘禁刑|懲役|禁錮)/],
  ["life", /無期/],
  ["death", /死刑/],
];
/** 刑法 12. */
const IMPRISONMENT = { least: 1, most: 240 };
const PENALTY =
  /(?:死刑|無期|拘留|科料|[一二三四五六七八九十百千万]+[年月円]以[上下])[^。、]*?(?=に処(?:する|し))/g;
const FINE = new RegExp(`(${AMOUNT})円以下の罰金`);

export function penaltyBands(
  offence: ChargeListing,
  _all: readonly ChargeListing[],
  code: readonly StatuteArticle[],
): PenaltyBand[] {
  const number = PENALTY_ARTICLES[offence.article] ?? offence.article;
  return [...wordingIn(code, number).matchAll(PENALTY)].map(([penalty]) => {
    const kinds = KINDS.filter(([, name]) => name.test(penalty)).map(([kind]) => kind);
    const fine = FINE.exec(penalty)?.[1];
    return {
      kinds,
      ...(kinds.includes("imprisonment") && { months: monthsIn(penalty) }),
      ...(fine && {
        fine: penalty.includes("及び") ? "required" : "optional",
        highestFine: parseAmount(fine),
      }),
    };
  });
}

function monthsIn(penalty: string): [least: number, most: number] {
  const bound = (word: string): number | undefined => {
    const [, count, unit] = new RegExp(`(${NUMERAL})([年月])${word}`).exec(penalty) ?? [];
    return count ? parseNumeral(count) * (unit === "年" ? 12 : 1) : undefined;
  };
  return [bound("以上") ?? IMPRISONMENT.least, bound("以下") ?? IMPRISONMENT.most];
}
