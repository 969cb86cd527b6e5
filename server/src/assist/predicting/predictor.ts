import type { Ladan } from "../../../../models/src/ladan/ladan";
import { softmax } from "../../../../models/src/tensor/matrix";
import type { Draft } from "../../draft/draft";
import { isSameProvision, type Provision } from "../../law/provision";
import type { PredictorModel } from "../../packs/pack";
import { type Ranked, ranked } from "../ranking";
import { factsOf } from "./facts";

export type Abstention = "no-model" | "civil" | "thin-facts" | "unsure";

export interface Prediction {
  readonly articles: readonly Ranked<Provision>[];
  readonly charges: readonly Ranked<{ charge: string }>[];
  readonly terms: readonly Ranked<{ class: number }>[];
  /** Why the lists should not be relied on, if they should not. */
  readonly abstention?: Abstention;
}

export const NO_PREDICTION: Prediction = { articles: [], charges: [], terms: [], abstention: "no-model" };

const FEWEST_WORDS = 20;
const LEAST_CONFIDENCE = 0.5;

export class Predictor {
  // Most edits leave the facts alone.
  #last?: { facts: string; prediction: Prediction };

  private constructor(
    private readonly model: PredictorModel,
    private readonly ladan: Ladan,
  ) {}

  static async load(model: PredictorModel): Promise<Predictor> {
    // TensorFlow.js is loaded only when needed: completion does not wait for it.
    const { Ladan } = await import("../../../../models/src/ladan/ladan");
    return new Predictor(model, await Ladan.load(model.ladan));
  }

  predict(draft: Draft): Prediction {
    const facts = factsOf(draft);
    if (this.#last?.facts !== facts) this.#last = { facts, prediction: this.predictAll([facts])[0]! };
    return draft.kind === "civil" ? { ...this.#last.prediction, abstention: "civil" } : this.#last.prediction;
  }

  predictAll(facts: readonly string[]): Prediction[] {
    const documents = facts.map((text) => this.ladan.read(text));
    return this.ladan.logits(documents).map((logits, index) => {
      const articles = ranked(this.model.articles, softmax(logits.article));
      const words = documents[index]!.reduce((sum, sentence) => sum + sentence.length, 0);
      return {
        articles,
        charges: ranked(
          this.model.charges.map((charge) => ({ charge })),
          softmax(logits.charge),
        ),
        terms: ranked(
          Array.from(logits.term, (_, termClass) => ({ class: termClass })),
          softmax(logits.term),
        ),
        abstention:
          words < FEWEST_WORDS ? "thin-facts" : articles[0]!.p < LEAST_CONFIDENCE ? "unsure" : undefined,
      };
    });
  }

  /** The articles joined to this one in LADAN's graph. Communities chain too far to be of use to a reader. */
  neighbours(provision: Provision): Provision[] {
    const { articles, ladan } = this.model;
    const node = articles.findIndex((article) => isSameProvision(article, provision));
    return ladan.description.graph.neighbours[node]?.map((neighbour) => articles[neighbour]!) ?? [];
  }

  dispose(): void {
    this.ladan.dispose();
  }
}
