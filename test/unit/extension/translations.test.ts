import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const placeholders = (text) => text.match(/\{\d\}/g)?.sort() ?? [];

const sourceMessages = ["client/src", "server/src"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => path.endsWith(".ts"))
  .flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(/l10n\.t\(\s*(["'])(.+?)\1/g)].map(([, , message]) => message),
  );
const manifestKeys = [...readFileSync("package.json", "utf8").matchAll(/"%(.+)%"/g)].map(([, key]) => key);

describe.each(["zh-cn", "ja"])("the %s translation", (language) => {
  const bundle = readJson(`l10n/bundle.l10n.${language}.json`);

  it("has every message in the source, and no other", () => {
    expect(new Set(Object.keys(bundle))).toEqual(new Set(sourceMessages));
  });

  it("keeps every placeholder", () => {
    expect(Object.values(bundle).map(placeholders)).toEqual(Object.keys(bundle).map(placeholders));
  });
});

it.each(["package.nls.json", "package.nls.zh-cn.json", "package.nls.ja.json"])(
  "%s has every text of the manifest",
  (path) => {
    expect(new Set(Object.keys(readJson(path)))).toEqual(new Set(manifestKeys));
  },
);
