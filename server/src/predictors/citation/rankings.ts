import type { CandidateScorer, Choice, Encoding, Window } from "../../../../models/src/citation";
import type { Draft } from "../../draft/draft";
import { lawDate } from "../../draft/law-dates";
import { isSameProvision, type Precedent, type Provision, provisionKey } from "../../law/provision";
import { bestFirst, type Ranked, ranked, summed } from "../ranking";
import type { Choices, LawOption } from "./choices";
import type { LikelyCharges } from "./likely-charges";
import type { Matcher } from "./key-pairs";
import type { Ensemble, ExpertOutputs, Question } from "./ensemble";
import type { Context } from "./context";
import { type Bags, bagsOf, TEXT_WINDOWS, WINDOW_NAMES, windowsOf } from "./features";
import { salientWords } from "./salient-words";

/** Earlier facts than the latest may still call for a repealed law, so it keeps this much of its probability. */
const REPEALED_SHARE = 0.2;
/** A citation of law and article is sought in this many of the likeliest laws. */
const LAWS_SEARCHED = 8;
const RIVALS_CONTRASTED = 10;
const BEFORE_ANY_VERSION = "1900-01-01";

export interface RankingModels {
  readonly scorer: CandidateScorer;
  readonly choices: Choices;
  readonly ensemble?: Ensemble;
  readonly likelyCharges?: LikelyCharges;
}

/** What might fill one gap, best first. */
export class Rankings {
  readonly #windows: readonly Window[];
  readonly #bags: Bags;
  readonly #encoding: Encoding;
  readonly expertOutputs?: ExpertOutputs;

  constructor(
    private readonly models: RankingModels,
    private readonly draft: Draft,
    private readonly context: Context,
  ) {
    this.#bags = bagsOf(context, draft);
    this.#windows = windowsOf(this.#bags);
    this.#encoding = models.scorer.encode(this.#windows);
    this.expertOutputs = models.ensemble?.runExperts(this.#bags);
  }

  laws(): Ranked<{ law: string }>[] {
    return summed(
      this.#lawOptions().map(({ law, p }) => ({ law, p })),
      ({ law }) => law,
    );
  }

  articles(law: string, date = lawDate(this.draft, law)): Ranked<Provision>[] {
    const list = this.models.choices.articleList(law, date);
    const probabilities = this.#answer(this.articleQuestion(law, date));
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
    const probabilities = this.#answer(this.precedentQuestion());
    return ranked(this.models.choices.candidates.precedents, probabilities).filter(
      ({ date }) => date <= this.draft.date,
    );
  }

  /** The findings that call for an article, and the words that weigh most for it against its likeliest rivals. */
  reasons(provision: Provision): string[] {
    const list = this.models.choices.articleList(provision.law, lawDate(this.draft, provision.law));
    const traitsOf = ({ article }: Provision): readonly string[] =>
      list.options[list.option(article) ?? -1] ?? [];
    const rivals = this.articles(provision.law)
      .filter(({ article }) => article !== provision.article)
      .slice(0, RIVALS_CONTRASTED);
    const contributions = this.models.scorer.contributions(
      this.#windows,
      traitsOf(provision),
      rivals.map(traitsOf),
    );
    const findings = this.context.grounds
      .filter((ground) => isSameProvision(ground, provision))
      .map(({ name }) => name);
    const texts = TEXT_WINDOWS.map((name) => ({
      text: this.context[name],
      ofPairs: contributions[WINDOW_NAMES.indexOf(name)]!,
    }));
    return [...new Set([...findings, ...salientWords(texts)])];
  }

  lawQuestion(): Question {
    const { choices } = this.models;
    return { ...this.#question("law", choices.lawChoice(this.context)), options: choices.lawLabels };
  }

  articleQuestion(law: string, date: string): Question {
    const { choices, likelyCharges } = this.models;
    const { catalog, jurisdiction, kind } = this.draft;
    const list = choices.articleList(law, date);
    const question = this.#question("article", list.choice(this.context, this.#bags), list.matcher);
    // A code that was learnt mostly from the laws that it replaced needs more help from its wording.
    if (catalog.predecessors(law).length > 0 && this.context.listLength === 0)
      return { ...question, situations: [...question.situations, "heir"] };
    const isChargeOpen =
      law === jurisdiction.criminal.code &&
      kind !== "civil" &&
      !this.context.grounds.some(({ isCharge }) => isCharge);
    return { ...question, charge: isChargeOpen ? likelyCharges?.of(list, this.context) : undefined };
  }

  precedentQuestion(): Question {
    const { choices } = this.models;
    const choice = choices.precedentChoice(this.context, this.#bags);
    return {
      ...this.#question("precedent", choice, choices.precedentMatcher),
      // The sentences that cite a precedent stand in for its wording.
      wording: choices.citingSentences?.nearest(this.#bags),
    };
  }

  #question(subject: string, choice: Choice, matcher?: Matcher): Question {
    const { near, opening, listLength, facts } = this.context;
    const place =
      near + opening === ""
        ? "alone"
        : listLength > 0
          ? "listed"
          : facts.includes("basis")
            ? "basis"
            : "prose";
    return {
      situations: [subject, `${subject} ${place}`],
      options: choice.options,
      scorer: this.models.scorer.probabilities(this.#encoding, choice),
      ...matcher?.similarities(this.#bags),
    };
  }

  #answer(question: Question): Float32Array {
    return this.models.ensemble?.probabilities(question, this.expertOutputs!) ?? question.scorer;
  }

  #lawOptions(): Ranked<LawOption>[] {
    const { catalog, date } = this.draft;
    const probabilities = this.#answer(this.lawQuestion());
    return this.models.choices.laws.flatMap(({ law, isFormer }, option) => {
      const p = probabilities[option]!;
      const { enacted = "", repeal } = catalog.law(law) ?? {};
      if (!repeal || repeal.date > lawDate(this.draft, law))
        return enacted <= date ? { law, isFormer, p } : [];
      const former = { law, isFormer, p: p * REPEALED_SHARE };
      return repeal.successor
        ? [former, { law: repeal.successor, isFormer: false, p: p * (1 - REPEALED_SHARE) }]
        : former;
    });
  }
}
