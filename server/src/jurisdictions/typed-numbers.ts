// The number of a provision as a user types it, in either language. A search may come before any draft, and an input
// method may give one language's unit in the other's text.
import { chineseNumeral, NUMERAL, NUMERAL_CHARACTERS, parseNumeral } from "../draft/numerals";
import { mainNumber } from "../law/provision";

/** A whole term of a search. Group 1 is the article's number, and group 2 its branch. A paragraph or item may follow. */
export const SOUGHT_ARTICLE = new RegExp(
  `^第?(${NUMERAL})条?(?:[-之の](${NUMERAL}))?(?:(?:第|(?<=[条款项項]))（?${NUMERAL}）?[款项項号])*$`,
);
/** All that has been typed of an article. Group 1 is its numeral. */
export const BEGUN_ARTICLE = new RegExp(`^第?([${NUMERAL_CHARACTERS}]*)$`);
/** The end of a text that a number or its pinyin cannot start after, because it is a part of them. */
export const WITHIN_ARTICLE = /[\sa-z第]$/i;
/** The end of a text, as far as it may begin a paragraph or an item. Group 1 is its numeral. */
export const BEGUN_SUBDIVISION = new RegExp(`第?([${NUMERAL_CHARACTERS}]{0,3})$`);
/** The start of a text that has the rest of a paragraph or an item. */
export const REST_OF_SUBDIVISION = new RegExp(`^第?（?[${NUMERAL_CHARACTERS}]*）?[款项項号]`);

/** Tells the articles whose numbers begin with a numeral: 二百六 begins 二百六十四, as 26 begins 264. */
export function beginningWith(numeral: string): (article: string) => boolean {
  const [digits, words] = [String(parseNumeral(numeral)), numeral.replace(/^[百千]/, "一$&")];
  return /[十百千]/.test(numeral)
    ? (article) => chineseNumeral(mainNumber(article)).startsWith(words)
    : (article) => article.startsWith(digits);
}
