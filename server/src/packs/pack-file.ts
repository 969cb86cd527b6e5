import { createHash } from "node:crypto";
import * as l10n from "@vscode/l10n";
import { unzipSync, zipSync } from "fflate";
import type { LadanDescription } from "../../../models/src/ladan/ladan";
import type { Weights } from "../../../models/src/tensor/matrix";
import { dequantise, quantise } from "../../../models/src/tensor/quantise";
import { InputError } from "../files/input-error";
import { jurisdictionById } from "../jurisdictions/registry";
import { Catalog, type CatalogData } from "../law/catalog";
import {
  type CitationModel,
  FORMAT_VERSION,
  Manifest,
  type Pack,
  type PredictorModel,
  type Repertoire,
} from "./pack";

type Entries = Record<string, Uint8Array>;
type CitationEntry = { repertoire: Repertoire; traits: readonly string[] };
type PredictorEntry = Omit<PredictorModel, "ladan"> & { ladan: LadanDescription };

const MANIFEST = "manifest.json";
const MATRIX_SUFFIX = ".q8";
/** A fixed date, so that the same pack is the same bytes. */
const ENTRY_DATE = new Date(2000, 0, 1);

/** A pack is a zip file. Nothing in it is compressed: it opens faster, and git stores only what changed. */
export function encodePack(pack: Pack): Uint8Array {
  const { repertoire, chooser } = pack.citationModel();
  const { traits, ...citationWeights } = chooser;
  const predictor = pack.predictorModel();
  const entries: Entries = {
    "catalog.json": toJson(pack.catalog.data),
    "citation.json": toJson({ repertoire, traits } satisfies CitationEntry),
    ...weightEntries("citation/", citationWeights),
    ...(predictor && {
      "predictor.json": toJson({ ...predictor, ladan: predictor.ladan.description } satisfies PredictorEntry),
      ...weightEntries("predictor/", predictor.ladan.weights),
    }),
  };
  const manifest: Manifest = {
    format: FORMAT_VERSION,
    jurisdiction: pack.jurisdiction.id,
    training: pack.training,
    scores: pack.scores,
    checksums: Object.fromEntries(Object.entries(entries).map(([name, bytes]) => [name, checksum(bytes)])),
  };
  return zipSync({ [MANIFEST]: toJson(manifest, 2), ...entries }, { level: 0, mtime: ENTRY_DATE });
}

/** `name` is for error messages. */
export function decodePack(bytes: Uint8Array, name: string): Pack {
  const { manifest, entries } = openArchive(bytes, name);
  const jurisdiction = jurisdictionById(manifest.jurisdiction);
  if (!jurisdiction) throw newerPack(name);
  return {
    jurisdiction,
    training: manifest.training,
    scores: manifest.scores,
    catalog: new Catalog(fromJson(entries["catalog.json"]) as CatalogData),
    citationModel: (): CitationModel => {
      const { repertoire, traits } = fromJson(entries["citation.json"]) as CitationEntry;
      const { features, outputs } = weightsIn(entries, "citation/");
      return { repertoire, chooser: { traits, features: features!, outputs: outputs! } };
    },
    predictorModel: (): PredictorModel | undefined => {
      if (!entries["predictor.json"]) return undefined;
      const predictor = fromJson(entries["predictor.json"]) as PredictorEntry;
      return {
        ...predictor,
        ladan: { description: predictor.ladan, weights: weightsIn(entries, "predictor/") },
      };
    },
  };
}

function openArchive(bytes: Uint8Array, name: string): { manifest: Manifest; entries: Entries } {
  try {
    const entries = unzipSync(bytes, { filter: ({ compression }) => compression === 0 });
    const written = fromJson(entries[MANIFEST]) as Partial<Manifest>;
    if (Number(written.format) > FORMAT_VERSION) throw newerPack(name);
    const manifest = Manifest.parse(written);
    for (const [entry, expected] of Object.entries(manifest.checksums)) {
      if (checksum(entries[entry]!) !== expected) throw new Error(entry);
    }
    return { manifest, entries };
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(l10n.t("{0}: this model pack is damaged.", name), { cause });
  }
}

function newerPack(name: string): InputError {
  return new InputError(l10n.t("{0}: this model pack needs a newer Citewright.", name));
}

function weightEntries(folder: string, weights: Weights): Entries {
  return Object.fromEntries(
    Object.entries(weights).map(([name, matrix]) => [folder + name + MATRIX_SUFFIX, quantise(matrix)]),
  );
}

function weightsIn(entries: Entries, folder: string): Weights {
  return Object.fromEntries(
    Object.entries(entries)
      .filter(([name]) => name.startsWith(folder))
      .map(([name, bytes]) => [name.slice(folder.length, -MATRIX_SUFFIX.length), dequantise(bytes)]),
  );
}

function checksum(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

function toJson(value: unknown, indent?: number): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value, undefined, indent));
}

function fromJson(bytes: Uint8Array | undefined): unknown {
  return JSON.parse(new TextDecoder().decode(bytes));
}
