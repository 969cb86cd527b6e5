import type { Choice, Mark, Options } from "../../../../models/src/citation";
import type { Bag } from "../../../../models/src/sparse";
import { addToGroup, hashNgrams } from "../../../../models/src/text";
import type { Catalog } from "../../law/catalog";
import { Matcher } from "./key-pairs";
import type { Context } from "./context";
import { captionWords } from "../../jurisdictions/model-text";
import type { Bags } from "./features";

/** How many articles after the last one cited count as its followers. */
const FOLLOWERS = 3;

/** The articles of one law in one period, as options for the model. */
export class ArticleList {
  readonly options: Options;
  readonly #optionOf: ReadonlyMap<string, number>;
  readonly matcher: Matcher;

  /** `keyPairsOf` looks an article up by its lineage. */
  constructor(
    readonly law: string,
    readonly articles: readonly string[],
    catalog: Catalog,
    date: string,
    keyPairsOf: Readonly<Record<"wording" | "usage", (lineage: string) => Bag>>,
  ) {
    this.#optionOf = new Map(articles.map((article, option) => [article, option]));
    const offences = new Set(
      catalog.data.offences.filter((offence) => offence.law === law).map(({ article }) => article),
    );
    this.options = articles.map((article) => {
      const provision = { law, article };
      const traits = [
        catalog.lineage(provision, date),
        `${law}/${catalog.article(provision, date)?.heading ?? ""}`,
      ];
      return offences.has(article) ? [...traits, "offence"] : traits;
    });
    const pairsOf = (caption: string): number[] =>
      captionWords(caption).flatMap((word) => hashNgrams(word, [2]));
    this.matcher = new Matcher({
      caption: articles.map((article) => pairsOf(catalog.caption({ law, article }, date))),
      wording: this.options.map(([lineage]) => keyPairsOf.wording(lineage!)),
      usage: this.options.map(([lineage]) => keyPairsOf.usage(lineage!)),
    });
  }

  option(article: string): number | undefined {
    return this.#optionOf.get(article);
  }

  choice(context: Context, bags: Bags): Choice {
    const marks = this.#citedMarks(context).concat(this.#groundMarks(context), this.matcher.marks(bags));
    return { options: this.options, marks };
  }

  #citedMarks({ cited, listLength, sectionStart }: Context): Mark[] {
    const traits = new Map<number, string[]>();
    const order: number[] = [];
    for (const [index, { law, article, start, repeatsArticle }] of cited.entries()) {
      const option = law === this.law && !repeatsArticle ? this.option(article) : undefined;
      if (option === undefined) continue;
      if (traits.has(option)) addToGroup(traits, option, "cited again");
      const place =
        index >= cited.length - listLength
          ? "in this list"
          : start >= sectionStart
            ? "in this section"
            : "cited";
      addToGroup(traits, option, place);
      order.push(option);
    }
    // What followed the last article before may well follow it again.
    const last = order.at(-1) ?? Infinity;
    order.forEach(
      (option, index) => order[index - 1] === last && addToGroup(traits, option, "followed last"),
    );
    for (let step = -1; step <= FOLLOWERS; step++)
      if (this.articles[last + step]) addToGroup(traits, last + step, `last + ${step}`);
    return [...traits].flatMap(([option, names]) => [...new Set(names)].map((trait) => ({ option, trait })));
  }

  /** Courts cite in the order of their reasoning, or in that of the code. */
  #groundMarks({ grounds, cited, listLength }: Context): Mark[] {
    const optionOf = ({ law, article }: { law: string; article: string }): number[] =>
      law === this.law ? [this.option(article) ?? []].flat() : [];
    const listed = cited.slice(cited.length - listLength).flatMap(optionOf);
    const charges = new Set(grounds.filter(({ isCharge }) => isCharge).flatMap(optionOf));
    const pending = [...new Set(grounds.flatMap(optionOf))].filter((option) => !listed.includes(option));
    const circumstances = pending.filter((option) => !charges.has(option));
    const firsts = {
      "first charge": pending.find((option) => charges.has(option)),
      "first circumstance": circumstances[0],
      "lowest circumstance": circumstances.toSorted((a, b) => a - b)[0],
      "next circumstance": circumstances
        .toSorted((a, b) => a - b)
        .find((option) => option > (listed.at(-1) ?? Infinity)),
    };
    return [
      ...pending.map((option) => ({ option, trait: charges.has(option) ? "charge" : "circumstance" })),
      ...Object.entries(firsts).flatMap(([trait, option]) => (option === undefined ? [] : { option, trait })),
    ];
  }
}
