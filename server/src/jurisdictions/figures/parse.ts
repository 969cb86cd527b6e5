// Both languages group large numbers by 万, in digits, in characters or in a mixture of the two.
import { ONLY_DIGITS, parseNumeral } from "../../draft/numerals";

/** With or without commas between the thousands. */
export const DIGITS = "(?:\\d{1,3}(?:，\\d{3})+|\\d+)(?:[.．]\\d+)?";
const SCALES: Readonly<Record<string, number>> = { 万: 1e4, 亿: 1e8, 億: 1e8, 兆: 1e12 };
const SMALL_SCALES: Readonly<Record<string, number>> = { 千: 1000, 百: 100 };

/** Unlike `parseAmount`, it keeps the fraction: 5.8, 1.25万, 3万1800, 1，200千, 一万零五百. */
export function parseFigure(figure: string): number {
  if (ONLY_DIGITS.test(figure)) return Number(figure);
  const bare = figure.replace(/[，、]/g, "").replace("．", ".");
  let total = Number(bare);
  if (Number.isNaN(total)) {
    total = 0;
    for (const [, group = "", scale = ""] of bare.matchAll(/([^万亿億兆]+)([万亿億兆]?)/g))
      total += valueOfGroup(group) * (SCALES[scale] ?? 1);
  }
  return Number(total.toFixed(6));
}

function valueOfGroup(group: string): number {
  const [, digits, scale = ""] = /^([\d.]+)([千百]?)$/.exec(group) ?? [];
  return digits ? Number(digits) * (SMALL_SCALES[scale] ?? 1) : parseNumeral(group);
}
