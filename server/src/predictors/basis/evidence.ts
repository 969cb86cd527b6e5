// What each source has to say of the articles that might stand in a draft's legal basis.
import { mayGovern } from "../../draft/applicability";
import { courtsCitations, type Draft } from "../../draft/draft";
import type { CalledFor } from "../../draft/jurisdiction/basis-style";
import { citedLineage, lineageIn, provisionFor } from "../../draft/lineages";
import { offencesUnder } from "../../law/offences";
import { isSameProvision, type Provision, provisionKey } from "../../law/provision";
import type { CitationRanker } from "../citation/citation-ranker";
import { CURSOR_VIEW } from "../citation/context";
import { groundsOf } from "../grounds";
import type { Ranked } from "../ranking";
import type { Habit, SimilarJudgments } from "../similar/judgments";
import { type Neighbour, vote } from "../similar/vote";
import type { BasisScorer, ScoredLabel } from "./basis";

export interface Evidence extends Provision {
  /** From the jurisdiction's tables. */
  calledFor: CalledFor[];
  /** The weighted share of similar judgments that cite it, and the same among the very nearest. */
  vote: number;
  nearVote: number;
  /** How many of the similar judgments cite it. */
  voters: number;
  habit?: Habit;
  /** The linear model's, from −1 to 1, and its scores of the article's paragraphs and items. */
  score: number;
  subdivisions: ScoredLabel[];
  /** The citation model's, which also reads the statute's wording: for the law, and for the article within it. */
  pLaw: number;
  pArticle: number;
  /** Who has cited it before the basis. */
  citedBy?: "court" | "party";
}

export type Weighed = Ranked<Evidence> & { readonly reason: string };

export interface Sources {
  readonly scorer: BasisScorer;
  readonly similar?: SimilarJudgments;
  readonly ranker?: () => CitationRanker;
}

export interface Gathered {
  readonly articles: readonly Evidence[];
  readonly neighbours: readonly Neighbour[];
}

const LEAST = { score: -0.85, vote: 0.03, pArticle: 0.03 };
const SHARPNESS = { vote: 4, nearVote: 16 };
const LAWS_RANKED = 3;

/** `at` is where the basis begins. Nothing that is written of it is read. */
export function gatherEvidence(draft: Draft, at: number, { scorer, similar, ranker }: Sources): Gathered {
  const articles = new Map<string, Evidence>();
  const of = ({ law, article }: Provision): Evidence => {
    const key = provisionKey({ law, article });
    if (!articles.has(key)) articles.set(key, noEvidence({ law, article }));
    return articles.get(key)!;
  };
  const ofLineage = (lineage: string | undefined): Evidence | undefined => {
    const provision = lineage === undefined ? undefined : provisionFor(draft, lineage);
    return provision && of(provision);
  };

  for (const entry of calledForIn(draft)) of(entry).calledFor.push(entry);

  for (const label of scorer.labelsAbove(LEAST.score, draft, at)) {
    const own = ofLineage(label.lineage);
    if (label.paragraph ?? label.item) own?.subdivisions.push(label);
    else if (own) own.score = Math.max(own.score, Math.min(1, label.score));
  }

  const neighbours = similar?.neighbours(draft, at) ?? [];
  const [nearVotes, counts] = [vote(neighbours, SHARPNESS.nearVote), vote(neighbours, 0)];
  for (const [lineage, share] of vote(neighbours, SHARPNESS.vote)) {
    const own = share >= LEAST.vote ? ofLineage(lineage) : undefined;
    // Several old rules may have become one article.
    if (!own || own.vote > share) continue;
    own.vote = share;
    own.nearVote = nearVotes.get(lineage)!;
    own.voters = Math.round(counts.get(lineage)! * neighbours.length);
  }

  const courts = new Set(courtsCitations(draft));
  for (const citation of draft.citations.filter(({ end }) => end <= at)) {
    const own = draft.catalog.law(citation.law) && ofLineage(citedLineage(draft, citation));
    if (own && own.citedBy !== "court") own.citedBy = courts.has(citation) ? "court" : "party";
  }

  // It takes as long as all the rest, and adds nothing where the tables know the case.
  const gap = { start: at, end: at };
  const rankings = isUnderstood([...articles.values()]) ? undefined : ranker?.().at(draft, gap, CURSOR_VIEW);
  for (const { law, p: pLaw } of rankings?.laws().slice(0, LAWS_RANKED) ?? []) {
    for (const provision of rankings!.articles(law)) {
      const own = provision.p >= LEAST.pArticle ? of(provision) : articles.get(provisionKey(provision));
      if (own) Object.assign(own, { pLaw, pArticle: provision.p });
    }
  }

  const habitOf = similar?.habits(draft);
  for (const own of articles.values()) own.habit = habitOf?.(lineageIn(draft, own));

  const isTenable = tenableIn(draft);
  return {
    neighbours,
    articles: [...articles.values()].filter((own) => own.calledFor.length > 0 || isTenable(own)),
  };
}

/** Whether the tables have found the substantive law of the case. */
export function isUnderstood(articles: readonly Evidence[]): boolean {
  return articles.some(({ calledFor }) =>
    calledFor.some(({ isSubstantive, need }) => isSubstantive && need !== "optional"),
  );
}

export function noEvidence({ law, article }: Provision): Evidence {
  const nothing = { vote: 0, nearVote: 0, voters: 0, score: -1, pLaw: 0, pArticle: 0 };
  return { law, article, calledFor: [], subdivisions: [], ...nothing };
}

/** The tables' entries, and the court's charges and circumstances where the tables say nothing of them. */
export function calledForIn(draft: Draft): CalledFor[] {
  const { basis, criminal } = draft.jurisdiction;
  const { calledFor } = basis.needs(draft);
  const circumstances = draft.kind === "civil" ? [] : criminal.findCircumstances(draft);
  const found = [
    ...groundsOf(draft).filter(({ isCharge }) => isCharge),
    ...circumstances.flatMap(({ mustBeCited, provisions, name }) =>
      mustBeCited ? provisions.map((provision) => ({ ...provision, name, isCharge: false })) : [],
    ),
  ];
  return [
    ...calledFor,
    ...found
      .filter((own) => !isRuledOut(draft, own) && !calledFor.some((other) => isSameProvision(own, other)))
      .map(({ law, article, name, isCharge }): CalledFor => ({
        law,
        article,
        reason: name,
        need: "required",
        isSubstantive: isCharge,
      })),
  ];
}

function isRuledOut(draft: Draft, provision: Provision): boolean {
  return draft.jurisdiction.basis
    .needs(draft)
    .ruledOut.some((own) => isSameProvision(own, provision) && !own.paragraph && !own.item);
}

/** Returns a test for whether a model may propose an article that nothing in the draft calls for. */
export function tenableIn(draft: Draft): (provision: Provision) => boolean {
  const { catalog, jurisdiction, plain } = draft;
  // The offences are the court's to name, not a model's.
  const hasCharge = groundsOf(draft).some(({ isCharge }) => isCharge);
  return (provision) =>
    !(hasCharge && offencesUnder(catalog, provision).length > 0) &&
    !isRuledOut(draft, provision) &&
    mayGovern(draft, provision) &&
    (jurisdiction.criminal.signsOf[provisionKey(provision)]?.test(plain.text) ?? true);
}
