import {
  type AnsweredChoice,
  type ChooserSettings,
  type LessonSource,
  trainChooser,
} from "../../../models/src/citation/train";
import type { Run } from "../../../models/src/training/loop";
import { frequent } from "../../../models/src/text/counts";
import type { Random } from "../../../models/src/tensor/random";
import { Choices, uncataloguedPeriod } from "../assist/citing/choices";
import { type Surroundings, surroundingsOf, type View, windowsOf } from "../assist/citing/surroundings";
import { datedPrecedents, type Draft } from "../draft/draft";
import { lawDate } from "../draft/law-dates";
import type { Span } from "../draft/span";
import type { Catalog } from "../law/catalog";
import { precedentKey, provisionKey, provisionOf } from "../law/provision";
import type { CitationModel, Repertoire } from "../packs/pack";
import { citationItems } from "./citation-items";

/** Whatever fewer judgments cite may be a slip, or particular to one case. */
const FEWEST_CITING_JUDGMENTS = 3;
const MENTIONS_PER_SECTION = 2;
const EMPTY_REPERTOIRE: Repertoire = { laws: [], uncatalogued: {}, precedents: [] };

export interface CitationData {
  readonly training: readonly Draft[];
  readonly validation: readonly Draft[];
  readonly catalog: Catalog;
  readonly start?: CitationModel;
}

export async function trainCitations(
  data: CitationData,
  settings: ChooserSettings,
  run: Run,
): Promise<CitationModel> {
  const repertoire = extendRepertoire(data.start?.repertoire ?? EMPTY_REPERTOIRE, data.training);
  const choices = new Choices(repertoire, data.catalog);
  const lessons = (drafts: readonly Draft[]): LessonSource[] =>
    drafts.flatMap((draft) => [...provisionLessons(draft, choices), ...precedentLessons(draft, choices)]);
  const chooserData = {
    training: lessons(data.training),
    validation: lessons(data.validation),
    start: data.start?.chooser,
  };
  return { repertoire, chooser: await trainChooser(chooserData, settings, run) };
}

function extendRepertoire(known: Repertoire, drafts: readonly Draft[]): Repertoire {
  const widelyCited = (keysOf: (draft: Draft) => string[]): string[] =>
    frequent(
      drafts.flatMap((draft) => [...new Set(keysOf(draft))]),
      FEWEST_CITING_JUDGMENTS,
    );

  const uncatalogued = { ...known.uncatalogued };
  for (const key of widelyCited(uncataloguedCitations)) {
    const { law: period, article } = provisionOf(key);
    uncatalogued[period] = [...new Set([...(uncatalogued[period] ?? []), article])];
  }
  const precedents = new Map(
    [...known.precedents, ...drafts.flatMap((draft) => datedPrecedents(draft))].map(({ court, date }) => [
      precedentKey({ court, date }),
      { court, date },
    ]),
  );
  const precedentKeys = [
    ...known.precedents.map(precedentKey),
    ...widelyCited((draft) => datedPrecedents(draft).map(precedentKey)),
  ];
  return {
    laws: [...new Set([...known.laws, ...widelyCited((draft) => draft.citations.map(({ law }) => law))])],
    uncatalogued,
    precedents: [...new Set(precedentKeys)].map((key) => precedents.get(key)!),
  };
}

function uncataloguedCitations(draft: Draft): string[] {
  const { catalog } = draft;
  return citationItems(draft, 1).flatMap((citation) => {
    const date = lawDate(draft, citation.law);
    const period = uncataloguedPeriod(catalog, citation.law, date);
    return period && !catalog.article(citation, date)
      ? [provisionKey({ law: period, article: citation.article })]
      : [];
  });
}

function provisionLessons(draft: Draft, choices: Choices): LessonSource[] {
  return citationItems(draft, MENTIONS_PER_SECTION).flatMap((citation) => {
    const list = choices.articleList(citation.law, lawDate(draft, citation.law));
    const article = list.option(citation.article);
    const law = citation.link === "named" ? choices.lawOption(citation.law) : undefined;
    if (article === undefined && law === undefined) return [];
    return lesson(draft, citation, (surroundings) => [
      ...(article === undefined ? [] : [{ ...list.choice(surroundings), answer: article }]),
      ...(law === undefined ? [] : [{ ...choices.lawChoice(surroundings), answer: law }]),
    ]);
  });
}

function precedentLessons(draft: Draft, choices: Choices): LessonSource[] {
  return datedPrecedents(draft).flatMap((precedent) => {
    const answer = choices.precedentOption(precedent);
    return answer === undefined
      ? []
      : lesson(draft, precedent, () => [{ ...choices.precedentChoice(), answer }]);
  });
}

function lesson(
  draft: Draft,
  gap: Span,
  ask: (surroundings: Surroundings) => AnsweredChoice[],
): LessonSource {
  return (random) => {
    const surroundings = surroundingsOf(draft, gap, randomView(random));
    return { windows: windowsOf(surroundings, draft), choices: ask(surroundings) };
  };
}

/** Mostly the cursor's view; otherwise the paper's lone sentence, or everything. */
function randomView(random: Random): View {
  const kind = random();
  return { earlierSentences: kind < 0.7, restOfSentence: kind > 0.55, date: random() < 0.7 };
}
