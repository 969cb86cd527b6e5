import * as l10n from "@vscode/l10n";
import { DEFAULT_CHOOSER_SETTINGS } from "../../../models/src/citation/train";
import { DEFAULT_LADAN_SETTINGS } from "../../../models/src/ladan/settings";
import type { Progress, Run } from "../../../models/src/training/loop";
import { seededRandom } from "../../../models/src/tensor/random";
import { Predictor } from "../assist/predicting/predictor";
import type { Draft } from "../draft/draft";
import type { Jurisdiction } from "../draft/jurisdiction";
import { InputError } from "../files/input-error";
import type { Document } from "../files/records";
import { Catalog } from "../law/catalog";
import type { CitationModel, Pack, PredictorModel } from "../packs/pack";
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

interface Material {
  readonly catalog: Catalog;
  readonly judgments: readonly Draft[];
  readonly cases: readonly Case[];
  readonly validation: readonly Sample[];
}

interface Trained<Model> {
  readonly model: Model;
  /** For the manifest. */
  readonly record: object;
}

/** LADAN starts from nothing, and learns nothing of use from fewer. */
const FEWEST_CASES = 200;

export async function trainPack(plan: TrainingPlan, reporter: TrainingReporter): Promise<Pack> {
  const { jurisdiction, base, only } = plan;
  const material = materialOf(plan);
  const { catalog, judgments, cases, validation } = material;
  reporter.note(
    l10n.t(
      "Found {0} judgments with citations and {1} one-charge cases; {2} documents are held out.",
      judgments.length,
      cases.length,
      validation.length,
    ),
  );
  const trainsCitations = only !== "predictor" && judgments.length > 0;
  const trainsPredictor = only !== "citations" && isEnoughForPredictor(plan, cases, reporter);
  if (!trainsCitations && !(trainsPredictor && base)) {
    throw new InputError(
      l10n.t(
        "There is nothing to learn from: training needs judgments that cite the law, or {0} one-charge cases.",
        FEWEST_CASES,
      ),
    );
  }

  const citations = trainsCitations ? await newCitationModel(plan, material, reporter) : undefined;
  const predictor = trainsPredictor ? await betterPredictor(plan, material, reporter) : undefined;
  reporter.progress(l10n.t("Scoring"), { fraction: 0 });
  const unscored: Pack = {
    jurisdiction,
    catalog,
    training: {
      citations: citations?.record ?? base?.training.citations,
      predictor: predictor?.record ?? base?.training.predictor,
    },
    scores: {},
    citationModel: () => citations?.model ?? base!.citationModel(),
    predictorModel: () => predictor?.model ?? base?.predictorModel(),
  };
  // Scored as it will be stored, with its weights rounded.
  const stored = decodePack(encodePack(unscored), jurisdiction.id);
  return { ...stored, scores: await scorePack(stored, validation) };
}

function materialOf({ corpus, jurisdiction, law }: TrainingPlan): Material {
  const catalog = new Catalog(law.data);
  const read = (documents: readonly Document[]): Sample[] => samplesOf(documents, jurisdiction, catalog);
  const [training, validation] = [read(corpus.training), read(corpus.validation)];
  const isNearCopy = nearCopyTest(casesOf([...validation, ...read(corpus.test)]).map(({ facts }) => facts));
  return {
    catalog,
    judgments: judgmentsOf(training).filter(({ citations }) => citations.length > 0),
    cases: casesOf(training).filter(({ facts }) => !isNearCopy(facts)),
    validation,
  };
}

/** A predictor taught a few charges would win on its own cases, and then see those charges in every other. */
function isEnoughForPredictor(
  { base, only }: TrainingPlan,
  cases: readonly Case[],
  reporter: TrainingReporter,
): boolean {
  if (cases.length < FEWEST_CASES) return false;
  const charges = new Set(cases.map(({ charge }) => charge)).size;
  const known = base?.predictorModel()?.charges.length ?? 0;
  if (only === "predictor" || charges >= known / 2) return true;
  reporter.note(
    l10n.t(
      "The corpus has {0} charges and the predictor knows {1}, so the predictor is kept.",
      charges,
      known,
    ),
  );
  return false;
}

async function newCitationModel(
  plan: TrainingPlan,
  material: Material,
  reporter: TrainingReporter,
): Promise<Trained<CitationModel>> {
  const { base, epochs, seed } = plan;
  const { catalog, judgments, validation } = material;
  const settings = { ...DEFAULT_CHOOSER_SETTINGS, ...(epochs && { epochs }) };
  // What the weights mean depends on the catalog, so a new catalog means a new start.
  const start = catalog.data === base?.catalog.data ? base.citationModel() : undefined;
  const data = { training: judgments, validation: judgmentsOf(validation), catalog, start };
  return {
    model: await trainCitations(data, settings, runOf(l10n.t("Learning citations"), seed, reporter)),
    record: {
      ...settings,
      seed,
      judgments: judgments.length,
      continuedFrom: start && base?.training.citations,
    },
  };
}

/** Undefined if the base's predictor does as well on the held-out cases. */
async function betterPredictor(
  plan: TrainingPlan,
  material: Material,
  reporter: TrainingReporter,
): Promise<Trained<PredictorModel> | undefined> {
  const { base, law, epochs, seed } = plan;
  const heldOut = casesOf(material.validation);
  const settings = { ...DEFAULT_LADAN_SETTINGS, ...(epochs && { epochs }) };
  const articleText = (key: string): string =>
    law.offenceWording.get(key) ?? law.data.keywords[key]?.join("，") ?? "";
  const model = await trainPredictor(
    material.cases,
    heldOut,
    articleText,
    settings,
    runOf(l10n.t("Learning charges"), seed, reporter),
  );
  const old = base?.predictorModel();
  if (!old || (await chargeHits(model, heldOut)) > (await chargeHits(old, heldOut))) {
    return { model, record: { ...settings, seed, cases: material.cases.length } };
  }
  reporter.note(
    l10n.t("The new charge predictor did no better on the held-out cases, so the old one is kept."),
  );
  return undefined;
}

function runOf(stage: string, seed: number, reporter: TrainingReporter): Run {
  return { random: seededRandom(seed), onProgress: (progress) => reporter.progress(stage, progress) };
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
