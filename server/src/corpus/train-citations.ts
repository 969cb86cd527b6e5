import * as l10n from "@vscode/l10n";
import {
  type AnsweredChoice,
  type ChooserSettings,
  type LessonSource,
  planChooser,
} from "../../../models/src/citation/train";
import type { Bag } from "../../../models/src/sparse/features";
import type { Random } from "../../../models/src/tensor/random";
import { type Items, mapped } from "../../../models/src/training/items";
import { Choices } from "../assist/citing/choices";
import {
  FULL_VIEW,
  type Surroundings,
  surroundingsOf,
  type View,
  windowsOf,
} from "../assist/citing/surroundings";
import { looksStale } from "../assist/rules/stale-number";
import { datedPrecedents, type Draft, sectionAt } from "../draft/draft";
import { lawDate } from "../draft/law-dates";
import type { Span } from "../draft/span";
import type { BasisModel, CitationModel } from "../packs/pack";
import { citationItems } from "./citation-items";
import { halfOf } from "./key-pairs";
import { RepertoireSurvey } from "./repertoire";
import type { ModelPlan } from "./stages";
import { BasisLessons } from "./train-basis";
import type { TrainingLaw } from "./training-law";

export interface CitationData {
  readonly training: Items<Draft>;
  readonly validation: Items<Draft>;
  readonly law: TrainingLaw;
  readonly start?: CitationModel;
  readonly startBasis?: BasisModel;
  readonly epochs?: number;
  readonly seed: number;
}

const SETTINGS: ChooserSettings = {
  features: [55_000, 16_000, 10_000],
  size: 64,
  hiddenSize: 96,
  epochs: 5,
  featureRate: 0.1,
  outputRate: 0.1,
  layerRate: 0.03,
  featureDropout: 0.33,
  windowDropout: 0.05,
};
const MENTIONS_PER_SECTION = 2;

export function planCitations(data: CitationData): ModelPlan<{ citation: CitationModel; basis: BasisModel }> {
  const { training, validation, law, start, epochs, seed } = data;
  const settings = { ...SETTINGS, ...(epochs && { epochs }) };
  const [survey, bases] = [new RepertoireSurvey(law, start?.repertoire), new BasisLessons()];
  for (const draft of training) {
    survey.add(draft);
    bases.add(draft);
  }
  const [repertoire, basis] = [survey.repertoire(), bases.plan(data.startBasis)];
  const whole = new Choices(repertoire, law.catalog);
  // A judgment would recognise its own words, so each half of the corpus is shown the usages of the other.
  const halves = [1, 0].map((other) =>
    start ? whole : new Choices({ ...repertoire, usages: survey.usages.pairs(other) }, law.catalog),
  );
  const lessons = (drafts: Items<Draft>, choicesFor: (draft: Draft) => Choices): Items<LessonSource[]> =>
    mapped(drafts, (draft) => [
      ...provisionLessons(draft, choicesFor(draft)),
      ...precedentLessons(draft, choicesFor(draft)),
    ]);
  const plan = planChooser(
    {
      training: lessons(training, (draft) => halves[halfOf(draft)]!),
      validation: lessons(validation, () => whole),
      start: start?.chooser,
    },
    settings,
    seed,
  );
  return {
    stages: [{ id: "citations", name: l10n.t("Learning citations"), course: plan.course }, ...basis.stages],
    record: { ...settings, seed, judgments: training.length },
    result: () => ({ citation: { repertoire, chooser: plan.result() }, basis: basis.result() }),
  };
}

function provisionLessons(draft: Draft, choices: Choices): LessonSource[] {
  const { catalog } = draft;
  return citationItems(draft, MENTIONS_PER_SECTION).flatMap((citation) => {
    // Courts go on writing the old number for months, and the model must not learn that from them.
    if (!catalog.law(citation.law) || looksStale(draft, citation)) return [];
    const date = lawDate(draft, citation.law);
    const list = choices.articleList(citation.law, date);
    const article = list.option(citation.article);
    const isFormer = catalog.versions(citation.law).length > 0 && !catalog.article(citation, date);
    const law = citation.link === "named" ? choices.lawOption({ law: citation.law, isFormer }) : undefined;
    if (article === undefined && law === undefined) return [];
    return lesson(draft, citation, (surroundings, bags) => [
      ...(article === undefined ? [] : [{ ...list.choice(surroundings, bags), answer: article }]),
      ...(law === undefined ? [] : [{ ...choices.lawChoice(surroundings), answer: law }]),
    ]);
  });
}

function precedentLessons(draft: Draft, choices: Choices): LessonSource[] {
  return datedPrecedents(draft).flatMap((precedent) => {
    const answer = choices.precedentOption(precedent);
    return answer === undefined
      ? []
      : lesson(draft, precedent, (surroundings, bags) => [
          { ...choices.precedentChoice(surroundings, bags), answer },
        ]);
  });
}

type Question = (surroundings: Surroundings, bags: Bag[]) => AnsweredChoice[];

/** Each gap is learnt as the cursor sees it. One in running prose is learnt as the paper's lone sentence too. */
function lesson(draft: Draft, gap: Span, ask: Question): LessonSource[] {
  const seenThrough =
    (viewOf: (random: Random) => Partial<View>): LessonSource =>
    (random) => {
      const surroundings = surroundingsOf(draft, gap, {
        ...FULL_VIEW,
        ...(random && { date: random() < 0.7, ...viewOf(random) }),
      });
      const windows = windowsOf(surroundings, draft);
      return {
        windows,
        choices: ask(
          surroundings,
          windows.map(({ bag }) => bag),
        ),
      };
    };
  const isInProse = sectionAt(draft, gap.start).kind !== "basis";
  const atCursor = seenThrough((random) => ({
    earlierCitations: random() < (isInProse ? 0.75 : 0.92),
    restOfSentence: random() < 0.12,
  }));
  return isInProse
    ? [atCursor, seenThrough((random) => ({ earlierSentences: false, earlierCitations: random() < 0.7 }))]
    : [atCursor];
}
