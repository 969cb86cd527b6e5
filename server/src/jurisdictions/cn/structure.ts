import { LRUCache } from "lru-cache";
import type { Draft, CaseKind, SectionKind } from "../../draft/draft";
import type { SectionStart, Structure } from "../../draft/jurisdiction/structure";
import { allMatches } from "../../draft/matches";
import { PlainText } from "../../draft/plain-text";
import { fold } from "./characters";
import { findCaseYear, findDate, findWrittenDates } from "./dates";
import { isForHigherCourt } from "./instances";
import { AGREED } from "./money/orders";
import { numbering } from "./numbering";
import { findParties, ROLE } from "./parties";
import { findProceedings } from "./proceedings";
import { findOrders } from "./sentences";
import { style } from "./style";

const TITLE = /(?:刑事|民事|行政)(?:附带民事|赔偿)?(?:判决|裁定|调解)书/;
// The title must open the document: a memo or a news item may well mention one further down.
const OPENS_AS_JUDGMENT = new RegExp(
  `^[^。]{0,60}?法院[^。，]{0,6}?${TITLE.source}(?![，。、》”的])|^[^。，]{0,60}?(?:判决|裁定|调解)书（\\d{4}）`,
);
const HAS_HEADING = /^[^。]{0,200}?(?:判决书|裁定书|调解书|关键词)/;
const IS_SETTLEMENT = /^(?:(?!判决书|裁定书)[^。]){0,200}?调解书/;

/** Before the reasoning these come in any order, and may come again. */
const NARRATIVE_MARKERS: readonly (readonly [SectionKind, RegExp])[] = [
  [
    "facts",
    /经?(?:本院|二审|再审|法庭|开庭|依法)?(?:审理|庭审)(?:查明|认定)|本院查明|经(?<![案已未并，、].)(?:本院)?审理(?=[，：\d]|[原被]告)(?![，：]?(?:本院认为|合议庭|[^。]{0,30}审理终结))|本院认定(?:如下)?事实|[一原]审法院认定(?:如下)?事实(?=：|如下)|基本案情/,
  ],
  [
    "allegation",
    /(?:公诉机关|检察院|分院|起诉书?)指控(?![^。，：]{0,40}犯[^。，]{2,30}罪)(?!的)|原(?:判|审判决|审法院)认定(?!的|事实)|诉称/,
  ],
  // The wording of 民事诉讼文书样式 (2016), at trial, on appeal and on review.
  [
    "allegation",
    /向(?:本院|[一原]审法院)(?:提出(?:如下|以下)?的?诉讼|起诉)请求|(?:提出(?:如下|以下)?的?)?(?:诉讼|上诉)请求(?:如下|[为是])?：|申请再审称/,
  ],
  ["evidence", /(?:认定|针对|为证[明实])?(?:上述|以上)(?:犯罪|指控的?)?(?:事实|指控)[，有的]/],
  ["submissions", /(?:公诉机关|检察院|原判|原审法院|一审法院)认为/],
  ["defence", /辩称|辩护人(?:提出|认为|的辩护意见)|上诉(?:称|提出)|述称(?<=第三人[^。]{0,40}[^陈供]述称)/],
];
const NARRATIVE_MARKER = new RegExp(NARRATIVE_MARKERS.map(([, { source }]) => `(${source})`).join("|"), "g");
const FACTS_MARKER = NARRATIVE_MARKERS[0]![1];
const FIRST_PARTY = new RegExp(`(?<=号|书|法院)${ROLE}`);
const REASONING = /本院(?:经审[查理]|再审|二审)?认为|裁判理由/g;
const ORDERS = /(?:判决|裁定)如下/g;
/** The terms of a settlement are its orders. */
const TERMS = new RegExp(AGREED, "g");
const BASIS = /(?:依照|依据|根据)(?:《|最高人民)|依照/g;
const SIGNATURE = /(?<=[。）])(?:代理)?审判[长员]/g;
const APPENDIX = /附[：录]?[^。，]{0,12}?(?:法律|法条|条文)|附：?《|书记员[^。]{0,30}?(?=《|第[^。]{1,9}条)/g;

