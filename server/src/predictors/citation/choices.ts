import type { Choice, Mark, Options } from "../../../../models/src/citation";
import type { Catalog } from "../../law/catalog";
import { type Precedent, precedentKey } from "../../law/provision";
import type { CandidateSet } from "./model";
import { ArticleList } from "./article-list";
import { CitingSentences } from "./citing-sentences";
import { keyPairLookup, Matcher } from "./key-pairs";
import { lawLabel } from "./ensemble";
import type { Context } from "./context";
import type { Bags } from "./features";

/** Names the period of a law that a date falls in; undefined once its newest version is in force. */
export function uncataloguedPeriod(catalog: Catalog, law: string, date: string): string | undefined {
  const version = catalog.versionOn(law, date);
  const isNewest = version && version === catalog.versions(law).at(-1) && version.start <= date;
  return isNewest ? undefined : `${law} near ${version?.entry.adopted ?? "no version"}`;
}

export interface LawOption {
  readonly law: string;
  /** For the articles of an older text than any in the catalog, such as 民事訴訟法 before 1998. */
  readonly isFormer: boolean;
}

/** The questions that the citation model answers, put the same way in training and in the editor. */
export class Choices {
  readonly laws: readonly LawOption[];
  /** The same, as the wide models name them. */
  readonly lawLabels: Options;
  readonly #lawOptions: Options;
  readonly #optionOfLaw: ReadonlyMap<string, number>;
  readonly #precedentOptions: Options;
  readonly #optionOfPrecedent: ReadonlyMap<string, number>;
  readonly #pairsOf: Readonly<Record<"wording" | "usage", (name: string) => number[]>>;
  #precedentMatcher?: Matcher;
  #citingSentences?: CitingSentences;
  readonly #articleLists = new Map<string, ArticleList>();

  constructor(
    readonly candidates: CandidateSet,
    private readonly catalog: Catalog,
  ) {
    this.laws = candidates.laws.flatMap((law) => [false, true].map((isFormer) => ({ law, isFormer })));
    // A repealed law and its successor learn together when they are called for.
    this.#lawOptions = this.laws.map(({ law, isFormer }) => [
      isFormer ? `former ${law}` : law,
      `heir ${catalog.lawLineage(law)}`,
      ...(isFormer ? ["former"] : []),
    ]);
    this.lawLabels = this.laws.map(({ law, isFormer }) => [lawLabel(catalog, law, isFormer)]);
    this.#optionOfLaw = new Map(candidates.laws.map((law, index) => [law, 2 * index]));
    this.#precedentOptions = candidates.precedents.map((precedent) => [
      precedentKey(precedent),
      `decided in ${precedent.date.slice(0, 3)}0s`,
    ]);
    this.#optionOfPrecedent = new Map(
      candidates.precedents.map((precedent, option) => [precedentKey(precedent), option]),
    );
    this.#pairsOf = { wording: keyPairLookup(candidates.wordings), usage: keyPairLookup(candidates.usages) };
  }

  lawOption({ law, isFormer }: LawOption): number | undefined {
    const option = this.#optionOfLaw.get(law);
    return option === undefined ? undefined : option + Number(isFormer);
  }

  lawChoice({ cited, listLength }: Context): Choice {
    const traits: readonly (readonly [string, Context["cited"]])[] = [
      ["law cited", cited],
      ["law cited lately", cited.slice(-5)],
      ["law cited last", cited.slice(-1)],
      ["law in this list", cited.slice(cited.length - listLength)],
    ];
    const marks = traits.flatMap(([trait, citations]) =>
      [...new Set(citations.flatMap(({ law }) => this.#optionOfLaw.get(law) ?? []))].flatMap((option) => [
        { option, trait },
        { option: option + 1, trait },
      ]),
    );
    return { options: this.#lawOptions, marks };
  }

  precedentOption(precedent: Precedent): number | undefined {
    return this.#optionOfPrecedent.get(precedentKey(precedent));
  }

  /** With the docket and reporter that courts give it, if training saw them. */
  usualForm(precedent: Precedent): Precedent {
    return this.candidates.precedents[this.precedentOption(precedent) ?? -1] ?? precedent;
  }

  precedentChoice({ precedents }: Context, bags: Bags): Choice {
    const marks = precedents.flatMap(({ court, date = "" }, index): Mark[] => {
      const option = this.precedentOption({ court, date });
      const trait = index === precedents.length - 1 ? "precedent cited last" : "precedent cited";
      return option === undefined ? [] : [{ option, trait }];
    });
    return { options: this.#precedentOptions, marks: [...marks, ...this.precedentMatcher.marks(bags)] };
  }

  get precedentMatcher(): Matcher {
    return (this.#precedentMatcher ??= new Matcher({
      "precedent usage": this.#precedentOptions.map(([key]) => this.#pairsOf.usage(key!)),
    }));
  }

  get citingSentences(): CitingSentences | undefined {
    const stored = this.candidates.citingSentences;
    return stored && (this.#citingSentences ??= new CitingSentences(stored, this.#optionOfPrecedent));
  }

  articleList(law: string, date: string): ArticleList {
    const version = this.catalog.versionOn(law, date);
    const period = uncataloguedPeriod(this.catalog, law, date);
    const key = period ?? `${law} ${version?.start}`;
    let list = this.#articleLists.get(key);
    if (!list) {
      const seen = (period && this.candidates.uncatalogued[period]) || [];
      const articles = [...(version?.articles.keys() ?? []), ...seen];
      list = new ArticleList(law, articles, this.catalog, date, this.#pairsOf);
      this.#articleLists.set(key, list);
    }
    return list;
  }
}
