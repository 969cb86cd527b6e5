import { tfIdf } from "../../../models/src/text/tf-idf";
import { dictionaryWords } from "../../../models/src/text/words";
import type { Jurisdiction, LawSources } from "../draft/jurisdiction";
import type { CatalogData, LawEntry } from "../law/catalog";
import { provisionKey } from "../law/provision";
import type { ChargeListing, LawSource, Statute } from "../law/statute";
import { articleTable, type VersionEntry } from "../law/version";
import { alignArticles } from "./renumbering";
import { versionsByTitle } from "./versions";

const KEYWORDS_PER_ARTICLE = 30;

export interface BuiltCatalog {
  readonly data: CatalogData;
  /** The elements of each offence article, by provision key. They are for training, and go into no pack. */
  readonly offenceWording: ReadonlyMap<string, string>;
}

export function buildCatalog(source: Required<LawSource>, jurisdiction: Jurisdiction): BuiltCatalog {
  const { sources, grammar, criminal } = jurisdiction;
  const laws = versionsByTitle(source.statutes, grammar.nameKey);
  const code = (criminal && laws.get(criminal.code)?.at(-1)?.articles) ?? [];
  const wordingOf = (article: string): string => code.find(({ number }) => number === article)?.wording ?? "";
  const offences = definingListings(
    source.charges,
    (article) => sources.crossReferences?.(wordingOf(article)) ?? [],
  );
  const captions = { ...chargeCaptions(source.charges), ...chargeCaptions(offences), ...sources.captions };
  const offenceWording = new Map(
    offences.map((offence) => [
      provisionKey(offence),
      criminal?.elementsOf(wordingOf(offence.article)) ?? "",
    ]),
  );
  const titleOf = new Map([...source.shortNames, ...Object.entries(sources.shortNames)]);
  const entries = [
    ...new Set([...laws.keys(), ...source.titles, ...sources.unlistedTitles, ...titleOf.values()]),
  ].map((title): LawEntry => {
    const shortNames = [...titleOf].filter(([, full]) => full === title).map(([shortName]) => shortName);
    const versions = versionEntries(title, laws, sources, captions);
    return {
      title,
      ...sources.history[title],
      ...(shortNames.length > 0 && { shortNames }),
      ...(versions.length > 0 && { versions }),
    };
  });
  return { data: { laws: entries, offences, keywords: keywordsOf(offenceWording) }, offenceWording };
}

/** Drops an article that only sends the reader to another for the same charge, as 269 does to 263. */
function definingListings(
  listings: readonly ChargeListing[],
  referencesOf: (article: string) => string[],
): ChargeListing[] {
  return listings.filter(({ charge, article }) => {
    const references = referencesOf(article);
    return !listings.some(
      (other) => other.charge === charge && other.article !== article && references.includes(other.article),
    );
  });
}

function chargeCaptions(listings: readonly ChargeListing[]): Record<string, string> {
  const captions: Record<string, string> = {};
  for (const listing of listings) {
    const key = provisionKey(listing);
    captions[key] = key in captions ? `${captions[key]}；${listing.charge}` : listing.charge;
  }
  return captions;
}

/** Works back from the newest version, so that an old number takes the caption of the article it became. */
function versionEntries(
  title: string,
  laws: ReadonlyMap<string, Statute[]>,
  sources: LawSources,
  captions: Readonly<Record<string, string>>,
): VersionEntry[] {
  const entries: VersionEntry[] = [];
  let newer = laws.get(sources.history[title]?.repeal?.successor ?? "")?.[0];
  let newerCaptions = newer?.articles.map(
    ({ number }) => captions[provisionKey({ law: newer!.title, article: number })] ?? "",
  );
  for (const statute of laws.get(title)?.toReversed() ?? []) {
    const counterparts = newer && alignArticles(statute, newer);
    const articles = statute.articles.map(({ number, caption, heading }, index) => {
      const key = provisionKey({ law: title, article: number });
      if (!newer || !counterparts) return { number, heading, caption: captions[key] ?? caption };
      const counterpart = counterparts[index] ?? -1;
      const next = newer.articles[counterpart];
      const successor = next ? provisionKey({ law: newer.title, article: next.number }) : "";
      return {
        number,
        heading,
        caption: caption || (newerCaptions?.[counterpart] ?? ""),
        successor: successor === key ? undefined : successor,
      };
    });
    entries.unshift({
      adopted: statute.adopted,
      commences: statute.commences,
      articles: articleTable(articles),
    });
    newer = statute;
    newerCaptions = articles.map(({ caption }) => caption);
  }
  return entries;
}

function keywordsOf(wording: ReadonlyMap<string, string>): Record<string, string[]> {
  const vectors = tfIdf(
    [...wording.values()].map((text) => dictionaryWords(text).filter(({ length }) => length > 1)),
  );
  return Object.fromEntries(
    [...wording.keys()].map((key, index) => [
      key,
      [...vectors[index]!]
        .sort(([wordA, a], [wordB, b]) => b - a || (wordA < wordB ? -1 : 1))
        .slice(0, KEYWORDS_PER_ARTICLE)
        .map(([word]) => word),
    ]),
  );
}
