import { Chooser } from "../../../../models/src/citation/chooser";
import type { Draft } from "../../draft/draft";
import { lawDate } from "../../draft/law-dates";
import type { Span } from "../../draft/span";
import type { Catalog } from "../../law/catalog";
import type { Precedent, Provision } from "../../law/provision";
import type { CitationModel } from "../../packs/pack";
import { bestFirst, type Ranked, ranked } from "../ranking";
import { Choices } from "./choices";
import { FULL_VIEW, type Surroundings, surroundingsOf, type View, windowsOf } from "./surroundings";

/** Earlier facts than the latest may still call for a repealed law, so it keeps this much of its probability. */
const REPEALED_SHARE = 0.2;
/** A citation of law and article is sought in this many of the likeliest laws. */
const LAWS_SEARCHED = 8;

export class CitationRanker {
  readonly #chooser: Chooser;
  readonly #choices: Choices;

  constructor({ chooser, repertoire }: CitationModel, catalog: Catalog) {
    this.#chooser = new Chooser(chooser);
    this.#choices = new Choices(repertoire, catalog);
  }

  /** Those that training saw cited, most cited first. */
  get laws(): readonly string[] {
    return this.#choices.repertoire.laws;
  }

  /** `gap` is where the citation goes, from the start of its law's name. */
  at(draft: Draft, gap: Span, view: View = FULL_VIEW): Rankings {
    return new Rankings(this.#chooser, this.#choices, draft, surroundingsOf(draft, gap, view));
  }
}

/** What might fill one gap, best first. */
export class Rankings {
  readonly #context: Float32Array;

  constructor(
    private readonly chooser: Chooser,
    private readonly choices: Choices,
    private readonly draft: Draft,
    private readonly surroundings: Surroundings,
  ) {
    this.#context = chooser.encode(windowsOf(surroundings, draft));
  }

  laws(): Ranked<{ law: string }>[] {
    const { catalog } = this.draft;
    const probabilities = this.chooser.probabilities(
      this.#context,
      this.choices.lawChoice(this.surroundings),
    );
    const shares = new Map<string, number>();
    const give = (law: string, p: number): unknown => shares.set(law, (shares.get(law) ?? 0) + p);
    for (const [option, law] of this.choices.repertoire.laws.entries()) {
      const p = probabilities[option]!;
      const entry = catalog.law(law);
      // A title that only judgments vouch for is as likely a slip that several courts made: 中华人民共和刑法.
      if (!entry) continue;
      const { enacted = "", repeal } = entry;
      if (repeal && repeal.date <= lawDate(this.draft, law)) {
        give(law, p * REPEALED_SHARE);
        give(repeal.successor, p * (1 - REPEALED_SHARE));
      } else if (enacted <= this.draft.date) {
        give(law, p);
      }
    }
    return bestFirst([...shares].map(([law, p]) => ({ law, p })));
  }

  articles(law: string): Ranked<Provision>[] {
    const list = this.choices.articleList(law, lawDate(this.draft, law));
    const probabilities = this.chooser.probabilities(this.#context, list.choice(this.surroundings));
    return bestFirst(list.articles.map((article, option) => ({ law, article, p: probabilities[option]! })));
  }

  provisions(limit: number): Ranked<Provision>[] {
    const candidates = this.laws()
      .slice(0, LAWS_SEARCHED)
      .flatMap(({ law, p }) =>
        this.articles(law)
          .slice(0, limit)
          .map((provision) => ({ ...provision, p: p * provision.p })),
      );
    return bestFirst(candidates).slice(0, limit);
  }

  precedents(): Ranked<Precedent>[] {
    const probabilities = this.chooser.probabilities(this.#context, this.choices.precedentChoice());
    return ranked(this.choices.repertoire.precedents, probabilities).filter(
      ({ date }) => date <= this.draft.date,
    );
  }
}
