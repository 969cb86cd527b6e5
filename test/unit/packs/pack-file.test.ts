import { readFileSync, statSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { JURISDICTIONS } from "../../../server/src/jurisdictions/registry";
import { decodePack, encodePack } from "../../../server/src/packs/pack-file";
import { defaultPackPath } from "../../../server/src/packs/store";

const bytes = readFileSync(defaultPackPath(JURISDICTIONS[0]));

function withManifest(change) {
  const entries = unzipSync(bytes);
  const manifest = JSON.parse(strFromU8(entries["manifest.json"]));
  return zipSync(
    { ...entries, "manifest.json": strToU8(JSON.stringify({ ...manifest, ...change })) },
    { level: 0 },
  );
}

it("loses nothing when a pack is opened and saved again", () => {
  const pack = decodePack(bytes, "default");
  const copy = decodePack(encodePack(pack), "copy");
  const matrices = (of) => [
    of.citationModel().chooser.outputs,
    of.predictorModel().ladan.weights.distinctions,
  ];
  expect([copy.training, copy.scores, copy.catalog.data]).toEqual([
    pack.training,
    pack.scores,
    pack.catalog.data,
  ]);
  for (const [index, { values }] of matrices(pack).entries()) {
    const copied = matrices(copy)[index].values;
    expect(values.every((value, at) => Math.abs(value - copied[at]) < 1e-5)).toBe(true);
  }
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
  ["of a later format", () => withManifest({ format: 2 }), "needs a newer Citewright"],
  ["of a later jurisdiction", () => withManifest({ jurisdiction: "kr" }), "needs a newer Citewright"],
])("refuses by name a pack %s", (_, make, reason) => {
  expect(() => decodePack(make(), "mine.cwpack")).toThrow(new RegExp(`^mine.cwpack: .*${reason}`));
});

it("keeps the default packs within 30 MB", () => {
  expect(
    JURISDICTIONS.reduce((sum, jurisdiction) => sum + statSync(defaultPackPath(jurisdiction)).size, 0),
  ).toBeLessThan(30e6);
});
