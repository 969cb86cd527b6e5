// Parts are numbered 一、, （一）, 1. and （1）, after 人民法院民事裁判文书制作规范. A list often runs on within a paragraph.
import { type Draft, type Match, matchesIn, sectionsOf } from "../../draft/draft";
import type { Marker, Numbering, Reference } from "../../draft/jurisdiction/numbering";
import { allMatches } from "../../draft/matches";
import { firstItemIn } from "../../draft/numbering/items";
import { type Span, textBefore } from "../../draft/span";
import { anyStyle, bracketed, DIGITS, KANJI, numberOf, numeralStyle } from "../number-styles";

const STYLES = [KANJI, `${bracketed(KANJI)}|[㈠-㈩]`, DIGITS, `${bracketed(DIGITS)}|[⑴-⒇]`].map(numeralStyle);
const IN_NUMBER = "[\\d０-９一二三四五六七八九十百千第]";
const CLOSED = "[）)㈠-㈩⑴-⒇]";
/** Whatever could be an item's number: it is bracketed, has a mark after it, or opens a clause. */
const NUMBER = new RegExp(
  `(?<!${IN_NUMBER})(?:${anyStyle(STYLES)})(?:(?<=${CLOSED})|(?=[\\s、：:）)是]|[.．，,](?!\\d{1,3}(?!\\d)))|(?<=[：:；;。\\s].{1,2})(?!${IN_NUMBER}))`,
  "g",
);
const BRACKETED = new RegExp(`${CLOSED}$`);
const LEAD = 12;
const LINE_START = /\n[ \u3000\t#*]*$/;
const CLAUSE_START = /[：:；;。][”）)]?\s*$|如下\s*$/;
/** A bare number needs its mark. 1.5 and 一、二审 are no items, but 1.2026年 is one. */
const MARK =
  /^(?:[.．](?![\d０-９])|[.．](?=(?:19|20)\d\d\s*年)|、(?![一二三四五六七八九十]{1,2}[审项款、两年月天岁点个次人层楼千百万]|\d{1,2}[、项]))/;

const ONE = `第?(?:${KANJI}|${DIGITS})`;
const LIST = `${ONE}(?:项?[、和及与至]${ONE}){0,12}`;
const OF_ORDERS = new RegExp(
  `(本(?:判决|裁定|调解)书?|上述|以上|前述|上列)(?:判决)?(?:主文)?的?(?=第|${ONE}[、至])(${LIST})项(?!诉|请求|证据|事实|规定|条)`,
  "g",
);
const OF_CLAIMS = new RegExp(`()(?=第)(${LIST})项(?:诉讼请求|诉请)`, "g");
const CLAIMS = /(?:诉讼请求|请求(?:法院|依法)*(?:判令|判决))(?:如下|为)?：/g;
const CHANGES_CLAIMS =
  /(?:增加|变更|追加|明确|调整)[^。]{0,12}(?:请求|诉请)|反诉|上诉请求|(?:请求|诉请)[^。]{0,6}变更/;
const QUOTES_ORDERS = /即[：，]?“?（?[一二三四五六七八九十]/;
const EACH_NUMBER = new RegExp(`${KANJI}|${DIGITS}`, "g");

export const numbering: Numbering<Draft> = {
  styles: STYLES,
  outlined: 2,
  findMarkers,
  findReferences: (draft) => [...toOrders(draft), ...toClaims(draft)],
  takesInAnother: (draft, list) => QUOTES_ORDERS.test(draft.plain.slice(list)),
  findAttachments: () => ({ sheets: [], mentions: [], isAbridged: false }),
};

function findMarkers({ text }: Draft): Marker[] {
  const markers: Marker[] = [];
  for (const match of allMatches(text, NUMBER)) {
    const [start, end] = [match.index, match.index + match[0].length];
    const isBracketed = BRACKETED.test(match[0]);
    const after = text.slice(end, end + LEAD);
    const before = (start > LEAD ? "" : "\n") + textBefore(text, start, LEAD);
    const opensLine = LINE_START.test(before);
    const opensClause = opensLine || CLAUSE_START.test(before);
    const { rank, value } = numberOf(STYLES, match);
    const last = markers.at(-1);
    // One item may open the list under it: 一、（一）.
    const isChained =
      last !== undefined && last.place !== "doubtful" && last.rank < rank && start - last.end < 2;
    const isSure = (opensClause || isChained) && (isBracketed ? !/^[项、）)]/.test(after) : MARK.test(after));
    markers.push({ start, end, rank, value, place: !isSure ? "doubtful" : opensLine ? "line" : "inline" });
  }
  return markers;
}

function toOrders(draft: Draft): Reference[] {
  const [orders] = sectionsOf(draft, "orders");
  // On appeal, 上述 may point to the orders below that these have just named.
  const isAppeal = orders && /(?:维持|撤销|变更)[^。；]{0,60}(?:判决|裁定)/.test(draft.plain.slice(orders));
  return matchesIn(draft, OF_ORDERS, "orders").flatMap((match) => {
    const isNamed = match.groups[1]!.startsWith("本");
    return isNamed || !isAppeal ? referencesIn(draft, match, orders!, !isNamed) : [];
  });
}

function toClaims(draft: Draft): Reference[] {
  const mentions = matchesIn(draft, OF_CLAIMS);
  const [claims, others] =
    mentions.length > 0 && !CHANGES_CLAIMS.test(draft.plain.text) ? matchesIn(draft, CLAIMS) : [];
  if (!claims || others) return [];
  return mentions.flatMap((match) =>
    referencesIn(draft, match, { start: claims.end, end: claims.end + 2 }, false),
  );
}

/** Each number of a list is a reference, in whichever style the first item of the scope has. */
function referencesIn(draft: Draft, match: Match, scope: Span, isAbove: boolean): Reference[] {
  const first = firstItemIn(draft, scope);
  if (!first) return [];
  const { 0: words, 2: list = "" } = match.groups;
  const listAt = match.at + words.indexOf(list);
  return allMatches(list, EACH_NUMBER).map(({ 0: number, index }) => {
    const span = draft.plain.spanToSource({ start: listAt + index, end: listAt + index + number.length });
    const path = [{ ...span, rank: first.rank, value: STYLES[0]!.valueOf(number) }];
    return { start: match.start, end: match.end, path, scope: isAbove ? "above" : scope };
  });
}
