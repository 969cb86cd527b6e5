import { isoDate } from "../../draft/dates";
import { NUMERAL, parseNumeral } from "../../draft/numerals";
import type { Statute, StatuteArticle } from "../../law/statute";
import { COMMENCEMENTS } from "./history";
import { tidyTitle } from "./titles";

// Set off by white space on both sides, unlike a reference in the wording. Some files have no line breaks.
const DIVISION = new RegExp(
  `(?<=^|\\s)(?:第?(${NUMERAL})(?: 条|条(?:之(${NUMERAL}))?(?=\\s))|第${NUMERAL}(?:分?编|章|节)[ \u3000]+((?:(?!\\s第)[^\\n]){1,40}))`,
  "g",
);
const DATE = /(\d{4})年(\d{1,2})月(\d{1,2})日(起?[ \u3000]*(?:施行|实施))?/g;

/** Reads a statute from Markdown, which has its title as a heading, or from text named after it. */
export function readStatute(fileName: string, text: string): Statute {
  const title = tidyTitle(
    /^# (.+)/.exec(text)?.[1] ?? fileName.replace(/^附\d+：|（(?:学习|自\d).*）|\.\w+$/g, ""),
  );
  const divisions = [...text.matchAll(DIVISION)];
  const dates = datesIn(text.slice(0, divisions[0]?.index));
  const adopted = dates.adoptions.at(-1) ?? dates.commencements.at(-1) ?? "";
  const stated = [...dates.commencements, ...datesIn(text.slice(-200)).commencements].find(
    (date) => date >= adopted,
  );
  return {
    title,
    adopted,
    commences: COMMENCEMENTS[title]?.[adopted] ?? stated,
    articles: readArticles(text, divisions),
  };
}

function datesIn(text: string): { adoptions: string[]; commencements: string[] } {
  const adoptions: string[] = [];
  const commencements: string[] = [];
  for (const [, year, month, day, takesEffect] of text.matchAll(DATE)) {
    const date = isoDate(Number(year), Number(month), Number(day));
    if (date) (takesEffect ? commencements : adoptions).push(date);
  }
  return { adoptions: adoptions.sort(), commencements: commencements.sort() };
}

function readArticles(text: string, divisions: readonly RegExpExecArray[]): StatuteArticle[] {
  const articles: StatuteArticle[] = [];
  let heading = "";
  for (const [index, division] of divisions.entries()) {
    const [mark, main, branch, headingText] = division;
    if (main === undefined) {
      heading = headingText!.replace(/\s/g, "");
      continue;
    }
    const number = branch ? `${parseNumeral(main)}-${parseNumeral(branch)}` : String(parseNumeral(main));
    const wording = text
      .slice(division.index + mark.length, divisions[index + 1]?.index)
      .replace(/^#.*/gm, "");
    articles.push({ number, caption: "", heading, wording: wording.replace(/\s/g, "") });
  }
  return articles;
}
