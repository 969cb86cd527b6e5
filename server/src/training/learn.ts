// Shares the models that are to be trained among lanes, and puts together what they learn.
import * as l10n from "@vscode/l10n";
import type { Device } from "../../../models/src/devices";
import type { Document } from "../documents/records";
import type { BasisModel, PracticeModel } from "../predictors/basis/model";
import { CitationRanker } from "../predictors/citation/citation-ranker";
import { LikelyCharges } from "../predictors/citation/likely-charges";
import type { CitationModel } from "../predictors/citation/model";
import { CandidateSurvey, type SurveyedCandidates } from "../predictors/citation/train-candidates";
import { ensembleOf, fitEnsemble } from "../predictors/citation/train-ensemble";
import type { Graphs } from "../predictors/graph/model";
import { addToHistory, type Histories, historiesOf, planGraphs } from "../predictors/graph/train";
import type { PredictorModel } from "../predictors/outcome/model";
import { type Placement, planPredictor } from "../predictors/outcome/train";
import type { TrainingLaw } from "../predictors/training-law";
import type { Pack, Part } from "../storage/packs/pack";
import { deserialize, serialize, type Serialized } from "../storage/packs/serialize";
import { everyNth, type SharedSpool } from "../storage/spool";
import { checkpointAt } from "./checkpoint";
import type { CitationExamples, CuttingTask } from "./citation-examples";
import { chooseDevice, type DevicePreference } from "./devices";
import type { JudgmentModelName, Learnt } from "./judgment-models";
import { type Lane, runLanes } from "./lanes";
import type { TrainingPool } from "./pool";
import { portableLaw } from "./portable";
import type { TrainingReporter } from "./reporter";
import { learnScorerOnGpu } from "./scorer-on-gpu";
import type { DatasetSplits } from "./splits";
import { runStages } from "./stages";

export interface LearningPlan extends DevicePreference, Pick<Pack, "jurisdiction"> {
  readonly law: TrainingLaw;
  readonly splits: DatasetSplits;
  readonly trains: Readonly<Record<Part, boolean>>;
  /** The pack to go on from. */
  readonly start?: Pack;
  /** The one that the new pack keeps, if it trains none. */
  readonly basePredictor?: Serialized<PredictorModel>;
  readonly epochs?: number;
  readonly seed: number;
  /** See `RunFolder.checkpoints`. */
  readonly checkpoints: string;
}

/** Only what was trained. */
export interface LearntModels {
  citation?: Serialized<CitationModel>;
  basis?: Serialized<BasisModel>;
  predictor?: Serialized<PredictorModel>;
  graphs?: Serialized<Graphs>;
  /** It has no new blends yet. */
  practice?: PracticeModel;
  readonly records: Partial<Record<Part, object>>;
}

/** Where the network trains. */
type Placed = DevicePreference & { readonly device: Device["backend"] };

interface Survey {
  readonly surveyed?: SurveyedCandidates;
  readonly histories: Histories;
}

export async function learnModels(
  plan: LearningPlan,
  pool: TrainingPool,
  reporter: TrainingReporter,
): Promise<LearntModels> {
  const { jurisdiction, law, splits, trains, start, epochs, seed, checkpoints } = plan;
  const citation = start && deserialize<CitationModel>(start.citation);
  let survey: Survey | undefined;
  const surveyOnce = (): Survey => (survey ??= surveyOf(plan, citation));
  const [models, learnt]: [LearntModels, Learnt] = [{ records: {} }, {}];

  const portable = portableLaw({ jurisdiction, catalog: law.catalog });
  let cutting: Promise<CitationExamples[]> | undefined;
  const examplesOnce = (): Promise<CitationExamples[]> =>
    (cutting ??= cutInPool(
      {
        law: portable,
        training: splits.training.documents,
        validation: splits.validation.documents,
        surveyed: surveyOnce().surveyed!,
        experts: citation?.ensemble ? [] : ["sentence", "context"],
        seed,
      },
      pool,
      (fraction) => reporter.progress(l10n.t("Preparing"), { fraction }),
    ));

  const inPool = (names: JudgmentModelName[]) => async (lane: Lane) => {
    const task = {
      names,
      law: portable,
      training: splits.training.documents,
      examples: names.every((name) => name === "basis" || name === "practice")
        ? undefined
        : await examplesOnce(),
      start: start && { citation: start.citation, basis: start.basis, practice: start.practice },
      epochs,
      seed,
      checkpoints,
    };
    if (names.includes("scorer"))
      Object.assign(learnt, await learnScorerOnGpu(task, plan.device, lane, (line) => reporter.note(line)));
    const left = names.filter((name) => !learnt[name]);
    if (left.length > 0)
      Object.assign(learnt, await pool.run("learnFromJudgments", { ...task, names: left }, lane));
  };
  const here = (lane: Lane): Promise<void> =>
    learnHere(plan, trains.network ? surveyOnce().histories : undefined, models, lane, reporter);
  await runLanes(
    [
      ...(trains.predictor || trains.network ? [here] : []),
      ...shareOut(trains, !citation?.ensemble, pool.threads).map(inPool),
    ],
    reporter,
  );

  const { scorer, sentence, context, basis, practice } = learnt;
  if (scorer) {
    const { candidates } = surveyOnce().surveyed!;
    // The wide models and blends of a larger corpus are kept as they are, which also keeps a small one from undoing them.
    let ensemble = citation?.ensemble;
    if (!ensemble) {
      reporter.progress(l10n.t("Scoring"), { fraction: 0 });
      const predictor = models.predictor ?? plan.basePredictor;
      const ranker = new CitationRanker(
        { candidates, scorer: scorer.model, ensemble: ensembleOf(sentence!.model, context!.model) },
        law.catalog,
        predictor && new LikelyCharges(predictor),
      );
      ensemble = fitEnsemble(ranker, splits.validation.judgments, seed);
    }
    models.citation = serialize({ candidates, scorer: scorer.model, ensemble });
  }
  return {
    ...models,
    basis: basis && serialize(basis.model),
    practice: practice?.model,
    records: { ...models.records, citations: scorer?.record, basis: practice?.record },
  };
}

