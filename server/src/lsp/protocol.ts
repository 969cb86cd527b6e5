// What the VS Code client and the server agree on, beyond LSP. Its jobs also use system/editor-protocol.ts.

import {
  type Location,
  NotificationType,
  NotificationType0,
  type Position,
  type Range,
  RequestType,
  RequestType0,
  type TextEdit,
} from "vscode-languageserver-protocol";
import type { CaseChoices, CaseQuestion, SimilarCases } from "../assist/archive/views";
import type { Span } from "../draft/span";
import type { Citable } from "../assist/chores/insert";
import type { LawMap, MapNode, NamedAuthority, VersionedMap, WantedMap } from "../assist/graph/views";
import type { Pinned } from "../draft/jurisdiction/basis-style";
import type { Provision } from "../law/provision";
import type { GraphKind } from "../law/graph-kind";

export { MAY_BE_JUDGMENT, OPENING_LENGTH } from "../jurisdictions/opening";
export { type ListedVersion, UNDATED } from "../law/listed-version";
export type { CaseQuestion, DescribedSpread, MatchingPassage, SimilarCase } from "../assist/archive/views";
export type { Citable, GraphKind, LawMap, MapNode, NamedAuthority, VersionedMap, WantedMap };

export interface DraftParameters {
  readonly textDocument: { readonly uri: string };
}

/** A question about an open document, answered with null if that is no judgment. */
class DraftRequest<Parameters, Result> extends RequestType<
  DraftParameters & Parameters,
  Result | null,
  void
> {}

export const LANGUAGE_ID = "judgment";

/** Read-only statute pages, served through LSP's `workspace/textDocumentContent`. */
export const STATUTE_SCHEME = "citewright-statute";

/** Command, to which a hover may link. Its argument is a `VersionComparison`. */
export const COMPARE_VERSIONS = "citewright.compareVersions";

/** The paths, under `STATUTE_SCHEME`, of two pages that hold one article each. */
export interface VersionComparison {
  readonly earlier: string;
  readonly later: string;
  readonly title: string;
}

/** Whether a document is clearly a judgment. */
export const RECOGNISE = new RequestType<{ readonly opening: string }, boolean, void>("citewright/recognise");

/** Each jurisdiction's default comes before its others. */
export const LIST_PACKS = new RequestType0<PackChoice[], void>("citewright/listPacks");

export interface PackChoice {
  readonly path: string;
  readonly jurisdiction: string;
  readonly isDefault: boolean;
  readonly isCurrent: boolean;
  /** What it learnt from and how it scored, or why it cannot be used. */
  readonly summary: string;
}

/** Fails, with a message for the user, if that is no sound pack. */
export const USE_PACK = new RequestType<{ readonly path: string }, void, void>("citewright/usePack");

export const LIST_JURISDICTIONS = new RequestType0<JurisdictionChoice[], void>(
  "citewright/listJurisdictions",
);

/** To the client: a hover went without wording for want of a library. */
export const LIBRARY_WANTED = new NotificationType<JurisdictionChoice>("citewright/libraryWanted");

export interface JurisdictionChoice {
  readonly id: string;
  readonly name: string;
  /** Where its statutes are downloaded from. */
  readonly service: string;
}

/** To the client: the pack, the library or the archive has changed. */
export const LAW_CHANGED = new NotificationType0("citewright/lawChanged");

/** Command: a draft's address and a finding's key. With no key, it brings back all of the draft's findings. */
export const DISMISS = "citewright.dismiss";

export const AUTHORITIES = new DraftRequest<object, AuthoritiesResult>("citewright/authorities");

export interface AuthoritiesResult {
  readonly groups: readonly {
    readonly title: string;
    readonly authorities: readonly {
      readonly name: string;
      readonly key?: string;
      readonly ranges: readonly Range[];
    }[];
  }[];
  readonly missed: readonly CompanionResult[];
}

/** What is often cited with an authority. One with no key has no companions. */
export const COMPANIONS = new DraftRequest<{ readonly key?: string }, CompanionResult[]>(
  "citewright/companions",
);

export interface CompanionResult extends NamedAuthority {
  /** Absent if the pairing is only predicted. */
  readonly share?: string;
}

/** A provision's place on its statute page, if it has one. */
export const LOCATE = new DraftRequest<{ readonly provision: Provision }, Location>("citewright/locate");

/** The edit that cites an authority at a position, or as near it as is safe. */
export const INSERTION = new DraftRequest<InsertionParameters, InsertionResult>("citewright/insertion");

export interface InsertionParameters {
  readonly position: Position;
  readonly authority: Citable;
  /** It is the source of the words before the position. */
  readonly isSource?: boolean;
}

export interface InsertionResult {
  /** Absent if there is no safe one. */
  readonly edit?: TextEdit;
  /** Why it should not be made. With an edit, the writer may overrule it. */
  readonly objection?: string;
}

export const LAW_MAP = new DraftRequest<WantedMap, VersionedMap>("citewright/lawMap");

/** The user has asked for completion at this place, so it is answered there even in prose, until the draft changes. */
export const CITATION_WANTED = new DraftRequest<{ readonly position: Position }, true>(
  "citewright/citationWanted",
);

/** What could be cited for a passage. */
export const SUGGEST_AUTHORITY = new DraftRequest<{ readonly range: Range }, SuggestionResult>(
  "citewright/suggestAuthority",
);

export interface SuggestionResult {
  /** Where a citation for the passage would go. */
  readonly position: Position;
  readonly items: readonly {
    readonly text: string;
    readonly provision?: Provision;
    readonly description: string;
    readonly detail?: string;
  }[];
}

