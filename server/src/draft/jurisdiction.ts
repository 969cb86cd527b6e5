import type { Catalog, LawHistory } from "../law/catalog";
import type { Provision } from "../law/provision";
import type { LawSource } from "../law/statute";
import type { CaseKind, Draft, PrecedentCitation, SectionKind } from "./draft";
import type { LawNames } from "./law-names";
import type { PlainText } from "./plain-text";
import type { Span } from "./span";

/** Everything that differs from one country to the next. */
export interface Jurisdiction {
  readonly id: string;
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
}

/** What stands before an article number. Offsets are into the plain text. */
export type Owner =
  | { readonly kind: "named"; readonly law: string; readonly start: number; readonly hasVersionNote: boolean }
  /** 同法, with `suffix` for 同法施行令. */
  | { readonly kind: "same"; readonly start: number; readonly suffix: string }
  /** A contract, or a law that we cannot name. */
  | { readonly kind: "foreign" };

/** Patterns run over plain text. Those given as strings are regular expression sources. */
export interface CitationGrammar {
  readonly paragraphUnit: string;
  readonly itemUnit: string;
  /** One branch of an article or item: 之一, の2. */
  readonly branch: string;
  readonly sameArticle: string;
  readonly sameParagraph: string;
  readonly rangeWord: string;
  /** Joins numbers that share one unit: 第五十二、五十三条. */
  readonly numberJoiner: string;
  /** Matches the whole of what may stand between two members of a list, parentheses aside. */
  readonly listGap: RegExp;
  /** Global; matches where a law's name may end in running text. */
  readonly nameEnding: RegExp;
  /** Global; matches the declaration of a short name, which is group 1. */
  readonly shortNameDeclaration: RegExp;
  /** The form in which names are compared. */
  readonly nameKey: (name: string) => string;
  ownerBefore(text: string, end: number, names: LawNames): Owner | undefined;
  /** Whether a number with no owner, outside a list, still reads as an article of the sentence's law. */
  mayImplyLaw(text: string, number: Span): boolean;
  findPrecedents(plain: string): PrecedentCitation[];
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

export interface LawSources {
  /** Matches the names of the files that `read` understands. */
  readonly fileName: RegExp;
  read(fileName: string, text: string): LawSource;
  /** What the files do not say, by title. */
  readonly history: Readonly<Record<string, LawHistory>>;
  readonly shortNames: Readonly<Record<string, string>>;
  /** Laws that courts cite and the files do not name. */
  readonly unlistedTitles: readonly string[];
  /** Our own captions for articles that have none, by provision key in the newest version. */
  readonly captions: Readonly<Record<string, string>>;
  /** The articles of the same law that a wording refers to. */
  crossReferences?(wording: string): string[];
}

export interface ConfusablePair {
  readonly law: string;
  readonly articles: readonly [string, string];
  /** A function, because the user's language is known only after the modules load. */
  readonly decidingElement: () => string;
}

/** Months of imprisonment; 0 for none, and Infinity for life or death. */
export type Term = number;

export interface Conviction {
  /** As the judgment writes it. */
  readonly charge: string;
  readonly term: Term;
}

export interface CriminalLaw {
  readonly code: Provision["law"];
  findConvictions(draft: Draft): Conviction[];
  /** Today's official name for a charge in a shortened or older form. */
  officialCharge(written: string, catalog: Catalog): string | undefined;
  /** Removes charges, citations and sentences, so that a prediction cannot just repeat them. */
  maskVerdicts(facts: string): string;
  /** An article without its penalties, which are alike in all offences, and its referrals to other articles. */
  elementsOf(wording: string): string;
}
