import { Chooser, type Encoding, type Window } from "../../../../models/src/citation/chooser";
import type { Bag } from "../../../../models/src/sparse/features";
import type { Draft } from "../../draft/draft";
import { lawDate } from "../../draft/law-dates";
import type { Span } from "../../draft/span";
import type { Catalog } from "../../law/catalog";
import { isSameProvision, type Precedent, type Provision, provisionKey } from "../../law/provision";
import type { CitationModel } from "../../packs/pack";
import { bestFirst, type Ranked, ranked, summed } from "../ranking";
import { Choices, type LawOption } from "./choices";
import { FULL_VIEW, type Surroundings, surroundingsOf, textsOf, type View, windowsOf } from "./surroundings";
import { weightiestWords } from "./weightiest-words";

/** Earlier facts than the latest may still call for a repealed law, so it keeps this much of its probability. */
const REPEALED_SHARE = 0.2;
/** A citation of law and article is sought in this many of the likeliest laws. */
const LAWS_SEARCHED = 8;
const RIVALS_CONTRASTED = 10;
const BEFORE_ANY_VERSION = "1900-01-01";

export class CitationRanker {
  readonly #chooser: Chooser;
  readonly #choices: Choices;

  constructor(
    readonly model: CitationModel,
    catalog: Catalog,
  ) {
    this.#chooser = new Chooser(model.chooser);
    this.#choices = new Choices(model.repertoire, catalog);
  }

  /** Those that training saw cited, most cited first. */
  get laws(): readonly string[] {
    return this.model.repertoire.laws;
  }

  /** `gap` is where the citation goes, from the start of its law's name. */
  at(draft: Draft, gap: Span, view: View = FULL_VIEW): Rankings {
    return new Rankings(this.#chooser, this.#choices, draft, surroundingsOf(draft, gap, view));
  }
}

/** What might fill one gap, best first. */
export class Rankings {
  readonly #windows: readonly Window[];
  readonly #bags: readonly Bag[];
  readonly #encoding: Encoding;

  constructor(
    private readonly chooser: Chooser,
    private readonly choices: Choices,
    private readonly draft: Draft,
    private readonly surroundings: Surroundings,
  ) {
    this.#windows = windowsOf(surroundings, draft);
    this.#bags = this.#windows.map(({ bag }) => bag);
    this.#encoding = chooser.encode(this.#windows);
  }

  laws(): Ranked<{ law: string }>[] {
    return summed(
      this.#lawOptions().map(({ law, p }) => ({ law, p })),
      ({ law }) => law,
    );
  }

  articles(law: string, date = lawDate(this.draft, law)): Ranked<Provision>[] {
    const list = this.choices.articleList(law, date);
    const choice = list.choice(this.surroundings, this.#bags);
    const probabilities = this.chooser.probabilities(this.#encoding, choice);
    return bestFirst(list.articles.map((article, option) => ({ law, article, p: probabilities[option]! })));
  }

  /** With no date to say which text of a law is meant, the words decide. */
  provisions(limit: number): Ranked<Provision>[] {
    const laws = this.draft.isDated ? this.laws() : bestFirst(this.#lawOptions());
    const candidates = laws.slice(0, LAWS_SEARCHED).flatMap((option) =>
      this.articles(option.law, "isFormer" in option && option.isFormer ? BEFORE_ANY_VERSION : undefined)
        .slice(0, 2 * limit)
        .map((provision) => ({ ...provision, p: option.p * provision.p })),
    );
    return summed(candidates, provisionKey).slice(0, limit);
  }

  precedents(): Ranked<Precedent>[] {
    const probabilities = this.chooser.probabilities(
      this.#encoding,
      this.choices.precedentChoice(this.surroundings, this.#bags),
    );
    return ranked(this.choices.repertoire.precedents, probabilities).filter(
      ({ date }) => date <= this.draft.date,
    );
  }

  /** The findings that call for an article, and the words that weigh most for it against its likeliest rivals. */
  reasons(provision: Provision): string[] {
    const list = this.choices.articleList(provision.law, lawDate(this.draft, provision.law));
    const traitsOf = ({ article }: Provision): readonly string[] =>
      list.options[list.option(article) ?? -1] ?? [];
    const rivals = this.articles(provision.law)
      .filter(({ article }) => article !== provision.article)
      .slice(0, RIVALS_CONTRASTED);
    const contributions = this.chooser.contributions(
      this.#windows,
      traitsOf(provision),
      rivals.map(traitsOf),
    );
    const findings = this.surroundings.grounds
      .filter((ground) => isSameProvision(ground, provision))
      .map(({ name }) => name);
    return [...new Set([...findings, ...weightiestWords(textsOf(this.surroundings), contributions)])];
  }

  #lawOptions(): Ranked<LawOption>[] {
    const { catalog, date } = this.draft;
    const probabilities = this.chooser.probabilities(
      this.#encoding,
      this.choices.lawChoice(this.surroundings),
    );
    return this.choices.laws.flatMap(({ law, isFormer }, option) => {
      const p = probabilities[option]!;
      const { enacted = "", repeal } = catalog.law(law) ?? {};
      if (!repeal || repeal.date > lawDate(this.draft, law))
        return enacted <= date ? { law, isFormer, p } : [];
      return [
        { law, isFormer, p: p * REPEALED_SHARE },
        { law: repeal.successor, isFormer: false, p: p * (1 - REPEALED_SHARE) },
      ];
    });
  }
}
