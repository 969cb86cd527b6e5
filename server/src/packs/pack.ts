import * as z from "zod/mini";
import type { ChooserWeights } from "../../../models/src/citation/chooser";
import type { TrainedNetwork } from "../../../models/src/ladan/description";
import type { LinearWeights } from "../../../models/src/sparse/linear";
import type { Jurisdiction } from "../draft/jurisdiction";
import type { Catalog } from "../law/catalog";
import type { Precedent } from "../law/provision";
import type { ChargeListing } from "../law/statute";
import type { Stowed } from "./stowed";

export const FORMAT_VERSION = 2;

/** For each task, the number of items and each metric in percent. */
const Scores = z.record(z.string(), z.record(z.string(), z.number()));
export type Scores = z.infer<typeof Scores>;

export const Manifest = z.object({
  format: z.literal(FORMAT_VERSION),
  jurisdiction: z.string(),
  training: z.record(z.string(), z.unknown()),
  /** On the held-out part of the training corpus. */
  scores: Scores,
  /** SHA-256, by entry name. */
  checksums: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof Manifest>;

/** What training saw cited. Nothing outside this and the catalog is ever offered. */
export interface Repertoire {
  readonly laws: readonly string[];
  /** Articles of versions that the catalog lacks, by `uncataloguedPeriod`. */
  readonly uncatalogued: Readonly<Record<string, readonly string[]>>;
  readonly precedents: readonly Precedent[];
  /** By lineage: for the statute's wording. */
  readonly wordings: KeyPairs;
  /** By lineage or precedent key: for the sentences that cite it. */
  readonly usages: KeyPairs;
}

/** Hashed pairs of characters. Those of a name run from its start to the next name's. */
export interface KeyPairs {
  readonly names: readonly string[];
  readonly starts: Int32Array;
  readonly hashes: Int32Array;
}

export interface CitationModel {
  readonly repertoire: Repertoire;
  readonly chooser: ChooserWeights;
}

export interface BasisModel {
  /** See `basisLabels`. */
  readonly labels: readonly string[];
  readonly weights: LinearWeights;
}

export interface TaughtOffence extends ChargeListing {
  readonly cases: number;
  /** How many of those cases fell in each term class. */
  readonly terms: readonly number[];
}

export interface PredictorModel {
  /** The labels of the network and of the offence model. */
  readonly offences: readonly TaughtOffence[];
  readonly network: TrainedNetwork;
  readonly offenceModel: LinearWeights;
  readonly termModel: LinearWeights;
  /** The weight of each clue. */
  readonly blends: Readonly<Record<"offence" | "term", readonly number[]>>;
  /** Pairs of provision keys that it mixed up on held-out cases, most often first. */
  readonly confusions: readonly (readonly [string, string])[];
}

/** A command unstows only the models that it uses. */
export interface Pack extends Pick<Manifest, "training" | "scores"> {
  readonly jurisdiction: Jurisdiction;
  readonly catalog: Catalog;
  readonly citation: Stowed<CitationModel>;
  readonly basis: Stowed<BasisModel>;
  readonly predictor?: Stowed<PredictorModel>;
}
