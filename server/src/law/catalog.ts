import type { Offence } from "./penalty";
import { type Provision, provisionKey, provisionOf } from "./provision";
import { type Article, isSameVersion, Version, type VersionEntry } from "./version";

export interface LawHistory {
  /** Before this day the law did not apply at all. */
  readonly enacted?: string;
  /** Before this day the title belonged to a code with other numbers, whose text we lack. */
  readonly recodified?: string;
  /** Days on which a great revision took effect. From each, the next version is nearer than the last. */
  readonly overhauls?: readonly string[];
  /** No earlier text under this title had more articles, so a number past its end is certainly wrong. */
  readonly wasNeverLonger?: boolean;
  /** Since this day no article has lost a paragraph, an item or a part, except these. */
  readonly settled?: { readonly since: string; readonly except: readonly string[] };
  readonly repeal?: { readonly date: string; readonly successor: string };
}

export interface LawEntry extends LawHistory {
  readonly title: string;
  readonly reading?: string;
  readonly shortNames?: readonly string[];
  /** Oldest first; absent for a law known only by its title. */
  readonly versions?: readonly VersionEntry[];
}

export interface CatalogData {
  readonly laws: readonly LawEntry[];
  /** Each charge with the articles that define it. */
  readonly offences: readonly Offence[];
  /** By provision key: an offence article's most telling words, which stand in for its wording. */
  readonly keywords: Readonly<Record<string, readonly string[]>>;
  /** The pinyin of each character in a title or a caption. */
  readonly sounds: Readonly<Record<string, readonly string[]>>;
  /** Titles by docket. */
  readonly guidingCases: Readonly<Record<string, string>>;
}

interface LawVersions {
  /** The pack's own, which its models know. */
  readonly packed: readonly Version[];
  readonly all: readonly Version[];
}

/** What exists in the law of one jurisdiction, and when. It holds no wording. */
export class Catalog {
  /** The pack's laws, then those that only the library has. */
  readonly laws: readonly LawEntry[];
  readonly #packed: ReadonlyMap<string, LawEntry>;
  readonly #imported: ReadonlyMap<string, LawEntry>;
  readonly #numbersByLineage = new Map<Version, Map<string, string>>();
  readonly #versions = new Map<string, LawVersions>();
  #repealed?: readonly LawEntry[];

