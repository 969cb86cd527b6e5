import type { LadanSettings } from "../../../models/src/ladan/settings";
import type { LabelledText } from "../../../models/src/ladan/train";
import type { Run } from "../../../models/src/training/loop";
import { frequent } from "../../../models/src/text/counts";
import { TERM_CLASS_COUNT } from "../assist/predicting/term-classes";
import { provisionKey, provisionOf } from "../law/provision";
import type { PredictorModel } from "../packs/pack";
import type { Case } from "./cases";

/** `articleText` gives the text that stands for an article, by provision key. */
export async function trainPredictor(
  training: readonly Case[],
  validation: readonly Case[],
  articleText: (key: string) => string,
  settings: LadanSettings,
  run: Run,
): Promise<PredictorModel> {
  const articles = frequent(
    training.map(({ provision }) => provisionKey(provision)),
    1,
  );
  const charges = frequent(
    training.map(({ charge }) => charge),
    1,
  );
  const labelled = ({ facts, provision, charge, termClass = -1 }: Case): LabelledText => ({
    text: facts,
    article: articles.indexOf(provisionKey(provision)),
    charge: charges.indexOf(charge),
    term: termClass,
  });
  const { trainLadan } = await import("../../../models/src/ladan/train");
  const data = {
    training: training.map(labelled),
    validation: validation.map(labelled),
    articles: articles.map(articleText),
    classes: { article: articles.length, charge: charges.length, term: TERM_CLASS_COUNT },
  };
  return { articles: articles.map(provisionOf), charges, ladan: await trainLadan(data, settings, run) };
}
