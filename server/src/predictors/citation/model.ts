// The citation model as a pack stores it.
import type { ScorerWeights } from "../../../../models/src/citation";
import type { LinearWeights } from "../../../../models/src/sparse";
import type { Precedent } from "../../law/provision";

/** What training saw cited. Nothing outside this and the catalog is ever offered. */
export interface CandidateSet {
  readonly laws: readonly string[];
  /** Articles of versions that the catalog lacks, by `uncataloguedPeriod`. */
  readonly uncatalogued: Readonly<Record<string, readonly string[]>>;
  readonly precedents: readonly Precedent[];
  /** By lineage: for the statute's wording. */
  readonly wordings: KeyPairs;
  /** By lineage or precedent key: for the sentences that cite it. */
  readonly usages: KeyPairs;
  /** For single sentences that cite a precedent, each under its key. Absent where none is cited, and in format 3. */
  readonly citingSentences?: KeyPairs;
}

/** Hashed pairs of characters. Those of a name run from its start to the next name's. */
export interface KeyPairs {
  readonly names: readonly string[];
  readonly starts: Int32Array;
  readonly hashes: Int32Array;
}

export interface CitationModel {
  readonly candidates: CandidateSet;
  readonly scorer: ScorerWeights;
  readonly ensemble?: EnsembleModel;
}

export interface EnsembleModel {
  /** Lineages and precedent keys. */
  readonly labels: readonly string[];
  /** By label: the logarithm of how many judgments cite it under the number that it has today. */
  readonly logCounts: Float32Array;
  readonly experts: Readonly<Record<"sentence" | "context", LinearWeights>>;
  /** By situation: the weight of each feature. */
  readonly blends: Readonly<Partial<Record<string, readonly number[]>>>;
}