  constructor(
    readonly data: CatalogData,
    imported: readonly LawEntry[] = [],
  ) {
    this.#packed = new Map(data.laws.map((law) => [law.title, law]));
    this.#imported = new Map(imported.map((law) => [law.title, law]));
    this.laws = [...data.laws, ...imported.filter(({ title }) => !this.#packed.has(title))];
  }

  law(title: string): LawEntry | undefined {
    return this.#packed.get(title) ?? this.#imported.get(title);
  }

  /** The repealed laws that this one replaced. */
  forerunners(title: string): string[] {
    this.#repealed ??= this.laws.filter(({ repeal }) => repeal);
    return this.#repealed.filter(({ repeal }) => repeal!.successor === title).map((law) => law.title);
  }

  /** Oldest first. */
  versions(title: string): readonly Version[] {
    return this.#versionsOf(title).all;
  }

  /** Those that the pack itself has. */
  packedVersions(title: string): readonly Version[] {
    return this.#versionsOf(title).packed;
  }

  /** The version in force on a day, or else the nearest one that shares its numbers. */
  versionOn(title: string, date: string): Version | undefined {
    const versions = this.versions(title);
    const inForce = versions.findLast((version) => version.start <= date);
    const recodified = this.law(title)?.recodified ?? "";
    if (date < recodified) return inForce;
    return inForce && inForce.start >= recodified
      ? inForce
      : versions.find(({ start }) => start >= recodified);
  }

  /** As `versionOn`, but an article inserted by an amendment whose text we lack is taken from a later version. */
  versionWith({ law, article }: Provision, date: string): Version | undefined {
    const version = this.versionOn(law, date);
    if (!version || version.articles.has(article) || !article.includes("-")) return version;
    return this.versions(law).find(({ start, articles }) => start > date && articles.has(article)) ?? version;
  }

  article({ law, article }: Provision, date: string): Article | undefined {
    return this.versionOn(law, date)?.articles.get(article);
  }

  /** The offence name or caption. An old number has the caption of the article that it became. */
  caption(provision: Provision, date: string): string {
    const version = this.versionWith(provision, date);
    if (!version) return "";
    const newest = this.#follow(provision, version);
    return (
      version.articles.get(provision.article)?.caption ||
      (newest.version.articles.get(newest.article)?.caption ?? "")
    );
  }

  /** The caption, or failing that the chapter that the article stands in. */
  label(provision: Provision, date: string): string {
    return this.caption(provision, date) || (this.article(provision, date)?.heading ?? "");
  }

  /** A key that a rule keeps through renumberings: 刑诉法 195 in 2016 and 200 in 2019 share one. */
  lineage(provision: Provision, date: string): string {
    const version = this.versionOn(provision.law, date);
    if (!version) return `${provisionKey(provision)}@unknown`;
    const newest = this.#follow(provision, version);
    const isCurrent = !newest.hasEnded && newest.version === this.#versionsOf(newest.law).packed.at(-1);
    return isCurrent ? provisionKey(newest) : `${provisionKey(newest)}@${newest.version.start}`;
  }

  /** The number in `to` of the rule that had this one in `from`. The two may be versions of different laws. */
  renumbered(provision: Provision, from: Version, to: Version): string | undefined {
    const law = this.versions(provision.law).includes(to)
      ? provision.law
      : this.law(provision.law)!.repeal!.successor;
    return this.numberOf(this.lineage(provision, from.start), law, to);
  }

  numberOf(lineage: string, law: string, version: Version): string | undefined {
    let numbers = this.#numbersByLineage.get(version);
    if (!numbers) {
      numbers = new Map(
        [...version.articles.keys()].map((article) => [
          this.lineage({ law, article }, version.start),
          article,
        ]),
      );
      this.#numbersByLineage.set(version, numbers);
    }
    return numbers.get(lineage);
  }

  /** Carries a provision as far towards the pack's newest version as it goes. */
  #follow(provision: Provision, version: Version): Provision & { version: Version; hasEnded?: true } {
    const { law, article } = provision;
    const counterpart = version.articles.get(article)?.counterpart;
    if (counterpart === "") return { law, article, version, hasEnded: true };
    const next = counterpart === undefined ? provision : provisionOf(counterpart);
    const { packed } = this.#versionsOf(next.law);
    // Where we had no wording to align, an equal length is the sign that the numbers have not moved.
    const nextVersion = this.#versionsOf(law).packed.includes(version)
      ? packed[packed.indexOf(version) + 1]
      : (packed.find(({ entry }) => entry.adopted === version.entry.alignedWith) ??
        packed.findLast(({ lastNumber }) => lastNumber === version.lastNumber));
    return nextVersion ? this.#follow(next, nextVersion) : { law, article, version };
  }

  #versionsOf(title: string): LawVersions {
    let versions = this.#versions.get(title);
    if (!versions) {
      const packed = this.#packed.get(title)?.versions ?? [];
      const added = this.#imported
        .get(title)
        ?.versions?.filter((entry) => !packed.some((own) => isSameVersion(own, entry)));
      const all = datedVersions([...packed, ...(added ?? [])], this.law(title)?.overhauls ?? []);
      versions = { all, packed: all.filter(({ entry }) => packed.includes(entry)) };
      this.#versions.set(title, versions);
    }
    return versions;
  }
}

/** A version whose commencement we do not know cannot have applied before its adoption. */
function datedVersions(entries: readonly VersionEntry[], overhauls: readonly string[]): Version[] {
  return entries
    .map((entry) => ({ entry, start: entry.commences ?? entry.adopted }))
    .sort((a, b) => a.start.localeCompare(b.start))
    .map(({ entry, start }, index, all) => {
      const overhaul = overhauls.findLast((day) => (all[index - 1]?.start ?? "") < day && day < start);
      return new Version(entry, overhaul ?? start);
    });
}
