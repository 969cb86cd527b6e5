import { type Draft, type Match, matchesIn, perDraft, sectionAt, sectionsOf } from "../../../draft/draft";
import type { Reference } from "../../../draft/jurisdiction/numbering";
import { firstItemIn } from "../../../draft/numbering/items";
import { sentenceAround, type Span } from "../../../draft/span";
import { anyStyle, DIGITS, KANJI, numberOf, numeralStyle } from "../../number-styles";
import { RANKS, STYLES } from "./styles";
import { findProceedings } from "../proceedings";

const LEAD =
  /(?:(?:[前上後下][記述]の?)?(前提事実|認定事実|争点)|([前上後下])[記述]|前示|判示(?=第))(?=の?[第\d一二三四五六七八九十（ア-ン])/g;
const STEP = new RegExp(`[の・]?(?:${anyStyle(STYLES)})`, "y");
const NEXT_OF_LIST = /^(?:及び|並びに|ないし|から|[、，・～])/;
/** What may follow a number that counts nothing. 第1の点 answers to 第1に, which heads no part, and 七の土地 to a 目録. */
const AFTER_BARE =
  /^(?:の(?!点|要件|類型|場合|土地|建物)|[にでとをはがも、，。）（「]|及び|並びに|又は|ないし|から|まで|記載|認定|説示|参照|掲記|$)/;
const TITLE = /^(?:の?「([^「」]{2,24})」|（(?![原被]告|当事者)([^（）。、，\d]{2,24})）)/;
const AMOUNT = /^(?:の|記載の)[\p{sc=Han}]{0,8}?(\d[\d万億，、]*円)(?!未満)/u;
const ANOTHER_DOCUMENT =
  /(?:原判決|原決定|[1一]審判決|原審|前訴|別件|裁決|[契約訴]書|訴状|準備書面|理由書|趣意書?|別[紙表])[^。]{0,30}$/;
const OF_AN_ORDER = new RegExp(`(?:主文|(?<=[、，は]|判決の?|及び))(第?(?:${DIGITS}|${KANJI}))項`, "g");
const ORDER_NUMBER = numeralStyle(`${DIGITS}|${KANJI}`);
const REACH = 40;

/** Issues may be numbered by labels after their titles, as in （争点2）, and not by their place in the list. */
const hasLabelledIssues = perDraft(({ plain }) =>
  /（争点(?:（1）|1)）(?:[ア-ン（]|\d(?!条))/.test(plain.text),
);

export function findReferences(draft: Draft, titled: (title: RegExp) => Span | undefined): Reference[] {
  const scopes = new Map<string, Span | undefined>();
  const scopeOf = ({ groups: [lead, title, side] }: Match): Reference["scope"] | undefined => {
    if (lead === "判示")
      return findProceedings(draft).instance === "first" ? sectionsOf(draft, "facts")[0] : undefined;
    if (!title) return side === "後" || side === "下" ? "below" : "above";
    if (title === "争点" && hasLabelledIssues(draft)) return undefined;
    if (!scopes.has(title))
      scopes.set(title, titled(new RegExp(`^(?:本件の|主な|主たる)?${title}(?:等)?(?:$|（\\D|及び)`)));
    return scopes.get(title);
  };
  const toParts = matchesIn(draft, LEAD).flatMap((lead) => {
    const paths = pathsAt(draft, lead.at + lead.groups[0].length);
    const scope = paths.length > 0 && !isOfAnother(draft, lead.at) && scopeOf(lead);
    return scope
      ? paths.map((own, index) => ({ ...own, scope, start: index === 0 ? lead.start : own.start }))
      : [];
  });
  return [...toParts, ...toOrders(draft)];
}

/** 第2の1(3)及び(4) gives two, of which the second takes its outer numbers from the first. */
function pathsAt(draft: Draft, from: number): Omit<Reference, "scope">[] {
  const { plain } = draft;
  const found: Omit<Reference, "scope">[] = [];
  for (let at = from; ;) {
    const steps: Reference["path"][number][] = [];
    for (let match; (STEP.lastIndex = at), (match = STEP.exec(plain.text));) {
      const number = numberOf(STYLES, match);
      const [start, end] = [at + Number(/^[の・]/.test(match[0])), at + match[0].length];
      const rest = plain.text.slice(end, end + REACH);
      const isWhole =
        match[0].endsWith("）") ||
        AFTER_BARE.test(rest) ||
        (number.rank < RANKS.kana && /^[ア-ン](?![ァ-ヶー])/.test(rest));
      const span = plain.spanToSource({ start, end });
      if (!isWhole || number.rank <= (steps.at(-1)?.rank ?? -1) || firstItemIn(draft, span)) break;
      steps.push({ ...number, ...span });
      at = end;
    }
    const [first] = steps;
    const earlier = found.at(-1)?.path;
    if (!first || (earlier && !earlier.some(({ rank }) => rank === first.rank))) return found;
    const rest = plain.text.slice(at, at + REACH);
    // An amount after several numbers is their sum.
    const [words, ...groups] = TITLE.exec(rest) ?? (earlier ? null : AMOUNT.exec(rest)) ?? [];
    const label = groups.find(Boolean);
    const labelAt = label ? at + words!.lastIndexOf(label) : 0;
    found.push({
      start: first.start,
      end: steps.at(-1)!.end,
      path: [...(earlier?.filter(({ rank }) => rank < first.rank) ?? []), ...steps],
      label: label ? plain.spanToSource({ start: labelAt, end: labelAt + label.length }) : undefined,
    });
    const joint = NEXT_OF_LIST.exec(rest)?.[0];
    if (!joint) return found;
    at += joint.length;
  }
}

/** 主文第1項 anywhere, and in the orders 第1項 alone. */
function toOrders(draft: Draft): Reference[] {
  const [scope] = sectionsOf(draft, "orders");
  if (!scope) return [];
  return matchesIn(draft, OF_AN_ORDER).flatMap(({ groups: [words, number = ""], start, end, at }) => {
    const { before } = sentenceAround(draft.plain.text, { start: at, end: at });
    const isOwn =
      words.startsWith("主文") || (sectionAt(draft, start) === scope && before.includes("この判決"));
    if (!isOwn || /原判決|原決定|[1一]審|原審|前訴|別件|裁決|命令|(?<!この|本)判決の?$/.test(before))
      return [];
    const rank = /\d/.test(number) ? RANKS.digits : RANKS.kanji;
    return { start, end, scope, path: [{ start, end, rank, value: ORDER_NUMBER.valueOf(number) }] };
  });
}

function isOfAnother({ plain }: Draft, at: number): boolean {
  return ANOTHER_DOCUMENT.test(plain.text.slice(Math.max(0, at - REACH), at));
}
