import { datedPrecedents, type Draft, perDraft } from "../../draft/draft";
import { citedLineage, lineageIn, provisionFor } from "../../draft/lineages";
import { isSameProvision, precedentKey, precedentOf } from "../../law/provision";
import { GRAPH_KINDS } from "../../law/graph-kind";
import { isSubstantive } from "../../predictors/archive/substance";
import { calledForIn, tenableIn } from "../../predictors/basis/evidence";
import type { Models } from "../../predictors/models";
import { authorityFor } from "./authority";
import type { LawGraph, Pairing } from "../../predictors/graph/law-graph";
import type { NamedAuthority } from "./views";

/** An authority that goes with others. See `Pairing` for `share`. */
export type Companion = NamedAuthority & Pick<Pairing, "share">;

const SHOWN = { seen: 4, predicted: 2 };
const MISSED = { habitual: 3, seen: 5, predicted: 3 };
const LEAST_SHARE = 0.05;
const LEAST_HABIT = 0.5;

/** The keys of all that a draft cites. */
export const keysIn = perDraft((draft) => [
  ...new Set([
    ...draft.citations.flatMap((citation) => citedLineage(draft, citation) ?? []),
    ...datedPrecedents(draft).map(precedentKey),
  ]),
]);

export function nodesIn(draft: Draft, lawGraph: LawGraph): number[] {
  return keysIn(draft).flatMap((key) => lawGraph.nodeOf(key) ?? []);
}

/** That of the draft's kind; or, if that is not clear yet, the one whose judgments cite the same most. */
export function graphFor(draft: Draft, models: Models): LawGraph | undefined {
  if (draft.kind !== "unknown") return models.graph(draft.kind);
  const fit = (lawGraph: LawGraph): number =>
    nodesIn(draft, lawGraph).reduce((sum, node) => sum + Math.log1p(lawGraph.citing(node).length), 0);
  return GRAPH_KINDS.flatMap((kind) => models.graph(kind) ?? []).sort((a, b) => fit(b) - fit(a))[0];
}

export function companionsOf(draft: Draft, key: string | undefined, models: Models): Companion[] {
  const lawGraph = graphFor(draft, models);
  const node = lawGraph?.nodeOf(key ?? "");
  if (!lawGraph || node === undefined) return [];
  return [
    ...citable(draft, lawGraph, lawGraph.seenWith(node).filter(isCommon), SHOWN.seen, models),
    ...citable(draft, lawGraph, lawGraph.predictedWith([node]), SHOWN.predicted, models),
  ];
}

/** For the draft as a whole. `hidden` is a key to leave out, for scoring. */
export function missedAuthorities(draft: Draft, models: Models, hidden?: string): Companion[] {
  const lawGraph = graphFor(draft, models);
  if (!lawGraph) return [];
  const nodes = nodesIn(draft, lawGraph).filter((node) => lawGraph.model.keys[node] !== hidden);
  const habitual = missedHabits(draft, models, hidden);
  const [isTenable, calledFor] = [tenableIn(draft), calledForIn(draft)];
  // Cases of every kind share their procedure, so that alone says nothing of the law that this one needs.
  const knowsSubject = keysIn(draft).some((key) => {
    const provision = provisionFor(draft, key);
    return key !== hidden && (!provision || isSubstantive(draft, provision));
  });
  const fitsCase = ({ node }: Pairing): boolean => {
    const key = lawGraph.model.keys[node]!;
    if (precedentOf(key)) return true;
    // Nearly all the judgments of a graph may be those of a final court.
    if (draft.jurisdiction.structure.isForHigherCourt?.(draft, draft.catalog.latest(key))) return false;
    const provision = provisionFor(draft, key);
    if (!provision || calledFor.some((own) => isSameProvision(own, provision))) return true;
    return isTenable(provision) && (knowsSubject || !isSubstantive(draft, provision));
  };
  // What the tables require is listed first, even if few judgments vote for it.
  const required = calledFor
    .flatMap((own) => (own.need === "required" ? (lawGraph.nodeOf(lineageIn(draft, own)) ?? []) : []))
    .filter((node) => !nodes.includes(node));
  const listed = lawGraph
    .seenWithAll(nodes, required)
    .filter((pairing) => fitsCase(pairing) && (isCommon(pairing) || required.includes(pairing.node)));
  const seen = citable(draft, lawGraph, listed, MISSED.seen, models);
  // A guess that no judgment bears out is worth a row only within the law that the draft applies.
  const predicted = lawGraph.predictedWith(nodes).filter((pairing) => {
    const key = lawGraph.model.keys[pairing.node]!;
    const { law } = provisionFor(draft, key) ?? {};
    return fitsCase(pairing) && (!law || draft.citations.some((citation) => citation.law === law));
  });
  return [
    ...[...habitual, ...seen.filter(({ name }) => habitual.every((own) => own.name !== name))].slice(
      0,
      MISSED.seen,
    ),
    ...citable(draft, lawGraph, predicted, MISSED.predicted, models),
  ];
}

/** What most of the court's own similar judgments cite. */
function missedHabits(draft: Draft, models: Models, hidden?: string): Companion[] {
  return [...models.habits.of(draft, "anywhere").byProvision.values()]
    .filter(
      ({ lineage, strength }) =>
        strength >= LEAST_HABIT && (lineage === hidden || !keysIn(draft).includes(lineage)),
    )
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MISSED.habitual)
    .map(({ lineage, share }) => ({ ...authorityFor(draft, lineage, models), share }));
}

function isCommon({ share = 0 }: Pairing): boolean {
  return share >= LEAST_SHARE;
}

function citable(
  draft: Draft,
  lawGraph: LawGraph,
  pairings: readonly Pairing[],
  most: number,
  models: Models,
): Companion[] {
  const companions: Companion[] = [];
  for (const { node, share } of pairings) {
    if (companions.length === most) break;
    const authority = authorityFor(draft, lawGraph.model.keys[node]!, models);
    if (authority.citation) companions.push({ ...authority, share });
  }
  return companions;
}
