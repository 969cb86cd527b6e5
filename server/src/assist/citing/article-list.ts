import { addToGroup } from "../../../../models/src/text/counts";
import type { Choice, Mark, Options } from "../../../../models/src/citation/chooser";
import { hashNgrams } from "../../../../models/src/text/hashing";
import type { Catalog } from "../../law/catalog";
import type { Surroundings } from "./surroundings";

interface Caption {
  readonly option: number;
  readonly pairCount: number;
}

/** How many articles after the last one cited count as its followers. */
const FOLLOWERS = 3;

/** The articles of one law in one period, as options for the model. */
export class ArticleList {
  readonly #options: Options;
  readonly #optionOf: ReadonlyMap<string, number>;
  readonly #captionsByPair = new Map<number, Caption[]>();

  constructor(
    readonly law: string,
    readonly articles: readonly string[],
    catalog: Catalog,
    date: string,
  ) {
    this.#optionOf = new Map(articles.map((article, option) => [article, option]));
    const offences = new Set(
      catalog.data.offences.filter((offence) => offence.law === law).map(({ article }) => article),
    );
    this.#options = articles.map((article, option) => {
      const provision = { law, article };
      const caption = catalog.caption(provision, date);
      for (const part of new Set([...caption.split("；"), ...caption.split(/[；、]|及び/)]))
        this.#indexCaption(part, option);
      const traits = [
        catalog.lineage(provision, date),
        `${law}/${catalog.article(provision, date)?.heading ?? ""}`,
      ];
      return offences.has(article) ? [...traits, "offence"] : traits;
    });
  }

  option(article: string): number | undefined {
    return this.#optionOf.get(article);
  }

  choice(surroundings: Surroundings): Choice {
    const { near, after, far, opening } = surroundings;
    return {
      options: this.#options,
      marks: [
        ...this.#citedMarks(surroundings),
        ...this.#captionMarks(near + after, "near"),
        ...this.#captionMarks(opening + far, "far"),
      ],
    };
  }

  #citedMarks({ cited, listLength, sectionStart }: Surroundings): Mark[] {
    const traits = new Map<number, Set<string>>();
    const mark = (option: number, trait: string): unknown =>
      traits.set(option, (traits.get(option) ?? new Set()).add(trait));
    let last: number | undefined;
    for (const [index, { law, article, start, repeatsArticle }] of cited.entries()) {
      const option = law === this.law && !repeatsArticle ? this.option(article) : undefined;
      if (option === undefined) continue;
      if (traits.has(option)) mark(option, "cited again");
      mark(
        option,
        index >= cited.length - listLength
          ? "in this list"
          : start >= sectionStart
            ? "in this section"
            : "cited",
      );
      last = option;
    }
    for (
      let step = 0;
      last !== undefined && step <= FOLLOWERS && last + step < this.articles.length;
      step++
    ) {
      mark(last + step, `last + ${step}`);
    }
    return [...traits].flatMap(([option, names]) => [...names].map((trait) => ({ option, trait })));
  }

  /** A caption in the text points to its article, even to one that training never saw cited. */
  #captionMarks(text: string, place: string): Mark[] {
    const hits = new Map<Caption, number>();
    for (const pair of new Set(hashNgrams(text, [2]).filter((hash) => this.#captionsByPair.has(hash)))) {
      for (const caption of this.#captionsByPair.get(pair)!) hits.set(caption, (hits.get(caption) ?? 0) + 1);
    }
    const marks = [...hits]
      .filter(([{ pairCount }, count]) => count > 0.6 * pairCount)
      .map(([{ option, pairCount }, count]) => ({
        option,
        trait: `${count === pairCount ? "whole" : "most of"} ${pairCount > 2 ? "long" : "short"} caption ${place}`,
      }));
    return [...new Map(marks.map((mark) => [`${mark.option} ${mark.trait}`, mark])).values()];
  }

  #indexCaption(text: string, option: number): void {
    const pairs = new Set(text.split(/[、ぁ-ん]+/).flatMap((word) => hashNgrams(word, [2])));
    const caption = { option, pairCount: pairs.size };
    for (const pair of pairs) addToGroup(this.#captionsByPair, pair, caption);
  }
}