function cutInPool(
  task: CuttingTask,
  pool: TrainingPool,
  onProgress: (fraction: number) => void,
): Promise<CitationExamples[]> {
  const fractions = new Array<number>(pool.threads).fill(0);
  return Promise.all(
    fractions.map((_, thread) => {
      const share = (documents: SharedSpool<Document>): SharedSpool<Document> =>
        everyNth(documents, pool.threads, thread);
      const report = (done: number): void => {
        fractions[thread] = done;
        onProgress(fractions.reduce((sum, fraction) => sum + fraction) / pool.threads);
      };
      const own = { ...task, training: share(task.training), validation: share(task.validation) };
      return pool.run("citationExamplesOf", own, { report });
    }),
  );
}

/** The scorer takes about as long as all the others, so it has a lane to itself wherever there are two. */
function shareOut(
  trains: LearningPlan["trains"],
  needsExperts: boolean,
  threads: number,
): JudgmentModelName[][] {
  const groups: JudgmentModelName[][] = [
    trains.citations ? ["scorer"] : [],
    trains.citations && needsExperts ? ["sentence"] : [],
    trains.citations && needsExperts ? ["context"] : [],
    [...(trains.citations ? ["basis" as const] : []), ...(trains.basis ? ["practice" as const] : [])],
  ];
  const wanted = groups.filter(({ length }) => length > 0);
  return [...wanted.slice(0, threads - 1), wanted.slice(threads - 1).flat()].filter(
    ({ length }) => length > 0,
  );
}

/** One pass over the judgments, for all that needs the statutes' wording and so stays in this thread. */
function surveyOf({ law, splits, trains }: LearningPlan, start?: CitationModel): Survey {
  const survey = trains.citations ? new CandidateSurvey(law, start?.candidates) : undefined;
  const histories = historiesOf([]);
  for (const draft of splits.training.judgments) {
    survey?.add(draft);
    if (trains.network) addToHistory(histories, draft);
  }
  return { surveyed: survey?.result(), histories };
}

/** The predictor, whose network this thread feeds on its device, and the graphs. */
async function learnHere(
  plan: LearningPlan,
  histories: Histories | undefined,
  models: LearntModels,
  lane: Lane,
  reporter: TrainingReporter,
): Promise<void> {
  const { jurisdiction, law, splits, trains, start, basePredictor, epochs, seed, checkpoints } = plan;
  let device: Device | undefined;
  let placement: Placed | undefined;
  const place: Placement = async (loopOn) => {
    // A resumed run stays on its device, so that it gives the same pack.
    const choice = checkpointAt(checkpoints, "device");
    const earlier = plan.device === "auto" ? (choice.load() as Placed | undefined) : undefined;
    const preference = {
      device: plan.device,
      threads: earlier?.threads ?? plan.threads,
      earlier: earlier?.device,
    };
    const chosen = await chooseDevice(
      preference,
      ({ trainer }) => loopOn(trainer).estimateDuration(),
      (line) => reporter.note(line),
    );
    ({ device } = chosen);
    placement = { device: device.backend, threads: preference.threads };
    await choice.save(placement);
    return { trainer: device.trainer, seconds: chosen.seconds };
  };
  try {
    const common = { jurisdiction, law, epochs, seed };
    const predictor = trains.predictor
      ? await planPredictor(
          {
            ...common,
            training: splits.training.cases,
            validation: [...splits.validation.cases],
            start: start && basePredictor && deserialize(basePredictor),
          },
          place,
        )
      : undefined;
    const graphs =
      histories && planGraphs({ ...common, histories, start: start?.graphs && deserialize(start.graphs) });
    await runStages([...(predictor?.stages ?? []), ...(graphs?.stages ?? [])], seed, lane, checkpoints);
    if (predictor) {
      models.predictor = serialize(await predictor.result());
      models.records.predictor = { ...predictor.record, ...placement };
    }
    if (graphs) {
      models.graphs = serialize(await graphs.result());
      models.records.network = { ...graphs.record, judgments: splits.training.judgments.length };
    }
  } finally {
    device?.stop();
  }
}
