const LONGEST_PARENTHESIS = 300;
const INNERMOST = /（[^（）]*）/g;

/** Where the parenthesis that is still open at `offset` begins. */
export function openingParenthesis(text: string, offset: number): number | undefined {
  let depth = 1;
  for (let index = offset - 1; index >= Math.max(0, offset - LONGEST_PARENTHESIS); index--) {
    if (text[index] === "）") depth++;
    else if (text[index] === "（" && --depth === 0) return index;
  }
  return undefined;
}

/** Steps back over a parenthesis that ends at `end`, if there is one. */
export function beforeParenthesis(text: string, end: number): number {
  return text[end - 1] === "）" ? (openingParenthesis(text, end - 1) ?? end) : end;
}

/** Removes parentheses nested up to two deep. */
export function withoutParentheses(text: string): string {
  return text.replace(INNERMOST, "").replace(INNERMOST, "");
}
