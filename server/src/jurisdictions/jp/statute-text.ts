import { parseNumeral } from "../../draft/numerals";
import { foldCharacters } from "../../draft/plain-text";
import type { Statute, StatuteArticle } from "../../law/statute";
import { StatuteBuilder } from "../statute-builder";
import { commencementInName, versionDates } from "./egov-tree";
import { latestDateIn } from "./eras";
import { usualTitle } from "./law-names";

const KANJI = "[一二三四五六七八九十百千]{1,8}";
const ARTICLE = new RegExp(
  `^第(${KANJI})条((?:[のノ]${KANJI})*)(?:(?:から|及び|乃至)第(${KANJI})条\\S{0,8})?(?:\\s+(.*))?$`,
);
const HEADING = new RegExp(`^第${KANJI}[編章節款目](?:の${KANJI})*\\s+([^。（]+)`);
const CAPTION = /^（([^。]+)）$/;
const PARAGRAPH = /^[○◯]?[０-９]{1,2}(?:\s+(.*))?$/;
const ITEM = new RegExp(`^(${KANJI})(?:の${KANJI})*(?:\\s+.*)?$`);
const BARE_NUMBER = new RegExp(`^(?:[０-９]{1,2}|${KANJI}(?:の${KANJI})*)$`);
const SUPPLEMENT = /^附\s+則/;

/** Reads a law as e-Gov shows it in a browser, saved as HTML or text. */
export function readStatute(fileName: string, text: string): Statute {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  const title = lines.find((line) => !/^（?(?:明治|大正|昭和|平成|令和)\S+号）?$/.test(line)) ?? "";
  const lastAmended = /最終改正：[^（]*/.exec(text)?.[0] ?? lines.slice(0, 3).join();
  return {
    title: usualTitle(title.replace(/^#\s*|（[^（]+年[^（]*(?:号|憲法)）$/g, "")),
    ...versionDates(commencementInName(fileName), latestDateIn(foldCharacters(lastAmended)) ?? ""),
    articles: readArticles(lines),
  };
}

function readArticles(lines: readonly string[]): readonly StatuteArticle[] {
  const builder = new StatuteBuilder();
  let caption = "";
  for (const [index, line] of lines.entries()) {
    if (SUPPLEMENT.test(line) && builder.articles.length > 0) break;
    const [, main, branches = "", last, rest] = ARTICLE.exec(line) ?? [];
    const [heading, paragraph, item] = [HEADING, PARAGRAPH, ITEM].map((pattern) => pattern.exec(line));
    if (BARE_NUMBER.test(lines[index - 1] ?? "") && line !== "削除") {
      // Whatever it looks like: an item may be no more than another article's number.
      builder.append(line);
    } else if (main) {
      const first = [main, ...(branches.match(/[^のノ]+/g) ?? [])].map(parseNumeral);
      builder.article(first.join("-"), caption);
      for (let number = first[0]! + 1; number <= parseNumeral(last ?? ""); number++)
        builder.article(String(number));
      if (rest && rest !== "削除") builder.paragraph(rest);
    } else if (heading) {
      builder.heading(heading[1]!);
      caption = "";
    } else if (CAPTION.test(line) && ARTICLE.test(lines[index + 1] ?? "")) {
      caption = line.slice(1, -1);
    } else if (paragraph) {
      builder.paragraph(paragraph[1] ?? "");
    } else if (item) {
      builder.item(parseNumeral(item[1]!), line === item[1] ? `${line}\u3000` : line);
    } else if (line !== "削除") {
      builder.append(line);
    }
  }
  return builder.articles;
}
