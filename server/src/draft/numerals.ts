const KANJI_DIGITS = "〇一二三四五六七八九";
const UNITS: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000 };
/** In the days of a month. */
const TENS: Readonly<Record<string, number>> = { 廿: 20, 卅: 30 };
const DIGIT_VARIANTS: Readonly<Record<string, number>> = { 零: 0, "○": 0, 两: 2, 元: 1 };
/** Most numerals are, and `Number` reads them several times as fast. */
export const ONLY_DIGITS = /^\d{1,15}$/;

/** For character classes, over plain text. */
export const NUMERAL_CHARACTERS = "0-9〇○零一二两三四五六七八九十百千";
export const NUMERAL = `[${NUMERAL_CHARACTERS}]{1,9}`;

/** Reads 264, 二六四 and 二百六十四 alike. */
export function parseNumeral(numeral: string): number {
  if (ONLY_DIGITS.test(numeral)) return Number(numeral);
  let total = 0;
  let digits = 0;
  for (const character of numeral) {
    const unit = UNITS[character];
    if (character in TENS) {
      total += TENS[character]!;
    } else if (unit) {
      total += (digits || 1) * unit;
      digits = 0;
    } else {
      digits = digits * 10 + digitOf(character);
    }
  }
  return total + digits;
}

function digitOf(character: string): number {
  return (
    DIGIT_VARIANTS[character] ?? (character <= "9" ? Number(character) : KANJI_DIGITS.indexOf(character))
  );
}

/** 二六四 */
export function positionalKanji(value: number): string {
  return String(value).replace(/\d/g, (digit) => KANJI_DIGITS.charAt(Number(digit)));
}

/** ２６４ */
export function fullWidthDigits(value: number): string {
  return String(value).replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
}

/** 一千零七十九, as Chinese statutes number their articles. */
export function chineseNumeral(value: number): string {
  const digits = positionalKanji(value).split("");
  return digits
    .map((digit, index) =>
      digit === "〇" ? "零" : digit + (["", "十", "百", "千"][digits.length - 1 - index] ?? ""),
    )
    .join("")
    .replace(/零+$/, "")
    .replace(/零+/g, "零")
    .replace(/^一十/, "十");
}

export const AMOUNT = `[${NUMERAL_CHARACTERS}万亿億.，、]{1,24}`;
const LARGE_UNITS: Readonly<Record<string, number>> = { 万: 1e4, 亿: 1e8, 億: 1e8 };

/** Reads 1万5000, 一万五千, 1.5万 and 15，000 alike. */
export function parseAmount(amount: string): number {
  const groups = [...amount.replace(/[，、]/g, "").matchAll(/([^万亿億]+)([万亿億]?)/g)];
  return Math.round(
    groups.reduce(
      (sum, [, digits = "", unit = ""]) =>
        sum + (Number(digits) || parseNumeral(digits)) * (LARGE_UNITS[unit] ?? 1),
      0,
    ),
  );
}

/** The length of 三年六个月, from its two numerals. */
export function parseMonths([years = "0", months = "0"]: readonly (string | undefined)[]): number {
  return 12 * parseNumeral(years) + parseNumeral(months);
}
