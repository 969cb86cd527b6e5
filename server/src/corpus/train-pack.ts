import * as l10n from "@vscode/l10n";
import { DEFAULT_CHOOSER_SETTINGS } from "../../../models/src/citation/train";
import { DEFAULT_LADAN_SETTINGS } from "../../../models/src/ladan/settings";
import type { Progress, Run } from "../../../models/src/training/loop";
import { seededRandom } from "../../../models/src/tensor/random";
import { Predictor } from "../assist/predicting/predictor";
import type { Jurisdiction } from "../draft/jurisdiction";
import { InputError } from "../files/input-error";
import type { Document } from "../files/records";
import { Catalog } from "../law/catalog";
import type { Pack, PredictorModel } from "../packs/pack";
import { decodePack, encodePack } from "../packs/pack-file";
import type { BuiltCatalog } from "../statutes/build-catalog";
import { type Case, casesOf } from "./cases";
import { type Corpus, judgmentsOf, type Sample, samplesOf } from "./corpus";
import { scorePack, scorePredictions } from "./evaluate";
import { nearCopyTest } from "./near-copies";
import { trainCitations } from "./train-citations";
import { trainPredictor } from "./train-predictor";

export interface TrainingPlan {
  readonly jurisdiction: Jurisdiction;
  readonly corpus: Corpus<Document>;
  readonly law: BuiltCatalog;
  /** The pack to go on from, if any. */
  readonly base?: Pack;
  /** Trains this model alone, and keeps the base's other one. */
  readonly only?: "citations" | "predictor";
  readonly epochs?: number;
  readonly seed: number;
}

export interface TrainingReporter {
  progress(stage: string, progress: Progress): void;
  note(message: string): void;
}

/** LADAN starts from nothing, and learns nothing of use from fewer. */
const FEWEST_CASES = 200;

export async function trainPack(plan: TrainingPlan, reporter: TrainingReporter): Promise<Pack> {
  const { jurisdiction, corpus, base, only, epochs, seed } = plan;
  const catalog = new Catalog(plan.law.data);
  const read = (documents: readonly Document[]): Sample[] => samplesOf(documents, jurisdiction, catalog);
  const [training, validation] = [read(corpus.training), read(corpus.validation)];
  const judgments = judgmentsOf(training).filter(({ citations }) => citations.length > 0);
  const validationCases = casesOf(validation);
  const isNearCopy = nearCopyTest(
    [...validationCases, ...casesOf(read(corpus.test))].map(({ facts }) => facts),
  );
  const cases = casesOf(training).filter(({ facts }) => !isNearCopy(facts));
  reporter.note(
    l10n.t(
      "Found {0} judgments with citations and {1} one-charge cases; {2} documents are held out.",
      judgments.length,
      cases.length,
      validation.length,
    ),
  );

  const trainsCitations = only !== "predictor" && judgments.length > 0;
  const trainsPredictor = only !== "citations" && cases.length >= FEWEST_CASES;
  if (!trainsCitations && (!trainsPredictor || !base)) {
    throw new InputError(
      l10n.t(
        "There is nothing to learn from: training needs judgments that cite the law, or {0} one-charge cases.",
        FEWEST_CASES,
      ),
    );
  }
  const run = (stage: string): Run => ({
    random: seededRandom(seed),
    onProgress: (progress) => reporter.progress(stage, progress),
  });
  const record = { ...base?.training };

  let citationModel = base?.citationModel();
  if (trainsCitations) {
    const settings = { ...DEFAULT_CHOOSER_SETTINGS, ...(epochs && { epochs }) };
    // What the weights mean depends on the catalog, so a new catalog means a new start.
    const start = plan.law.data === base?.catalog.data ? citationModel : undefined;
    const data = { training: judgments, validation: judgmentsOf(validation), catalog, start };
    citationModel = await trainCitations(data, settings, run(l10n.t("Learning citations")));
    record.citations = {
      ...settings,
      seed,
      judgments: judgments.length,
      continuedFrom: start && base?.training.citations,
    };
  }

  let predictorModel = base?.predictorModel();
  if (trainsPredictor) {
    const settings = { ...DEFAULT_LADAN_SETTINGS, ...(epochs && { epochs }) };
    const articleText = (key: string): string =>
      plan.law.offenceWording.get(key) ?? catalog.data.keywords[key]?.join("，") ?? "";
    const trained = await trainPredictor(
      cases,
      validationCases,
      articleText,
      settings,
      run(l10n.t("Learning charges")),
    );
    if (
      !predictorModel ||
      (await chargeHits(trained, validationCases)) > (await chargeHits(predictorModel, validationCases))
    ) {
      predictorModel = trained;
      record.predictor = { ...settings, seed, cases: cases.length };
    } else {
      reporter.note(
        l10n.t("The new charge predictor did no better on the held-out cases, so the old one is kept."),
      );
    }
  }

  reporter.progress(l10n.t("Scoring"), { fraction: 0 });
  const unscored = {
    jurisdiction,
    catalog,
    training: record,
    scores: {},
    citationModel: () => citationModel!,
    predictorModel: () => predictorModel,
  };
  // Scored as it will be stored, with its weights rounded.
  const stored = decodePack(encodePack(unscored), jurisdiction.id);
  return { ...stored, scores: await scorePack(stored, validation) };
}

async function chargeHits(model: PredictorModel, cases: readonly Case[]): Promise<number> {
  const predictor = await Predictor.load(model);
  const { charge, chargeFromJudgment } = scorePredictions(predictor, cases);
  predictor.dispose();
  return [charge, chargeFromJudgment].reduce(
    (sum, score) => sum + (score?.items ?? 0) * (score?.accuracy ?? 0),
    0,
  );
}
