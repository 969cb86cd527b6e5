import { addToGroup, frequent } from "../../../../models/src/text";
import { uncataloguedPeriod } from "./choices";
import { datedPrecedents, type Draft } from "../../draft/draft";
import { lawDate } from "../../draft/law-dates";
import { type Precedent, precedentKey, provisionKey, provisionOf } from "../../law/provision";
import type { CandidateSet, KeyPairs } from "./model";
import { citationTargets } from "./targets";
import { CitingSentenceSurvey } from "./train-citing-sentences";
import { UsageSurvey, wordingPairs } from "./train-key-pairs";
import type { TrainingLaw } from "../training-law";
import { COMPLETE_DOCKET } from "../../jurisdictions/phrases";

/** Whatever fewer judgments cite may be a slip, or particular to one case. */
const FEWEST_CITING_JUDGMENTS = 3;

export interface SurveyedCandidates {
  readonly candidates: CandidateSet;
  /** Absent where the usages are those of an earlier corpus. */
  readonly usagesOfHalves?: readonly KeyPairs[];
}

/** Counts what judgments cite, one by one. */
export class CandidateSurvey {
  readonly #usages = new UsageSurvey();
  readonly #citingSentences = new CitingSentenceSurvey();
  readonly #counts = {
    laws: new Map<string, number>(),
    uncatalogued: new Map<string, number>(),
    precedents: new Map<string, number>(),
  };
  /** By precedent key: the ways in which it was written. */
  readonly #forms = new Map<string, Precedent[]>();

  constructor(
    private readonly law: TrainingLaw,
    private readonly known?: CandidateSet,
  ) {}

  add(draft: Draft): void {
    const count = (own: Map<string, number>, keys: string[]): void =>
      new Set(keys).forEach((key) => own.set(key, (own.get(key) ?? 0) + 1));
    // A title that only judgments vouch for may be a slip that several courts made, or name a party.
    count(
      this.#counts.laws,
      draft.citations.map(({ law }) => law).filter((title) => draft.catalog.law(title)),
    );
    count(this.#counts.uncatalogued, uncataloguedCitations(draft));
    count(this.#counts.precedents, datedPrecedents(draft).map(precedentKey));
    for (const { court, date, docket, bench, reporter } of datedPrecedents(draft))
      // Cloned, because a slice of a string keeps the whole judgment in memory.
      addToGroup(
        this.#forms,
        precedentKey({ court, date }),
        structuredClone({ court, date, docket, bench, reporter }),
      );
    if (!this.known) for (const survey of [this.#usages, this.#citingSentences]) survey.add(draft);
  }

  result(): SurveyedCandidates {
    const usagesOfHalves = this.known ? undefined : [0, 1].map((half) => this.#usages.pairs(half));
    return { candidates: this.#candidates(), usagesOfHalves };
  }

  #candidates(): CandidateSet {
    const { known } = this;
    const widelyCited = (own: Map<string, number>): string[] =>
      [...own.keys()]
        .filter((key) => own.get(key)! >= FEWEST_CITING_JUDGMENTS)
        .sort((a, b) => own.get(b)! - own.get(a)!);
    const uncatalogued = { ...known?.uncatalogued };
    for (const { law: period, article } of widelyCited(this.#counts.uncatalogued).map(provisionOf))
      uncatalogued[period] = [...new Set([...(uncatalogued[period] ?? []), article])];
    const laws = [...new Set([...(known?.laws ?? []), ...widelyCited(this.#counts.laws)])];
    const knownPrecedents = new Set(known?.precedents.map(precedentKey));
    const added = widelyCited(this.#counts.precedents).filter((key) => !knownPrecedents.has(key));
    const citingSentences = known ? known.citingSentences : this.#citingSentences.result(added);
    return {
      laws,
      uncatalogued,
      precedents: [...(known?.precedents ?? []), ...added.map((key) => usualForm(this.#forms.get(key)!))],
      wordings: known?.wordings ?? wordingPairs(laws, this.law),
      usages: known?.usages ?? this.#usages.pairs(),
      ...(citingSentences && { citingSentences }),
    };
  }
}

/** A court decides several cases in a day, so the parts are taken together, from the fullest form written most often. */
function usualForm(forms: readonly Precedent[]): Precedent {
  const usable = forms.map((form) => ({
    ...form,
    docket: COMPLETE_DOCKET.test(form.docket ?? "") ? form.docket : undefined,
  }));
  const fullness = ({ docket, bench, reporter }: Precedent): number =>
    [docket, bench, reporter].filter(Boolean).length;
  const most = usable.reduce((best, form) => Math.max(best, fullness(form)), 0);
  return JSON.parse(
    frequent(
      usable.filter((form) => fullness(form) === most).map((form) => JSON.stringify(form)),
      1,
    )[0]!,
  ) as Precedent;
}

function uncataloguedCitations(draft: Draft): string[] {
  const { catalog } = draft;
  return citationTargets(draft, 1).flatMap((citation) => {
    const date = lawDate(draft, citation.law);
    const period = catalog.law(citation.law) && uncataloguedPeriod(catalog, citation.law, date);
    return period && !catalog.article(citation, date)
      ? [provisionKey({ law: period, article: citation.article })]
      : [];
  });
}
