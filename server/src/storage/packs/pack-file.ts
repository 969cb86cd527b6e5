import * as l10n from "@vscode/l10n";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { digest } from "../../system/digest";
import { InputError } from "../../system/input-error";
import { jurisdictionById } from "../../jurisdictions/registry";
import type { Jurisdiction } from "../../draft/jurisdiction";
import { Catalog, type CatalogData } from "../../law/catalog";
import { withAdditions } from "../catalog/additions";
import { shippedCatalog } from "../catalog/catalog-file";
import { FORMAT_3_FEATURES, fromFormat3 } from "./format-3";
import { FEATURE_VERSIONS, FORMAT_VERSION, Manifest, MODEL_NAMES, OLDEST_FORMAT, type Pack } from "./pack";
import { deserialize } from "./serialize";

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
  catalogOf: (jurisdiction: Jurisdiction) => Catalog = shippedCatalog,
): Pack {
  try {
    const entries = unzipSync(bytes, { filter: ({ compression }) => compression === 0 });
    const written = JSON.parse(strFromU8(entries[MANIFEST]!)) as Manifest;
    const { format } = written;
    const jurisdiction = jurisdictionById(written.jurisdiction);
    if (format > FORMAT_VERSION || !jurisdiction) throw tooNew(name);
    if (format < OLDEST_FORMAT)
      throw new InputError(
        l10n.t("{0}: this model pack is from a preview of Citewright. Train it again.", name),
      );
    const { features, training, scores, checksums } = Manifest.parse(
      format === 3 ? { ...written, features: FORMAT_3_FEATURES } : written,
    );
    const parts: Record<string, Record<string, Uint8Array>> = {};
    for (const [path, expected] of Object.entries(checksums)) {
      const [, part, entry] = /^([a-z]+)\/(.+)/.exec(path)!;
      if (digest(entries[path]!) !== expected) throw new Error(path);
      (parts[part!] ??= {})[entry!] = entries[path]!;
    }
    const isWhole = Object.keys(entries).every((path) => path === MANIFEST || path in checksums);
    const law = catalogOf(jurisdiction);
    const folders = format === 3 ? fromFormat3(parts, law) : parts;
    const { additions, citation, basis, practice, predictor, graphs, probes } = folders;
    if (!isWhole || !citation || !basis) throw new Error("A part is missing.");
    for (const model of MODEL_NAMES.filter((own) => folders[own])) {
      if (features[model]! > FEATURE_VERSIONS[model]) throw tooNew(name);
      if (features[model] !== FEATURE_VERSIONS[model]) throw outdated(name, model);
    }
    const own = additions && new Catalog(deserialize<CatalogData>(additions));
    const catalog = own ? withAdditions(law, own, own, jurisdiction.criminal.code) : law;
    return {
      jurisdiction,
      training,
      scores,
      catalog,
      additions,
      citation,
      basis,
      practice,
      predictor,
      graphs,
      probes,
    };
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
