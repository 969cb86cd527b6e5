import type { Catalog } from "../law/catalog";
import type { Precedent, Provision } from "../law/provision";
import type { Jurisdiction } from "./jurisdiction";
import type { LawNames } from "./law-names";
import type { PlainText } from "./plain-text";
import type { Span } from "./span";

export type SectionKind =
  | "heading"
  | "allegation"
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
  /** The writer says that another version is meant: 改正前の, 2017年修正. */
  readonly hasVersionNote: boolean;
}

export interface PrecedentCitation extends Precedent, Span {}

/** A judgment, whole or half-written. Offsets are UTF-16 units into `text`. */
export interface Draft {
  readonly text: string;
  readonly plain: PlainText;
  readonly jurisdiction: Jurisdiction;
  readonly catalog: Catalog;
  /** The catalog's names and those that the draft declares. */
  readonly names: LawNames;
  readonly kind: CaseKind;
  /** The day whose law applies. */
  readonly date: string;
  /** False when `date` is today for want of any sign in the draft. */
  readonly isDated: boolean;
  /** In order, covering the whole text. */
  readonly sections: readonly Section[];
  readonly citations: readonly Citation[];
  readonly precedents: readonly PrecedentCitation[];
}

export function sectionAt({ sections }: Draft, offset: number): Section {
  return sections.findLast((section) => section.start <= offset) ?? sections[0]!;
}

export function sectionText({ sections, plain }: Draft, kind: SectionKind): string {
  return sections
    .filter((section) => section.kind === kind)
    .map((section) => plain.slice(section))
    .join("");
}

const NOT_THE_COURTS_VOICE: readonly SectionKind[] = ["allegation", "submissions", "evidence", "appendix"];

/** The citations that the court makes itself, as against those that it reports or appends. */
export function courtsCitations(draft: Draft): Citation[] {
  return draft.citations.filter(({ start }) => !NOT_THE_COURTS_VOICE.includes(sectionAt(draft, start).kind));
}
