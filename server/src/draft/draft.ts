import type { Catalog } from "../law/catalog";
import type { Provision } from "../law/provision";
import type { Jurisdiction } from "./jurisdiction";
import type { LawNames } from "./law-names";
import type { PlainText } from "./plain-text";
import type { Scan } from "./scan";
import { countWhile, type Span } from "./span";

/** `submissions` are the views of a prosecutor or a lower court, or of both sides together. */
export type SectionKind =
  | "heading"
  | "parties"
  | "allegation"
  | "defence"
  | "submissions"
  | "facts"
  | "evidence"
  | "reasoning"
  | "basis"
  | "orders"
  | "signature"
  | "appendix";

export interface Section extends Span {
  readonly kind: SectionKind;
}

/** Administrative cases count as civil. */
export type CaseKind = "criminal" | "civil" | "unknown";

/** How a citation came by its law: 刑法235条, 同法235条, …条、235条, or a bare 235条 later in the sentence. */
export type LawLink = "named" | "same" | "listed" | "implied";

export interface Citation extends Provision, Span {
  readonly paragraph?: number;
  readonly item?: number;
  readonly link: LawLink;
  /** Where the number starts, after the law's name. */
  readonly numberStart: number;
  /** It takes its article from the citation before it: 同条, or a second paragraph in a list. */
  readonly repeatsArticle: boolean;
  /** A part of the paragraph, as written: 前段, ただし書. */
  readonly part?: string;
  /** It is in the law's 附則, which has numbers of its own. */
  readonly isSupplementary?: boolean;
  readonly versionNote?: VersionNote;
}

/** The writer says which version is meant: 改正前の, or the year of 2017年修正. */
export type VersionNote = "former" | number;

export interface PrecedentCitation extends Span {
  readonly court: string;
  /** Absent for a guiding case, which is known by its docket. */
  readonly date?: string;
  readonly docket?: string;
  readonly bench?: string;
  readonly reporter?: string;
}

/** A judgment, whole or half-written. Offsets are UTF-16 units into `text`. */
export interface Draft {
  readonly text: string;
  readonly plain: PlainText;
  /** The next version's reading starts from this. */
  readonly scan: Scan;
  readonly jurisdiction: Jurisdiction;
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

/** Works a thing out once for each draft, which never changes. */
export function perDraft<Result>(workOut: (draft: Draft) => Result): (draft: Draft) => Result {
  const known = new WeakMap<Draft, Result>();
  return (draft) => (known.has(draft) ? known : known.set(draft, workOut(draft))).get(draft) as Result;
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
  const spans = kinds.length > 0 ? sectionsOf(draft, ...kinds) : [{ start: 0, end: draft.text.length }];
  return spans.flatMap((span) => matchesWithin(draft, globalPattern, span));
}

export function matchesWithin({ plain }: Draft, globalPattern: RegExp, span: Span): Match[] {
  return Array.from(plain.slice(span).matchAll(globalPattern), (groups) => {
    const at = plain.fromSource(span.start) + groups.index;
    return { groups, at, ...plain.spanToSource({ start: at, end: at + groups[0].length }) };
  });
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
