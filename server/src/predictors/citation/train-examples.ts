// Cuts the features of a judgment's gaps, for the scorer and for the wide models.
import { type Example, ExampleWriter, type ScorerDocument } from "../../../../models/src/citation/train";
import type { Options } from "../../../../models/src/citation";
import { type Random, seededRandom } from "../../../../models/src/math";
import type { Bag } from "../../../../models/src/sparse";
import { hashText } from "../../../../models/src/text";
import type { Draft } from "../../draft/draft";
import type { Catalog } from "../../law/catalog";
import { Choices } from "./choices";
import { contextOf, FULL_VIEW } from "./context";
import { bagsOf, type Expert, EXPERTS, rememberedPairs, WINDOW_NAMES } from "./features";
import { type Gap, gapsIn, viewsOf } from "./gaps";
import type { SurveyedCandidates } from "./train-candidates";
import { halfOf } from "./train-key-pairs";

export type ExpertDocument = readonly (Pick<Gap, "label" | "isRenumbered"> & { readonly bags: Bag[] })[];

/** How often each wide model is shown what follows the gap. */
const SEES_REST = { sentence: 0.7, context: 0 };

export class ExampleCutter {
  readonly #writer = new ExampleWriter();
  readonly #whole: Choices;
  readonly #otherHalves?: readonly Choices[];

  constructor(
    { candidates, usagesOfHalves }: SurveyedCandidates,
    catalog: Catalog,
    private readonly seed: number,
  ) {
    this.#whole = new Choices(candidates, catalog);
    this.#otherHalves = usagesOfHalves
      ?.map((usages) => new Choices({ ...candidates, usages }, catalog))
      .reverse();
  }

  /** Those of the judgments cut so far. */
  get lists(): ReadonlyMap<string, Options> {
    return this.#writer.lists;
  }

  /** A judgment would recognise its own words, so one that is learnt from is shown the other half's usages. */
  forScorer(draft: Draft, isHeldOut: boolean): ScorerDocument {
    const choices = (isHeldOut ? undefined : this.#otherHalves?.[halfOf(draft)]) ?? this.#whole;
    const [random, pairs] = [this.#randomFor(draft), rememberedPairs()];
    return this.#writer.document((store) =>
      gapsIn(draft, choices).flatMap((gap) =>
        viewsOf(draft, gap, random).map((view): Example => {
          const context = contextOf(draft, gap, view);
          const bags = bagsOf(context, draft, pairs);
          const { article, law, precedent } = gap;
          const asked = [
            article &&
              store(choices.articleList(article.law, article.date).choice(context, bags), article.answer),
            law && store(choices.lawChoice(context), law.answer),
            precedent && store(choices.precedentChoice(context, bags), precedent.answer),
          ];
          return { bags: WINDOW_NAMES.map(bags), choices: asked.filter((choice) => choice !== undefined) };
        }),
      ),
    );
  }

  forExpert(draft: Draft, expert: Expert): ExpertDocument {
    const [random, pairs] = [this.#randomFor(draft), rememberedPairs()];
    return gapsIn(draft, this.#whole).map((gap) => {
      const view = {
        ...FULL_VIEW,
        restOfSentence: random() < SEES_REST[expert],
        earlierSentences: expert === "context",
      };
      const bags = EXPERTS[expert](bagsOf(contextOf(draft, gap, view), draft, pairs));
      return { label: gap.label, isRenumbered: gap.isRenumbered, bags };
    });
  }

  /** What is hidden depends on the judgment alone, and not on which thread cuts it. */
  #randomFor({ text }: Draft): Random {
    return seededRandom(this.seed, hashText(text));
  }
}
