import type { Catalog } from "../law/catalog";
import type { Citation, PrecedentCitation } from "./citation";
import type { JurisdictionOf } from "./jurisdiction/parts";
import type { LawNames } from "./law-names";
import { allMatches } from "./matches";
import type { PlainText } from "./plain-text";
import type { Scan } from "./scan";
import type { CaseKind, Section, SectionKind } from "./section";
import { countWhile, type Span } from "./span";

export type { CaseKind, Citation, PrecedentCitation, Section, SectionKind };

/** A judgment, whole or half-written. Offsets are UTF-16 units into `text`. */
export interface Draft {
  readonly text: string;
  readonly plain: PlainText;
  /** The next version's reading starts from this. */
  readonly scan: Scan;
  readonly jurisdiction: JurisdictionOf<Draft>;
  readonly catalog: Catalog;
  /** The catalog's names and those that the draft declares. */
  readonly names: LawNames;
  readonly kind: CaseKind;
  /** The day of judgment. */
  readonly date: string;
  /** False when `date` is today for want of any sign in the draft. */
  readonly isDated: boolean;
  /** The days of the conduct, earliest first. */
  readonly factDates: readonly string[];
  /** In order, covering the whole text. */
  readonly sections: readonly Section[];
  readonly citations: readonly Citation[];
  readonly precedents: readonly PrecedentCitation[];
}

/** On the draft itself, since a weak map would keep each keystroke's results until a full collection. */
const RESULTS = Symbol("results");

/** Works a thing out once for each draft, which never changes. */
export function perDraft<Result>(workOut: (draft: Draft) => Result): (draft: Draft) => Result {
  return (draft: Draft & { readonly [RESULTS]?: Map<unknown, Result> }) => {
    // Not enumerable, so that an altered copy of the draft starts with none.
    const known = draft[RESULTS] ?? Object.defineProperty(draft, RESULTS, { value: new Map() })[RESULTS]!;
    return (known.has(workOut) ? known : known.set(workOut, workOut(draft))).get(workOut) as Result;
  };
}

export function sectionAt({ sections }: Draft, offset: number): Section {
  return sections[countWhile(sections, ({ start }) => start <= offset) - 1]!;
}

export function sectionsOf({ sections }: Draft, ...kinds: SectionKind[]): Section[] {
  return sections.filter(({ kind }) => kinds.includes(kind));
}

export function sectionText(draft: Draft, ...kinds: SectionKind[]): string {
  return sectionsOf(draft, ...kinds)
    .map((section) => draft.plain.slice(section))
    .join("");
}

/** A match in the plain text. Its span is in the source. */
export interface Match extends Span {
  readonly groups: RegExpExecArray;
  /** Where it starts in the plain text. */
  readonly at: number;
}

/** In the sections of these kinds, or in the whole draft if none is given. */
export function matchesIn(draft: Draft, globalPattern: RegExp, ...kinds: SectionKind[]): Match[] {
  if (kinds.length === 0) return matchesWithin(draft, globalPattern, { start: 0, end: draft.text.length });
  return sectionsOf(draft, ...kinds).flatMap((span) => matchesWithin(draft, globalPattern, span));
}

export function matchesWithin({ plain }: Draft, globalPattern: RegExp, span: Span): Match[] {
  const offset = plain.fromSource(span.start);
  return allMatches(plain.slice(span), globalPattern).map((groups) => {
    const at = offset + groups.index;
    const { start, end } = plain.spanToSource({ start: at, end: at + groups[0].length });
    return { groups, at, start, end };
  });
}

/** Whether a span is written in one piece, with no space, line break or markup in it. */
export function isUnbroken({ plain }: Draft, { start, end }: Span): boolean {
  return plain.fromSource(end) - plain.fromSource(start) === end - start;
}

export function citationsWithin({ citations }: Draft, span: Span): Citation[] {
  return citations.slice(
    countWhile(citations, ({ start }) => start < span.start),
    countWhile(citations, ({ start }) => start < span.end),
  );
}

const NOT_THE_COURTS_VOICE: readonly SectionKind[] = [
  "allegation",
  "defence",
  "submissions",
  "evidence",
  "appendix",
];

/** The citations that the court makes itself, as against those that it reports or appends. */
export const courtsCitations = perDraft((draft) =>
  draft.citations.filter(({ start }) => !NOT_THE_COURTS_VOICE.includes(sectionAt(draft, start).kind)),
);

export function basisCitations(draft: Draft): Citation[] {
  return draft.citations.filter(({ start }) => sectionAt(draft, start).kind === "basis");
}

/** Precedents with a day of decision, which is how the citation model knows them. */
export function datedPrecedents({ precedents }: Draft): (PrecedentCitation & { date: string })[] {
  return precedents.filter(
    (precedent): precedent is PrecedentCitation & { date: string } => precedent.date !== undefined,
  );
}
