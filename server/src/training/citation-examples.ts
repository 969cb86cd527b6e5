// Cuts the citation models' examples once, on every thread, and keeps them on disk for all the epochs.
import type { Options } from "../../../models/src/citation";
import type { ScorerDocument } from "../../../models/src/citation/train";
import { type Dataset, interleaved } from "../../../models/src/training";
import type { Document } from "../documents/records";
import type { Expert } from "../predictors/citation/features";
import type { SurveyedCandidates } from "../predictors/citation/train-candidates";
import { ExampleCutter, type ExpertDocument } from "../predictors/citation/train-examples";
import { openSpool, type SharedSpool, Spool } from "../storage/spool";
import { draftsOf } from "./corpus";
import type { Lane } from "./lanes";
import { openLaw, type PortableLaw } from "./portable";

export interface CuttingTask {
  readonly law: PortableLaw;
  readonly training: SharedSpool<Document>;
  readonly validation: SharedSpool<Document>;
  readonly surveyed: SurveyedCandidates;
  /** The wide models that are to be trained. */
  readonly experts: readonly Expert[];
  readonly seed: number;
}

type Documents = Record<"training" | "validation", ScorerDocument> & Record<Expert, ExpertDocument>;
type Spools = { readonly [Name in keyof Documents]: SharedSpool<Documents[Name]> };

/** One thread's share. */
export interface CitationExamples extends Spools {
  readonly lists: ReadonlyMap<string, Options>;
}

const JUDGMENTS_PER_REPORT = 100;

/** Reports the fraction that it has done. */
export function citationExamplesOf(task: CuttingTask, { report }: Lane<number>): CitationExamples {
  const law = openLaw(task.law);
  const cutter = new ExampleCutter(task.surveyed, law.catalog, task.seed);
  const [training, validation] = [new Spool<ScorerDocument>(), new Spool<ScorerDocument>()];
  const experts = { sentence: new Spool<ExpertDocument>(), context: new Spool<ExpertDocument>() };
  for (const draft of draftsOf(task.training, law)) {
    training.push(cutter.forScorer(draft, false));
    for (const expert of task.experts) experts[expert].push(cutter.forExpert(draft, expert));
    if (training.length % JUDGMENTS_PER_REPORT === 0) report(training.length / task.training.places.length);
  }
  for (const draft of draftsOf(task.validation, law)) validation.push(cutter.forScorer(draft, true));
  return {
    training: training.share(),
    validation: validation.share(),
    sentence: experts.sentence.share(),
    context: experts.context.share(),
    lists: cutter.lists,
  };
}

/** In the order of the judgments, however many threads cut them. */
export function documentsOf<Name extends keyof Documents>(
  shares: readonly Spools[],
  name: Name,
): Dataset<Documents[Name]> {
  return interleaved(shares.map((share) => openSpool(share[name])));
}
