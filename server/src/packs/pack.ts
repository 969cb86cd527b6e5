import * as z from "zod/mini";
import type { ChooserWeights } from "../../../models/src/citation/chooser";
import type { TrainedLadan } from "../../../models/src/ladan/ladan";
import type { Jurisdiction } from "../draft/jurisdiction";
import type { Catalog } from "../law/catalog";
import type { Precedent, Provision } from "../law/provision";

export const FORMAT_VERSION = 1;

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
}

export interface CitationModel {
  readonly repertoire: Repertoire;
  readonly chooser: ChooserWeights;
}

export interface PredictorModel {
  /** The meaning of LADAN's article and charge classes. */
  readonly articles: readonly Provision[];
  readonly charges: readonly string[];
  readonly ladan: TrainedLadan;
}

/** The models are functions because a command decodes only those that it uses. */
export interface Pack extends Pick<Manifest, "training" | "scores"> {
  readonly jurisdiction: Jurisdiction;
  readonly catalog: Catalog;
  readonly citationModel: () => CitationModel;
  readonly predictorModel: () => PredictorModel | undefined;
}
