import { type Provision, provisionKey, provisionOf } from "./provision";
import type { ChargeListing } from "./statute";
import { type Article, Version, type VersionEntry } from "./version";

export interface LawHistory {
  /** Before this day the law did not apply at all. */
  readonly enacted?: string;
  /** Before this day the title belonged to a code with other numbers, whose text we lack. */
  readonly recodified?: string;
  /** No earlier text under this title had more articles, so a number past its end is certainly wrong. */
  readonly wasNeverLonger?: boolean;
  readonly repeal?: { readonly date: string; readonly successor: string };
}

export interface LawEntry extends LawHistory {
  readonly title: string;
  readonly shortNames?: readonly string[];
  /** Oldest first; absent for a law known only by its title. */
  readonly versions?: readonly VersionEntry[];
}

export interface CatalogData {
  readonly laws: readonly LawEntry[];
  /** Each charge with the articles that define it. */
  readonly offences: readonly ChargeListing[];
  /** By provision key: an offence article's most telling words, which stand in for its wording. */
  readonly keywords: Readonly<Record<string, readonly string[]>>;
}

/** What exists in the law of one jurisdiction, and when. It holds no wording. */
export class Catalog {
  readonly #laws: ReadonlyMap<string, LawEntry>;
  readonly #versions = new Map<string, readonly Version[]>();

  constructor(readonly data: CatalogData) {
    this.#laws = new Map(data.laws.map((law) => [law.title, law]));
  }

  law(title: string): LawEntry | undefined {
    return this.#laws.get(title);
  }

  versions(title: string): readonly Version[] {
    let versions = this.#versions.get(title);
    if (!versions) {
      versions = this.law(title)?.versions?.map((entry) => new Version(entry)) ?? [];
      this.#versions.set(title, versions);
    }
    return versions;
  }

  /** The version in force on a day, or else the nearest one that shares its numbers. */
  versionOn(title: string, date: string): Version | undefined {
    if (date < (this.law(title)?.recodified ?? "")) return undefined;
    const versions = this.versions(title);
    return versions.findLast((version) => version.start <= date) ?? versions[0];
  }

  article({ law, article }: Provision, date: string): Article | undefined {
    return this.versionOn(law, date)?.articles.get(article);
  }

  /** The offence name or caption, or failing that the chapter that the article stands in. */
  label(provision: Provision, date: string): string {
    const article = this.article(provision, date);
    return article ? article.caption || article.heading : "";
  }

  /** A key that a rule keeps through renumberings: 刑诉法 195 in 2016 and 200 in 2019 share one. */
  lineage(provision: Provision, date: string): string {
    const version = this.versionOn(provision.law, date);
    return version ? this.#carryForward(provision, version) : `${provisionKey(provision)}@unknown`;
  }

  #carryForward(provision: Provision, version: Version): string {
    const successor = version.articles.get(provision.article)?.successor;
    if (successor === "") return `${provisionKey(provision)}@${version.start}`;
    const next = successor === undefined ? provision : provisionOf(successor);
    const versions = this.versions(next.law);
    const nextVersion = versions[versions.indexOf(version) + 1];
    return nextVersion ? this.#carryForward(next, nextVersion) : provisionKey(next);
  }
}
