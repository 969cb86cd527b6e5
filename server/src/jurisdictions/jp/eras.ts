import { NUMERAL, parseNumeral } from "../../draft/numerals";

const YEAR_BEFORE_ERA: Readonly<Record<string, number>> = {
  明: 1867,
  大: 1911,
  昭: 1925,
  平: 1988,
  令: 2018,
};

export const ERA = "(?:明治|大正|昭和|平成|令和)";
export const ERA_YEAR = `(?:元|${NUMERAL})`;

/** The era may be cut to its first character, as in 平9. */
export function westernYear(era: string, year: string): number {
  return (YEAR_BEFORE_ERA[era.charAt(0)] ?? Number.NaN) + parseNumeral(year);
}
