import type { Choice, Options } from "../../../../models/src/citation/chooser";
import type { Catalog } from "../../law/catalog";
import { type Precedent, precedentKey } from "../../law/provision";
import type { Repertoire } from "../../packs/pack";
import { ArticleList } from "./article-list";
import type { Surroundings } from "./surroundings";

/** Names the period of a law that a date falls in; undefined once its newest version is in force. */
export function uncataloguedPeriod(catalog: Catalog, law: string, date: string): string | undefined {
  const version = catalog.versionOn(law, date);
  const isNewest = version && version === catalog.versions(law).at(-1) && version.start <= date;
  return isNewest ? undefined : `${law} near ${version?.entry.adopted ?? "no version"}`;
}

/** The questions that the citation model answers, put the same way in training and in the editor. */
export class Choices {
  readonly #lawOptions: Options;
  readonly #optionOfLaw: ReadonlyMap<string, number>;
  readonly #precedentOptions: Options;
  readonly #optionOfPrecedent: ReadonlyMap<string, number>;
  readonly #articleLists = new Map<string, ArticleList>();

  constructor(
    readonly repertoire: Repertoire,
    private readonly catalog: Catalog,
  ) {
    // A repealed law and its successor learn together when they are called for.
    this.#lawOptions = repertoire.laws.map((law) => [
      law,
      `heir ${catalog.law(law)?.repeal?.successor ?? law}`,
    ]);
    this.#optionOfLaw = new Map(repertoire.laws.map((law, option) => [law, option]));
    this.#precedentOptions = repertoire.precedents.map((precedent) => [precedentKey(precedent)]);
    this.#optionOfPrecedent = new Map(
      repertoire.precedents.map((precedent, option) => [precedentKey(precedent), option]),
    );
  }

  lawOption(law: string): number | undefined {
    return this.#optionOfLaw.get(law);
  }

  lawChoice({ cited, listLength }: Surroundings): Choice {
    const traits: readonly (readonly [string, Surroundings["cited"]])[] = [
      ["law cited", cited],
      ["law cited lately", cited.slice(-5)],
      ["law cited last", cited.slice(-1)],
      ["law in this list", cited.slice(cited.length - listLength)],
    ];
    const marks = traits.flatMap(([trait, citations]) =>
      [...new Set(citations.flatMap(({ law }) => this.lawOption(law) ?? []))].map((option) => ({
        option,
        trait,
      })),
    );
    return { options: this.#lawOptions, marks };
  }

  precedentOption(precedent: Precedent): number | undefined {
    return this.#optionOfPrecedent.get(precedentKey(precedent));
  }

  precedentChoice(): Choice {
    return { options: this.#precedentOptions, marks: [] };
  }

  articleList(law: string, date: string): ArticleList {
    const version = this.catalog.versionOn(law, date);
    const period = uncataloguedPeriod(this.catalog, law, date);
    const key = period ?? `${law} ${version?.start}`;
    let list = this.#articleLists.get(key);
    if (!list) {
      const seen = (period && this.repertoire.uncatalogued[period]) || [];
      list = new ArticleList(law, [...(version?.articles.keys() ?? []), ...seen], this.catalog, date);
      this.#articleLists.set(key, list);
    }
    return list;
  }
}
