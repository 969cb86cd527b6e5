import type { Draft } from "../../draft/draft";
import { lawDate } from "../../draft/law-dates";
import { parseNumeral } from "../../draft/numerals";
import { citationIfWrittenAt } from "../../draft/read-draft";
import {
  BEGUN_ARTICLE,
  beginningWith,
  REST_OF_SUBDIVISION,
  WITHIN_ARTICLE,
} from "../../jurisdictions/typed-numbers";
import type { Catalog } from "../../law/catalog";
import type { Library } from "../../law/library";
import type { Provision } from "../../law/provision";
import type { Article } from "../../law/version";
import type { Models } from "../../predictors/models";
import { writerOf } from "../../draft/naming";
import { fitted } from "../../proofreading/safe-edit";
import type { Ranked } from "../../predictors/ranking";
import { findByMeaning, inContext } from "../search/meaning";
import { articlesWith, wordingsOf } from "../search/wording";
import { type Completion, type CompletionItem, type Cursor, MOST_ITEMS } from "./completion";
import { withConvictionFirst } from "./conviction";
import { LATIN, soundsLike } from "./sounds";

/** 第一千二百三十四, or a few words of what the article is about, or the pinyin of its caption. */
const LONGEST_QUERY = 20;

const labels = new WeakMap<Article, string>();

export function completeArticle(
  draft: Draft,
  cursor: Cursor,
  models: Models,
  library: Library,
): Completion | undefined {
  const { style } = draft.jurisdiction;
  // What is being typed is the shortest ending of the line that follows a law's name or continues a list.
  for (let length = 0; length <= LONGEST_QUERY && length < cursor.before.length; length++) {
    const start = cursor.offset - length;
    const lead = cursor.before.slice(0, cursor.before.length - length);
    const query = cursor.before.slice(lead.length);
    const isNumberOrSound = LATIN.test(query) || BEGUN_ARTICLE.test(query);
    if (!(isNumberOrSound || style.topic.test(query)) || WITHIN_ARTICLE.test(lead)) continue;
    if (!style.invitesArticle(lead, query, true) && !style.invitesArticle(lead, query, false)) continue;
    const citation = citationIfWrittenAt(draft, start);
    if (!citation || citation.link === "implied") continue;
    if (!style.invitesArticle(lead, query, citation.link === "listed")) continue;

    const end = cursor.offset + (style.articleRemainder.exec(cursor.after)?.[0].length ?? 0);
    const date = lawDate(draft, citation.law);
    const write = writerOf(draft);
    // In front of another article, the two make a list.
    const separator = style.articleNumber.test(cursor.after.slice(end - cursor.offset))
      ? style.listSeparator(draft)
      : "";
    const isLast = !separator && !REST_OF_SUBDIVISION.test(cursor.after.slice(end - cursor.offset));
    const gap = { start: citation.start, end };
    const ranked = withConvictionFirst(draft, gap, models.articlesAt(draft, gap, citation.law));
    const matching = isNumberOrSound
      ? byNumberOrSound(draft, ranked, query, date)
      : byMeaning(draft, ranked, { law: citation.law, query }, models, library);
    const items = matching.slice(0, MOST_ITEMS).map(({ article, p }): CompletionItem => ({
      kind: "article",
      text: write(article),
      edit: fitted(draft, { start, end, text: write(article) + separator }),
      caption: draft.catalog.label({ law: citation.law, article }, date),
      p,
      provision: { law: citation.law, article },
      isDivided: isLast && isDivided(draft.catalog.article({ law: citation.law, article }, date)),
    }));
    return { start, end, items };
  }
  return undefined;
}

function isDivided(article: Article | undefined): boolean {
  const { itemCounts = [] } = article ?? {};
  return itemCounts.length > 1 || itemCounts.some(Boolean);
}

function byMeaning(
  draft: Draft,
  ranked: readonly Ranked<Provision>[],
  { law, query }: { law: string; query: string },
  models: Models,
  library: Library,
): Ranked<Provision>[] {
  const words = query.split(/\s+/);
  const matches = findByMeaning(draft, models, {
    words,
    laws: [law],
    inWording: (_, version) => articlesWith(wordingsOf(library, law, version), words),
  });
  const byArticle = new Map(matches.slice(0, 2 * MOST_ITEMS).map((match) => [match.article, match]));
  const scoreOf = ({ article, p }: Ranked<Provision>): number => inContext(byArticle.get(article)!, p);
  return ranked.filter(({ article }) => byArticle.has(article)).sort((a, b) => scoreOf(b) - scoreOf(a));
}

function byNumberOrSound(
  { catalog }: Draft,
  ranked: readonly Ranked<Provision>[],
  query: string,
  date: string,
): readonly Ranked<Provision>[] {
  const numeral = BEGUN_ARTICLE.exec(query)?.[1];
  if (numeral === undefined) {
    const sounds = (isAnchored: boolean) => (own: Provision) =>
      soundsLike(catalog, query, keptLabel(catalog, own, date), { isAnchored });
    const matching = ranked.filter(sounds(false));
    // Whoever types zhapian means 诈骗罪 before 贷款诈骗罪.
    return [...new Set([...matching.filter(sounds(true)), ...matching])];
  }
  if (numeral === "") return ranked;
  const exact = String(parseNumeral(numeral));
  const begins = beginningWith(numeral);
  // Whoever types a whole number and accepts must get that number.
  return ranked
    .filter(({ article }) => begins(article))
    .sort((a, b) => Number(b.article === exact) - Number(a.article === exact));
}

/** Pinyin is matched against every label of a code at each keystroke. */
function keptLabel(catalog: Catalog, provision: Provision, date: string): string {
  const article = catalog.article(provision, date);
  if (!article) return "";
  if (!labels.has(article)) labels.set(article, catalog.label(provision, date));
  return labels.get(article)!;
}
