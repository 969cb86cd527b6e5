import { isDeepStrictEqual } from "node:util";
import * as l10n from "@vscode/l10n";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { addToGroup } from "../../../../models/src/text";
import { digest } from "../../system/digest";
import { InputError } from "../../system/input-error";
import { jurisdictionById } from "../../jurisdictions/registry";
import type { Jurisdiction } from "../../draft/jurisdiction";
import { Catalog, type CatalogData } from "../../law/catalog";
import { withAdditions } from "../catalog/additions";
import { shippedCatalog } from "../catalog/catalog-file";
import { FORMAT_3_FEATURES, format3Folder, fromFormat3 } from "./format-3";
import {
  FEATURE_VERSIONS,
  FORMAT_VERSION,
  Manifest,
  MODEL_NAMES,
  type ModelName,
  OLDEST_FORMAT,
  type Pack,
} from "./pack";
import { deserialize, type Entries, lazyEntries } from "./serialize";

const MANIFEST = "manifest.json";
const FOLDERS = ["additions", ...MODEL_NAMES, "practice", "probes"] as const;
/** A fixed date, so that the same pack is the same bytes. */
const ENTRY_DATE = new Date(2000, 0, 1);

/** A pack is a zip file with a folder for each part. The zip itself compresses nothing, so that it opens fast. */
export function encodePack(pack: Pack): Uint8Array {
  const entries = FOLDERS.flatMap((folder) =>
    Object.entries(pack[folder] ?? {}).map(([name, bytes]) => [`${folder}/${name}`, bytes] as const),
  );
  const manifest: Manifest = {
    format: FORMAT_VERSION,
    jurisdiction: pack.jurisdiction.id,
    features: Object.fromEntries(
      MODEL_NAMES.filter((model) => pack[model]).map((model) => [model, FEATURE_VERSIONS[model]]),
    ),
    training: pack.training,
    scores: pack.scores,
    checksums: Object.fromEntries(entries.map(([name, bytes]) => [name, digest(bytes)])),
  };
  return zipSync(
    { [MANIFEST]: strToU8(JSON.stringify(manifest, undefined, 2)), ...Object.fromEntries(entries) },
    { level: 0, mtime: ENTRY_DATE },
  );
}

/** Of any format, and whether or not its parts are sound. */
export function isPack(bytes: Uint8Array): boolean {
  try {
    const entries = unzipSync(bytes, {
      filter: ({ name, compression }) => name === MANIFEST && compression === 0,
    });
    const { format, jurisdiction, checksums } = JSON.parse(
      strFromU8(entries[MANIFEST]!),
    ) as Partial<Manifest>;
    return Boolean(format && jurisdiction && checksums);
  } catch {
    return false;
  }
}

/** `name` is for error messages. `catalogOf` gives the law under which the pack is to answer. */
export function decodePack(
  bytes: Uint8Array,
  name: string,
  catalogOf?: (jurisdiction: Jurisdiction) => Catalog,
): Pack {
  return unlessDamaged(name, () =>
    packIn(unzipSync(bytes, { filter: ({ compression }) => compression === 0 }), name, catalogOf),
  );
}

/** Refuses a pack that this version cannot use, but reads none of its models. */
export function manifestIn(entries: Entries, name: string): Manifest {
  const written = JSON.parse(strFromU8(entries[MANIFEST]!)) as Manifest;
  if (written.format > FORMAT_VERSION || !jurisdictionById(written.jurisdiction)) throw tooNew(name);
  if (written.format < OLDEST_FORMAT)
    throw new InputError(
      l10n.t("{0}: this model pack is from a preview of Citewright. Train it again.", name),
    );
  const isFormat3 = written.format === 3;
  const manifest = Manifest.parse(isFormat3 ? { ...written, features: FORMAT_3_FEATURES } : written);
  const paths = Object.keys(manifest.checksums);
  const has = (model: ModelName): boolean =>
    paths.some((path) => path.startsWith(`${isFormat3 ? format3Folder(model) : model}/`));
  const isWhole = isDeepStrictEqual(new Set(Object.keys(entries)), new Set([MANIFEST, ...paths]));
  if (!isWhole || !has("citation") || !has("basis")) throw new Error("A part is missing.");
  for (const model of MODEL_NAMES.filter(has)) {
    if (manifest.features[model]! > FEATURE_VERSIONS[model]) throw tooNew(name);
    if (manifest.features[model] !== FEATURE_VERSIONS[model]) throw outdated(name, model);
  }
  return manifest;
}

export function packIn(entries: Entries, name: string, catalogOf = shippedCatalog): Pack {
  const { format, jurisdiction: id, training, scores, checksums } = manifestIn(entries, name);
  const names = new Map<string, string[]>();
  for (const [path, expected] of Object.entries(checksums)) {
    if (digest(entries[path]!) !== expected) throw new Error(path);
    const [, part, entry] = /^([a-z]+)\/(.+)/.exec(path)!;
    addToGroup(names, part!, entry!);
  }
  const parts: Partial<Record<string, Entries>> = {};
  for (const [part, own] of names) parts[part] = lazyEntries(own, (entry) => entries[`${part}/${entry}`]!);
  const jurisdiction = jurisdictionById(id)!;
  const law = catalogOf(jurisdiction);
  const { additions, citation, basis, practice, predictor, graphs, probes } =
    format === 3 ? fromFormat3(parts, law) : parts;
  const own = additions && new Catalog(deserialize<CatalogData>(additions));
  return {
    jurisdiction,
    training,
    scores,
    catalog: own ? withAdditions(law, own, own, jurisdiction.criminal.code) : law,
    additions,
    citation: citation!,
    basis: basis!,
    practice,
    predictor,
    graphs,
    probes,
  };
}

/** Whatever goes wrong in reading a pack, and has no message of its own, is damage. */
export function unlessDamaged<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(l10n.t("{0}: this model pack is damaged.", name), { cause });
  }
}

function tooNew(name: string): InputError {
  return new InputError(l10n.t("{0}: this model pack needs a newer Citewright.", name));
}

function outdated(name: string, model: string): InputError {
  return new InputError(
    l10n.t(
      "{0}: a model in this pack ({1}) needs features that Citewright no longer makes. Train it again.",
      name,
      model,
    ),
  );
}
