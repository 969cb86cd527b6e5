import { statSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { JURISDICTIONS } from "../../../server/src/jurisdictions/registry";
import { catalogPath, shippedCatalog } from "../../../server/src/storage/catalog/catalog-file";
import { FEATURE_VERSIONS, FORMAT_VERSION } from "../../../server/src/storage/packs/pack";
import { decodePack, encodePack } from "../../../server/src/storage/packs/pack-file";
import { defaultPackPath, readPack } from "../../../server/src/storage/packs/store";
import { serialize, deserialize } from "../../../server/src/storage/packs/serialize";
import { digest } from "../../../server/src/system/digest";

const original = {
  ...readPack("test/fixtures/format-3/toy.cwpack"),
  practice: serialize({}),
  probes: serialize([]),
};
const bytes = encodePack(original);

function withManifest(change) {
  const entries = unzipSync(bytes);
  const manifest = JSON.parse(strFromU8(entries["manifest.json"]));
  return zipSync(
    { ...entries, "manifest.json": strToU8(JSON.stringify({ ...manifest, ...change })) },
    { level: 0 },
  );
}

it("loses nothing when a pack is saved and opened again", () => {
  const comparable = ({ jurisdiction, catalog, training, scores, ...folders }) => ({
    jurisdiction: jurisdiction.id,
    catalog: digest(JSON.stringify(catalog.data)),
    training,
    scores,
    folders: Object.entries(folders).map(([folder, entries]) => [
      folder,
      Object.entries(entries).map(([name, own]) => [name, digest(own)]),
    ]),
  });
  const copy = decodePack(bytes, "copy");
  expect(comparable(copy)).toEqual(comparable(original));
  expect(Buffer.compare(encodePack(copy), bytes)).toBe(0);
});

it("serializes matrices and typed arrays beside their JSON", () => {
  const matrix = { rows: 1, columns: 2, values: Float32Array.of(127, -3) };
  const model = {
    name: "x",
    parts: [{ matrix, starts: Int32Array.of(9, 0, 70_000).subarray(1) }],
    none: null,
  };
  expect(deserialize(serialize(model))).toEqual(model);
});

it.each([
  ["cut short", () => bytes.subarray(0, bytes.length >> 1), "damaged"],
  [
    "with one bit changed",
    () =>
      Uint8Array.from(bytes).fill(bytes[bytes.length >> 1] ^ 1, bytes.length >> 1, (bytes.length >> 1) + 1),
    "damaged",
  ],
  ["that is empty", () => new Uint8Array(), "damaged"],
  ["of a later format", () => withManifest({ format: FORMAT_VERSION + 1 }), "needs a newer Citewright"],
  ["of a preview", () => withManifest({ format: 2 }), "Train it again"],
  [
    "with later features",
    () => withManifest({ features: { ...FEATURE_VERSIONS, basis: 99 } }),
    "needs a newer Citewright",
  ],
  [
    "with earlier features",
    () => withManifest({ features: { ...FEATURE_VERSIONS, basis: 0 } }),
    "basis.*Train it again",
  ],
  ["with a part missing", () => withManifest({ checksums: {} }), "damaged"],
  ["of a later jurisdiction", () => withManifest({ jurisdiction: "kr" }), "needs a newer Citewright"],
])("refuses by name a pack %s", (_, make, reason) => {
  expect(() => decodePack(make(), "mine.cwpack")).toThrow(new RegExp(`^mine.cwpack: .*${reason}`));
});

it.each(JURISDICTIONS)("has a default pack for $id that adds no law to the product's", (jurisdiction) => {
  expect(readPack(defaultPackPath(jurisdiction)).catalog === shippedCatalog(jurisdiction)).toBe(true);
});

it("keeps the default packs and the catalogs within 36 MB", () => {
  const paths = JURISDICTIONS.flatMap((jurisdiction) => [
    defaultPackPath(jurisdiction),
    catalogPath(jurisdiction),
  ]);
  expect(paths.reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThan(36e6);
});

it("copies a model whole to another thread, though none of its arrays has been read yet", () => {
  const model = Array.from({ length: 12 }, (_, array) => new Int32Array(200).fill(array + 1));
  expect(structuredClone(deserialize(serialize(model)))).toEqual(model);
});
