import type { Catalog } from "../law/catalog";
import type { PenaltyBand } from "../law/penalty";
import type { Provision } from "../law/provision";
import type { ChargeListing, StatuteArticle } from "../law/statute";
import type { CitationGrammar } from "./citation-grammar";
import type { CaseKind, Draft, SectionKind } from "./draft";
import type { WrittenDate } from "./fact-dates";
import type { LawSources } from "./law-sources";
import type { Count, Order, Party } from "./orders";
import type { PlainText } from "./plain-text";

/** Everything that differs from one country to the next. */
export interface Jurisdiction {
  readonly id: string;
  readonly name: () => string;
  /** Global; matches characters that the other jurisdictions' languages do not use. */
  readonly script: RegExp;
  readonly structure: Structure;
  readonly grammar: CitationGrammar;
  readonly style: HouseStyle;
  readonly sources: LawSources;
  readonly confusables: readonly ConfusablePair[];
  /** Absent where we cannot yet read convictions, and so cannot train a predictor. */
  readonly criminal?: CriminalLaw;
}

export interface SectionStart {
  readonly kind: SectionKind;
  /** Into the source text. */
  readonly start: number;
}

export interface Structure {
  /** Whether the first page of a text leaves no doubt that it is a judgment. */
  isJudgment(opening: string): boolean;
  /** In order, the first at offset 0. */
  findSections(text: string, plain: PlainText): SectionStart[];
  findDate(plain: string): string | undefined;
  findCaseYear(plain: string): number | undefined;
  findCaseKind(plain: string): CaseKind;
  findWrittenDates(plain: string): WrittenDate[];
  findParties(draft: Draft): Party[];
  findOrders(draft: Draft): Order[];
  /** Each matches the start of a numbered heading's line, outermost level first. */
  readonly numberedHeadings: readonly RegExp[];
}

/** A name or number being typed on one line. */
export interface Typing {
  /** How many characters before and after the cursor a completion replaces. */
  readonly before: number;
  readonly after: number;
  readonly query: string;
}

export interface HouseStyle {
  readonly triggerCharacters: readonly string[];
  typedLaw(lineBefore: string, lineAfter: string): Typing | undefined;
  /** A title as it is inserted where `typedLaw` matched. */
  writeLaw(title: string): string;
  /** Whether typing `query` after `lead`, which ends in a law's name or a list, is an article and not prose. */
  invitesArticle(lead: string, query: string, isInList: boolean): boolean;
  /** Matches the remains of an article number after the cursor. */
  readonly articleRemainder: RegExp;
  /** Writes article numbers as this draft does. */
  articleWriter(draft: Draft): (article: string) => string;
}

export interface ConfusablePair {
  readonly law: string;
  readonly articles: readonly [string, string];
  /** A function, because the user's language is known only after the modules load. */
  readonly decidingElement: () => string;
}

export interface CriminalLaw {
  readonly code: Provision["law"];
  findConvictions(draft: Draft): Count[];
  /** Today's official name for a charge in a shortened or older form. */
  officialCharge(written: string, catalog: Catalog): string | undefined;
  /** Removes charges, citations and sentences, so that a prediction cannot just repeat them. */
  maskVerdicts(facts: string): string;
  /** An article without its penalties, which are alike in all offences, and its referrals to other articles. */
  elementsOf(wording: string): string;
  /** The articles of the code that a wording refers to. */
  crossReferences(wording: string): string[];
  penaltyBands(
    offence: ChargeListing,
    all: readonly ChargeListing[],
    code: readonly StatuteArticle[],
  ): PenaltyBand[];
}
