// What a pack's models answer on held-out documents, beside what the court wrote.
import type { Outcome } from "../../../models/src/training";
import type { Document } from "../documents/records";
import { type CaseKind, datedPrecedents, type Draft } from "../draft/draft";
import { precedentKey, provisionKey } from "../law/provision";
import { basisIn } from "../predictors/basis/train";
import { CURSOR_VIEW, FULL_VIEW, type View } from "../predictors/citation/context";
import { citationTargets } from "../predictors/citation/targets";
import { Models } from "../predictors/models";
import { type Case, caseOf } from "../predictors/outcome/cases";
import type { Ranked } from "../predictors/ranking";
import { openSpool, type SharedSpool } from "../storage/spool";
import { sampleReader } from "./corpus";
import { openPack, type PortablePack } from "./portable";

export const SCORED_MODELS = ["citation", "basis", "predictor"] as const;
export type ScoredModel = (typeof SCORED_MODELS)[number];

export interface Examination {
  readonly pack: PortablePack;
  readonly documents: SharedSpool<Document | Case>;
  readonly models: readonly ScoredModel[];
}

export type Answer = { readonly task: string } & (
  | (Outcome<string> & {
      readonly model: "citation" | "predictor";
      /** The paper's task that it belongs to as well, such as `civilCitation`. */
      readonly papersTask?: `${CaseKind}${Masked}`;
    })
  | { readonly model: "basis"; readonly setF1: number }
);

type Masked = "Citation" | "Precedent";

/** How many of each ranking are kept. */
export const TOP = 5;
const LONE_SENTENCE: View = { ...FULL_VIEW, earlierSentences: false };

/** By document. */
export async function answersOf({ pack, documents, models: scored }: Examination): Promise<Answer[][]> {
  const models = new Models(openPack(pack));
  const read = sampleReader(models.pack);
  async function answersTo(document: Document | Case): Promise<Answer[]> {
    if ("facts" in document) return predictions(models, document);
    const sample = read(document);
    if (!sample) return [];
    const found = scored.includes("predictor") ? caseOf(sample) : undefined;
    return [
      ...(scored.includes("citation") && !sample.labels ? citations(models, sample.draft) : []),
      ...(scored.includes("basis") && !sample.labels ? bases(models, sample.draft) : []),
      ...(typeof found === "object" && found.offences.length === 1 ? await predictions(models, found) : []),
    ];
  }
  const answers: Answer[][] = [];
  for (const document of openSpool(documents)) answers.push(await answersTo(document));
  await models.dispose();
  return answers;
}

function* citations(models: Models, draft: Draft): Generator<Answer> {
  const [model, ranker] = ["citation", models.ranker()] as const;
  const masked = (what: Masked, outcome: Outcome<string>): Answer => ({
    model,
    task: `masked${what}`,
    papersTask: draft.kind === "unknown" ? undefined : `${draft.kind}${what}`,
    ...outcome,
  });
  const targets = citationTargets(draft, 1);
  // One view at a time, because the gaps of a list share most of their work.
  for (const citation of targets) {
    const atCursor = ranker.at(draft, citation, CURSOR_VIEW);
    const articles = models.articlesAt(draft, citation, citation.law, atCursor);
    yield { model, task: "nextArticle", ...outcomeOf(citation, articles, provisionKey) };
    if (citation.link !== "named") continue;
    yield {
      model,
      task: "nextLaw",
      ...outcomeOf<{ law: string }>(citation, atCursor.laws(), ({ law }) => law),
    };
  }
  for (const citation of targets.filter(({ link }) => link === "named")) {
    const alone = ranker.at(draft, citation, LONE_SENTENCE);
    yield masked("Citation", outcomeOf(citation, alone.provisions(TOP), provisionKey));
  }
  for (const precedent of datedPrecedents(draft)) {
    const alone = ranker.at(draft, precedent, LONE_SENTENCE);
    yield masked("Precedent", outcomeOf(precedent, alone.precedents(), precedentKey));
  }
}

/** The F1 of the set of articles, with the orders written and without. Convictions at first instance are scored apart. */
function bases(models: Models, draft: Draft): Answer[] {
  const basis = basisIn(draft);
  if (!basis?.citations.length) return [];
  const cited = new Set(basis.citations.map(provisionKey));
  const answer = (task: string, own: Draft): Answer => {
    const options = models.basisProposer().options(own, basis.at);
    const proposed = new Set(options.filter(({ isProposed }) => isProposed).map(provisionKey));
    const shared = [...proposed].filter((key) => cited.has(key)).length;
    return { model: "basis", task, setF1: (2 * shared) / (proposed.size + cited.size) };
  };
  const task = draft.jurisdiction.criminal.isFirstConviction(draft) ? "trialBasis" : "otherBasis";
  return [answer(task, draft), answer(`${task}BeforeOrders`, basis.unfinished)];
}

/** Labelled records and the facts that we cut from full judgments are scored apart. */
async function predictions(models: Models, own: Case): Promise<Answer[]> {
  const { facts, offences, termClass, isDerived } = own;
  const prediction = await (await models.predictorClient())?.predict(facts);
  if (!prediction) return [];
  const { articles, charges, terms } = prediction;
  const outcomes = {
    article: outcomeOf(offences[0]!, articles, provisionKey),
    charge: outcomeOf<{ charge: string }>(offences[0]!, charges, ({ charge }) => charge),
    ...(termClass !== undefined && {
      term: outcomeOf<{ class: number }>({ class: termClass }, terms, (term) => String(term.class)),
    }),
  };
  return Object.entries(outcomes).map(([task, outcome]) => ({
    model: "predictor",
    task: isDerived ? `${task}FromJudgment` : task,
    ...outcome,
  }));
}

function outcomeOf<Item>(
  truth: NoInfer<Item>,
  ranked: readonly Ranked<NoInfer<Item>>[],
  keyOf: (item: Item) => string,
): Outcome<string> {
  return { truth: keyOf(truth), ranked: ranked.slice(0, TOP).map(keyOf), p: ranked[0]?.p ?? 0 };
}