/** What the legal basis might cite. The position matters only if the draft has no place for one yet. */
export const BASIS_CHOICES = new DraftRequest<{ readonly position: Position }, BasisChoiceResult[]>(
  "citewright/basisChoices",
);

export interface BasisChoiceResult {
  readonly provision: Pinned;
  readonly label: string;
  readonly description: string;
  /** Why it is offered. */
  readonly detail: string;
  readonly picked: boolean;
}

/** The edit that makes the legal basis cite these provisions. */
export const CHOSEN_BASIS = new DraftRequest<
  { readonly position: Position; readonly provisions: readonly Pinned[] },
  InsertionResult
>("citewright/chosenBasis");

export const PREDICTION = new DraftRequest<object, PredictionResult>("citewright/prediction");

export interface PredictionResult {
  /** Why there is none. */
  readonly note?: string;
  readonly defendants: readonly { readonly name?: string; readonly counts: readonly PredictedCount[] }[];
}

type Offence = Readonly<Record<"law" | "article" | "charge", string>>;
/** Of an axis from 0 to 1. */
type Stretch = { readonly label: string; readonly from: number; readonly to: number };

export interface PredictedCount {
  readonly note?: string;
  readonly rows: readonly {
    readonly offence: Offence;
    readonly label: string;
    readonly p: number;
    readonly percent: string;
  }[];
  readonly term?: {
    readonly classes: readonly (Stretch & { readonly p: number; readonly tick: string })[];
    readonly likely: Stretch;
    readonly bands: readonly Stretch[];
  };
}

/** The words of the draft that speak for one row of a `PredictionResult`. */
export const EVIDENCE = new DraftRequest<{ readonly choice: EvidenceChoice }, EvidenceResult>(
  "citewright/evidence",
);

export interface EvidenceChoice {
  readonly defendant: number;
  readonly count: number;
  readonly offence: Offence;
  readonly encoder: "basic" | "distinct";
}

/** Weightiest first, from 1 down. */
export type EvidenceResult = readonly { readonly range: Range; readonly weight: number }[];

export const SIMILAR_CASES = new DraftRequest<CaseQuestion, SimilarCasesResult>("citewright/similarCases");

export interface SimilarCasesResult extends SimilarCases {
  readonly choices: CaseChoices;
  readonly jurisdiction: string;
  readonly reportTitle: string;
}

/** Writes a report on the similar cases, without those whose digests are `omitted`. See `EXPORT` for `mayReplace`. */
export const EXPORT_CASE_REPORT = new DraftRequest<
  {
    readonly question: CaseQuestion;
    readonly omitted?: readonly string[];
    readonly path: string;
    readonly mayReplace?: boolean;
  },
  boolean
>("citewright/exportCaseReport");

/** Read-only archived judgments, whose text is asked for with `ARCHIVED_TEXT`. */
export const CASE_SCHEME = "citewright-case";

export const ARCHIVED_TEXT = new RequestType<Pick<CaseAddress, "jurisdiction" | "digest">, string, void>(
  "citewright/archivedText",
);

/** Command, and the only other one to which a hover may link. Its argument is a `CaseAddress`. */
export const OPEN_CASE = "citewright.openCase";

export interface CaseAddress {
  readonly jurisdiction: string;
  readonly digest: string;
  readonly title: string;
  readonly passage?: Span;
}

export const APPENDIX = new DraftRequest<object, AppendixResult>("citewright/appendix");

export interface AppendixResult {
  readonly edit?: TextEdit;
  /** Why there is no edit, if one was called for. */
  readonly refusal?: string;
  /** How many articles the appendix should have. */
  readonly cited: number;
  /** The provisions that the library could not supply. */
  readonly lacking: readonly string[];
}

export const TERMS = new DraftRequest<object, WorkingsResult>("citewright/terms");
export const FEES = new DraftRequest<object, WorkingsResult>("citewright/fees");
export const INTEREST = new DraftRequest<object, WorkingsResult>("citewright/interest");

export type WorkingsResult = readonly {
  readonly title: string;
  readonly steps: readonly string[];
  readonly edit?: TextEdit;
}[];

/** Writes the draft as a Word file. `mayReplace` says that the user has agreed to lose a file that is there. */
export const EXPORT = new DraftRequest<
  { readonly path: string; readonly template?: string; readonly mayReplace?: boolean },
  boolean
>("citewright/export");

export const STATUS = new DraftRequest<object, StatusResult>("citewright/status");

export interface StatusResult {
  readonly jurisdiction: string;
  readonly date: string;
  readonly isDated: boolean;
  readonly caseNumber?: string;
  /** The day whose substantive law applies. */
  readonly factDate: string;
  /** Law promulgated after this day is not in the catalog; "" if the catalog does not say. */
  readonly knownUntil: string;
  readonly pack: string;
  /** In the library. */
  readonly laws: number;
}

/** Answered with all of the draft's. Earlier ones come as `initializationOptions.overrides`. */
export const OVERRIDE = new RequestType<Overrides & { readonly uri: string }, Overrides, void>(
  "citewright/override",
);

/** What the user has said in place of what the draft shows. An empty string takes it back. */
export interface Overrides {
  readonly jurisdiction?: string;
  readonly date?: string;
}

export const SEARCH = new RequestType<SearchParameters, SearchResult[], void>("citewright/search");

export interface SearchParameters {
  readonly query: string;
  /** The draft whose jurisdiction, dates and style apply, if any. */
  readonly uri?: string;
}

export interface SearchResult {
  readonly law: string;
  readonly name: string;
  readonly excerpt: string;
  /** As the draft would write it. */
  readonly citation: string;
  readonly provision: Provision;
  readonly location: Location;
}