export const structure: Structure<Draft> = {
  isJudgment: (opening) => OPENS_AS_JUDGMENT.test(new PlainText(opening, fold).text),
  findSections: (_text, plain) =>
    findSections(plain.text).map(({ kind, start }, index) => ({
      kind,
      start: index && plain.toSource(start),
    })),
  findDate,
  findCaseYear,
  findCaseKind,
  findWrittenDates,
  findParties,
  findProceedings,
  isForHigherCourt,
  findOrders,
  numbering,
  lineSigns: {
    opensParagraph: /^[一二三四五六七八九十]{1,3}、(?![一二三四五六七八九十])/,
    mayEndParagraph: /[。：]$/,
    isPageMark: /^[-－—\d第页共/，,\s]{1,16}$/,
  },
};

/** Most citing is done in the reasons and the basis, which leaves the narrative as it was. */
const markersIn = new LRUCache<string, readonly SectionStart[]>({
  max: 1,
  memoMethod: (narrative) =>
    allMatches(narrative, NARRATIVE_MARKER).map((marker) => ({
      kind: NARRATIVE_MARKERS.find((_, index) => marker[index + 1] !== undefined)![0],
      start: marker.index,
    })),
});

function findSections(text: string): SectionStart[] {
  const closing = closingSections(text);
  const narrative = text.slice(0, closing[0]?.start);
  const markers = markersIn.memo(narrative);
  // A text with no heading is a bare statement of facts.
  if (!HAS_HEADING.test(text)) return [{ kind: "facts", start: 0 }, ...markers, ...closing];
  const parties = narrative.slice(0, Math.min(markers[0]?.start ?? Infinity, 400)).search(FIRST_PARTY);
  return [
    { kind: "heading", start: 0 },
    ...(parties < 0 ? [] : [{ kind: "parties", start: parties } as const]),
    ...markers,
    ...closing,
  ];
}

function closingSections(text: string): SectionStart[] {
  const terms = IS_SETTLEMENT.test(text) ? search(TERMS, text, 0) : undefined;
  const body = text.slice(0, terms);
  const reasoning = search(REASONING, body, body.search(FACTS_MARKER)) ?? search(REASONING, body, 0);
  // An appeal quotes the orders below before giving its own reasons.
  const orders = terms ?? search(ORDERS, text, reasoning ?? 0);
  const signature = search(SIGNATURE, text, orders ?? text.length);
  // A draft may have been given its appendix before it has any orders.
  const early = orders === undefined ? text.indexOf(style.appendix.heading) : -1;
  const appendix = early > 0 ? early : search(APPENDIX, text, signature ?? orders ?? text.length);
  const starts: [SectionKind, number | undefined][] = [
    ["reasoning", reasoning],
    ["basis", basisStart(text.slice(0, appendix), orders)],
    ["orders", orders],
    ["signature", signature],
    ["appendix", appendix],
  ];
  return starts
    .flatMap(([kind, start]) => (start === undefined ? [] : [{ kind, start }]))
    .sort((a, b) => a.start - b.start);
}

/** The legal basis is the sentence that leads to the orders, or in a draft the one still being written. */
function basisStart(text: string, orders: number | undefined): number | undefined {
  const end = orders ?? text.length;
  const start = search(BASIS, text, text.lastIndexOf("。", end - 3) + 1);
  return start !== undefined && start < end ? start : undefined;
}

function search(globalPattern: RegExp, text: string, from: number): number | undefined {
  globalPattern.lastIndex = Math.max(from, 0);
  return globalPattern.exec(text)?.index;
}

function findCaseKind(plain: string): CaseKind {
  const opening = plain.slice(0, 1000);
  const title = TITLE.exec(opening.slice(0, 100))?.[0] ?? /关键词(?:刑事|民事|行政)/.exec(opening)?.[0];
  if (title) return title.includes("刑事") ? "criminal" : "civil";
  if (/被告人|公诉|检察院/.test(opening)) return "criminal";
  return /原告/.test(opening) ? "civil" : "unknown";
}
