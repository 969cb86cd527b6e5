import { factsOf } from "../assist/predicting/facts";
import { termClass } from "../assist/predicting/term-classes";
import { courtsCitations, type Draft } from "../draft/draft";
import type { CriminalLaw } from "../draft/jurisdiction";
import type { CailLabels } from "../files/records";
import { isSameProvision, mainNumber, type Provision } from "../law/provision";
import type { Sample } from "./corpus";

/** Facts with one charge and one article, which is what LADAN learns from. */
export interface Case {
  readonly facts: string;
  readonly provision: Provision;
  readonly charge: string;
  /** Absent where several defendants were sentenced. */
  readonly termClass?: number;
  /** Whether we read the labels from the judgment, as against a record that came with them. */
  readonly isDerived: boolean;
}

/** A judgment with less than this has its facts somewhere that we did not find. */
const SHORTEST_DERIVED_FACTS = 60;

export function casesOf(samples: readonly Sample[]): Case[] {
  return samples.flatMap(({ draft, labels }) => {
    const { criminal } = draft.jurisdiction;
    return (
      (criminal && (labels ? labelledCase(draft, labels, criminal) : derivedCase(draft, criminal))) ?? []
    );
  });
}

function labelledCase(draft: Draft, labels: CailLabels, criminal: CriminalLaw): Case | undefined {
  const written = only(labels.accusation);
  const article = only(labels.relevant_articles.map(String));
  const charge = written && criminal.officialCharge(written, draft.catalog);
  if (!charge || !article) return undefined;
  // CAIL2018 folds 之一 articles into their base, and often gives an article that only refers to the offence.
  const provision = definingProvision(
    draft,
    charge,
    (defining) => String(mainNumber(defining.article)) === article,
  );
  const { death_penalty, life_imprisonment, imprisonment } = labels.term_of_imprisonment;
  const term = death_penalty || life_imprisonment ? Infinity : imprisonment;
  return { facts: factsOf(draft), provision, charge, termClass: termClass(term), isDerived: false };
}

function derivedCase(draft: Draft, criminal: CriminalLaw): Case | undefined {
  if (draft.kind !== "criminal") return undefined;
  const convictions = criminal.findConvictions(draft);
  const charge = only(
    convictions.map((conviction) => criminal.officialCharge(conviction.charge, draft.catalog)),
  );
  const facts = factsOf(draft);
  if (!charge || facts.length < SHORTEST_DERIVED_FACTS) return undefined;
  const cited = courtsCitations(draft);
  return {
    facts,
    provision: definingProvision(draft, charge, (defining) =>
      cited.some((citation) => isSameProvision(citation, defining)),
    ),
    charge,
    termClass: only(convictions.map(({ term = 0 }) => termClass(term))),
    isDerived: true,
  };
}

/** Where several articles define a charge (114 and 115 for arson), the first that the case points to. */
function definingProvision(
  { catalog }: Draft,
  charge: string,
  isPointedTo: (provision: Provision) => boolean,
): Provision {
  const defining = catalog.data.offences.filter((offence) => offence.charge === charge);
  const { law, article } = defining.find(isPointedTo) ?? defining[0]!;
  return { law, article };
}

function only<Value>(values: readonly Value[]): Value | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}
