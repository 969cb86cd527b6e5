// The one way to edit a draft: the edit is tried, the draft is read again, and what does harm is refused.
import * as l10n from "@vscode/l10n";
import { addToGroup } from "../../../models/src/text";
import { type Citation, type Draft, type PrecedentCitation, sectionAt } from "../draft/draft";
import { offsetsAfter, spanAfter, undoing } from "../draft/edits";
import type { Pinned } from "../draft/jurisdiction/basis-style";
import { NUMERAL } from "../draft/numerals";
import { PlainText } from "../draft/plain-text";
import { reread } from "../draft/read-draft";
import { applyEdits, type Edit, type Finding } from "../draft/rule";
import { countWhile, overlapsAny, type Span } from "../draft/span";

type Read = Citation | PrecedentCitation;
export type Authority = (Pinned & Partial<Citation>) | Pick<PrecedentCitation, "court" | "date" | "docket">;

/**
 * What the new words are meant to cite: these authorities; the `same` as the words that they replace; or, in a
 * `repair`, whatever they name. Only a repair that makes a citation `readable` may change how others are read.
 */
export type Intent = readonly Authority[] | "same" | "repair" | "readable";

export interface Edited {
  /** As they are to be made, which may be with a joint added. */
  readonly edits: readonly Edit[];
  readonly draft: Draft;
}

export interface Refused {
  /** Why, for the user. */
  readonly refusal: string;
}

/** For a caller who asks only where the findings are. Their repairs are then untried, and must not be used. */
export interface Survey {
  /** Only the rules on the subjects of these are run. */
  readonly like?: readonly Finding[];
}

export type Proofreader = (draft: Draft, survey?: Survey) => Promise<Finding[]>;

/** The levels at which an edit is judged. A second opinion is on the court's choice of charge, and not on our words. */
export const WITHOUT_OPINIONS = { "confusable-article": "off" } as const;

/** Each trial reads the draft again, so their number must not grow with its length. */
const MOST_TRIALS = 32;
const JOINT_REACH = 20;
const REMARK = /（[^（）]*）/g;
const NUMBER_IN_BRACKETS = new RegExp(`^（${NUMERAL}）$`);

/** The edits are in order, and stand or fall together. */
export function tryEdits(draft: Draft, proposed: readonly Edit[], intent: Intent): Edited | Refused {
  const edits = proposed.map((edit) => fitted(draft, edit));
  const edited = { edits, draft: reread(draft, applyEdits(draft.text, edits)) };
  const refusal = harmOf(draft, edited, intent);
  return refusal === undefined ? edited : { refusal };
}

/** The first of several ways that does no harm, or else the reason against the first. */
export function firstSafe(draft: Draft, ways: readonly Edit[], intent: Intent): Edited | Refused {
  let refused: Refused | undefined;
  for (const edit of ways) {
    const outcome = tryEdits(draft, [edit], intent);
    if ("edits" in outcome) return outcome;
    refused ??= outcome;
  }
  return refused ?? { refusal: misread() };
}

