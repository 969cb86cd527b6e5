// What the VS Code client and the server agree on, beyond LSP. The client imports nothing else from the server.

import type { Location, Range } from "vscode-languageserver";

export const LANGUAGE_ID = "judgment";

/** Read-only statute pages, served through LSP's `workspace/textDocumentContent`. */
export const STATUTE_SCHEME = "citewright-statute";

/** The Proxy-Authorization header for a download. */
export const PROXY_AUTHORISATION_VARIABLE = "CITEWRIGHT_PROXY_AUTHORIZATION";

/** Sets the language of messages, in the server and in a training process. */
export const LANGUAGE_VARIABLE = "CITEWRIGHT_LANGUAGE";

/** How much of a document's beginning `RECOGNISE` needs. */
export const OPENING_LENGTH = 4000;

/** Every judgment's opening matches this, so that for other files the server need not even start. */
export const MAY_BE_JUDGMENT = /(?:判\s*决|裁\s*定)\s*书|主\s*文/;

/** Request: `{ opening: string }`, answered with whether the document is clearly a judgment. */
export const RECOGNISE = "citewright/recognise";

/** Request: goes back to the packs that came with Citewright. */
export const USE_DEFAULT_PACKS = "citewright/useDefaultPacks";

/** Request, answered with a `JurisdictionChoice` for each. */
export const LIST_JURISDICTIONS = "citewright/listJurisdictions";

/** Notification to the client, with a `JurisdictionChoice`: a hover went without wording for want of a library. */
export const LIBRARY_WANTED = "citewright/libraryWanted";

export interface JurisdictionChoice {
  readonly id: string;
  readonly name: string;
  /** Where its statutes are downloaded from. */
  readonly service: string;
}

/** Notification to the client: the pack or the library has changed. */
export const LAW_CHANGED = "citewright/lawChanged";

/** Request: `{ textDocument }`. */
export const AUTHORITIES = "citewright/authorities";

export type AuthoritiesResult = readonly {
  readonly title: string;
  readonly authorities: readonly { readonly name: string; readonly ranges: readonly Range[] }[];
}[];

/** Request, answered with a list of `SearchResult`. */
export const SEARCH = "citewright/search";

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
  readonly location: Location;
}

/** One line of the output of `train --json` or `statutes import|download --json`. */
export type JobEvent =
  | { readonly type: "note"; readonly message: string }
  | {
      readonly type: "progress";
      readonly stage: string;
      /** Of this stage, from 0 to 1. */
      readonly fraction: number;
      readonly epoch?: number;
      readonly loss?: number;
      readonly validationScore?: number;
    }
  | { readonly type: "done"; readonly message: string; readonly [result: string]: unknown };
