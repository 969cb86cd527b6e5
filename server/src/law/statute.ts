import type { Provision } from "./provision";

/** One version of a law with its wording, as read from a file. */
export interface Statute {
  readonly title: string;
  readonly adopted: string;
  /** Absent when the file gives only the day of adoption, which is not the day it took effect. */
  readonly commences?: string;
  readonly articles: readonly StatuteArticle[];
}

export interface StatuteArticle {
  readonly number: string;
  readonly caption: string;
  /** The innermost chapter or section. */
  readonly heading: string;
  readonly wording: string;
}

export interface ChargeListing extends Provision {
  readonly charge: string;
}

/** Whatever one statute file or reference table has to say. */
export interface LawSource {
  readonly statutes?: readonly Statute[];
  readonly titles?: readonly string[];
  readonly shortNames?: readonly (readonly [shortName: string, title: string])[];
  readonly charges?: readonly ChargeListing[];
}