/** Of edits that are in order and independent, those that do no harm. The others are found by halving. */
export function allSafe(draft: Draft, edits: readonly Edit[], intent: Intent): Edited {
  let safe: Edited = { edits: [], draft };
  const groups = edits.length > 0 ? [edits] : [];
  for (let trial = 0; trial < Math.min(groups.length, MOST_TRIALS); trial++) {
    const group = groups[trial]!;
    const outcome = tryEdits(
      draft,
      [...safe.edits, ...group].sort((a, b) => a.start - b.start),
      intent,
    );
    if ("edits" in outcome) safe = outcome;
    else if (group.length > 1) groups.push(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
  }
  return safe;
}

/** Keeps the new words from running into those after them, as 25条の2 would into 1項. It reads nothing again. */
export function fitted({ text, jurisdiction }: Draft, edit: Edit): Edit {
  const joint = jurisdiction.style.joint?.(edit.text, text.slice(edit.end, edit.end + JOINT_REACH));
  return joint ? { ...edit, text: edit.text + joint } : edit;
}

/** The errors and warnings that an edit brings. Most bring none, and then no repair of an older finding is tried. */
export async function faultsBrought(
  before: Draft,
  { edits, draft }: Edited,
  proofread: Proofreader,
): Promise<Finding[]> {
  const faults = (await proofread(draft, {})).filter(({ severity }) => severity !== "hint");
  const known = faults.length > 0 ? await proofread(before, { like: faults }) : [];
  return newFaults(known, edits, faults).length > 0 ? newFaults(known, edits, await proofread(draft)) : [];
}

/** The errors and warnings of the edited draft that were not there before. */
export function newFaults(
  before: readonly Finding[],
  edits: readonly Edit[],
  after: readonly Finding[],
): Finding[] {
  const move = spanAfter(edits);
  const known = new Map<string, Span[]>();
  for (const finding of before.toSorted((a, b) => a.end - b.end))
    addToGroup(known, finding.rule, move(finding));
  return after.filter(
    (finding) => finding.severity !== "hint" && !overlapsAny(known.get(finding.rule) ?? [], finding),
  );
}

/** Whether a finding in the edited draft is an error or a warning on the new words themselves. */
export function isFaultOf({ edits }: Edited, finding: Finding): boolean {
  return finding.severity !== "hint" && overlapsAny(edits.map(spanAfter(edits)), finding);
}

function harmOf(before: Draft, { edits, draft: after }: Edited, intent: Intent): string | undefined {
  // The numbers in an appendix are the statute's wording, unless the writer means to cite something there.
  const isCiting = typeof intent !== "string" && intent.length > 0;
  const counts = (draft: Draft, { start }: Span): boolean =>
    isCiting || sectionAt(draft, start).kind !== "appendix";
  const readIn = (draft: Draft): Read[] =>
    [...draft.citations, ...draft.precedents].filter((read) => counts(draft, read));
  const [was, is] = [readIn(before), readIn(after)];
  if (intent === "readable") return is.length < was.length ? misread() : undefined;

  const removals = edits.filter(({ start, end }) => end > start);
  const replaced = new Set(was.filter((read) => overlapsAny(removals, read)));
  const lost = lostWords(before, removals, replaced);
  if (lost) return l10n.t("The edit would delete {0}.", lost);

  const fresh = new Map(is.map((read) => [`${placeOf(read)} ${meaningOf(read)}`, read]));
  const move = offsetsAfter(edits);
  let isFollowing = false;
  for (const read of was) {
    // 第二款 or 同条 goes with an article that is put right.
    isFollowing =
      replaced.has(read) || (isFollowing && intent === "repair" && "law" in read && read.repeatsArticle);
    if (!isFollowing && !fresh.delete(`${move(placeOf(read))} ${meaningOf(read)}`))
      return disturbs(before, read);
  }

  const written = undoing(before.text, edits);
  const cited = [...fresh.values()];
  if (intent === "repair") {
    const numbers = after.scan.pinpoints
      .filter(({ level }) => level === "article")
      .map((pinpoint) => after.plain.spanToSource(pinpoint))
      .filter((span) => overlapsAny(written, span) && counts(after, span));
    const isBroken = replaced.size > 0 && cited.length === 0 && edits.some(({ text }) => text);
    return isBroken || numbers.some((span) => !overlapsAny(after.citations, span)) ? misread() : undefined;
  }
  const meaningsOf = (list: Iterable<Authority>): string => Array.from(list, meaningOf).sort().join("\n");
  if (meaningsOf(cited) === meaningsOf(intent === "same" ? replaced : intent)) return undefined;
  const stray = cited.find((read) => !overlapsAny(written, read));
  return stray ? disturbs(after, stray) : misread();
}

/** What the writer has put in or between the citations that an edit replaces, if the edit does not keep it. */
function lostWords(draft: Draft, removals: readonly Edit[], replaced: ReadonlySet<Read>): string | undefined {
  const { plain, jurisdiction } = draft;
  const citations = draft.citations.filter((citation) => replaced.has(citation));
  for (const edit of removals) {
    const own = citations.slice(
      countWhile(citations, ({ end }) => end <= edit.start),
      countWhile(citations, ({ start }) => start < edit.end),
    );
    if (own.length === 0) continue;
    const gaps = own.slice(1).map(({ start }, index) => plain.slice({ start: own[index]!.end, end: start }));
    const lost = [
      ...(plain.slice(edit).match(REMARK) ?? []).filter(
        (aside) => !NUMBER_IN_BRACKETS.test(aside) && !own.some(({ law }) => law.includes(aside)),
      ),
      ...gaps.filter((gap) => !jurisdiction.grammar.listGap.test(gap)),
    ];
    const kept = lost.length > 0 ? new PlainText(edit.text).text : "";
    const words = lost.find((own) => !kept.includes(own));
    if (words) return words;
  }
  return undefined;
}

/** An article inserted at the head of a list takes over the law's name, so a citation is known by its number. */
function placeOf(read: Read): number {
  return "law" in read ? read.numberStart : read.start;
}

function meaningOf(own: Authority): string {
  return (
    "law" in own
      ? [own.law, own.article, own.paragraph, own.item, own.part, own.versionNote, own.isSupplementary]
      : [own.court, own.date, own.docket]
  ).join();
}

function disturbs({ plain }: Draft, read: Read): string {
  return l10n.t("The edit would change what {0} refers to.", plain.slice(read));
}

function misread(): string {
  return l10n.t("In this place the words would not be read as the citation that is meant.");
}
