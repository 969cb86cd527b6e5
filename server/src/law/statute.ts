import type { Provision } from "./provision";

/** One version of a law with its wording. */
export interface Statute {
  readonly title: string;
  /** The title in kana. */
  readonly reading?: string;
  /** The day of its last amendment, which names the version; "" if the file gives none. */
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
  /** Empty for an article that has been deleted. */
  readonly paragraphs: readonly Paragraph[];
}

export interface Paragraph {
  readonly text: string;
  /** Each text starts with the item's own label. A branch such as 一の二 has the number of its base. */
  readonly items: readonly { readonly number: number; readonly text: string }[];
}

export interface ChargeListing extends Provision {
  readonly charge: string;
}

export type ShortName = readonly [shortName: string, title: string];

/** Whatever one statute file or reference table has to say. */
export interface LawSource {
  readonly statutes?: readonly Statute[];
  readonly titles?: readonly string[];
  readonly shortNames?: readonly ShortName[];
  readonly charges?: readonly ChargeListing[];
  readonly guidingCases?: readonly (readonly [docket: string, title: string])[];
}

export function paragraphWording({ text, items }: Paragraph): string {
  return text + items.map((item) => item.text).join("");
}

export function wordingOf({ paragraphs }: StatuteArticle): string {
  return paragraphs.map(paragraphWording).join("");
}

/** Empty if there is no such article. */
export function wordingIn(articles: readonly StatuteArticle[], number: string): string {
  const article = articles.find((candidate) => candidate.number === number);
  return article ? wordingOf(article) : "";
}
