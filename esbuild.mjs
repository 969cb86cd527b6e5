import { existsSync } from "node:fs";
import { copyFile, cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const WASM = "tfjs-backend-wasm-simd.wasm";
const SQLITE = "node-sqlite3-wasm.wasm";
const PLATFORM = `${process.platform}-${process.arch}`;
const DAWN = `node_modules/webgpu/dist/${PLATFORM.replace(/^darwin-.*/, "darwin-universal")}`;

const COMMON_JS_GLOBALS = `import { createRequire as requireFor } from "node:module";
import { fileURLToPath as pathFor } from "node:url";
const require = requireFor(import.meta.url), __dirname = pathFor(new URL(".", import.meta.url)).slice(0, -1), __filename = pathFor(import.meta.url);`;

// From version 22, which the editor has, Node.js can keep what it has compiled for the next start.
const LAUNCHER = `#!/usr/bin/env node
require("node:module").enableCompileCache?.();
import("./main.mjs");
`;

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  // The ES modules of TensorFlow.js share one engine with its gradients, which exist in no other form.
  mainFields: ["module", "main"],
  // Escaped, the tables of Chinese and Japanese words are six times as long to read and to hold.
  charset: "utf8",
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
};

await rm("dist", { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...common,
    // In pieces, so that the server never loads what only Word files, downloads or training need.
    entryPoints: {
      main: "server/src/cli/main.ts",
      batch: "server/src/cli/batch/worker.ts",
      training: "server/src/training/worker.ts",
    },
    outdir: "dist",
    format: "esm",
    splitting: true,
    outExtension: { ".js": ".mjs" },
    chunkNames: "part-[hash]",
    banner: { js: COMMON_JS_GLOBALS },
  }),
  build({
    ...common,
    entryPoints: ["client/src/extension.ts"],
    outfile: "dist/extension.js",
    external: ["vscode"],
  }),
  // Tinypool starts its threads from this path, beside the piece of the bundle that holds it.
  build({ ...common, entryPoints: ["node_modules/tinypool/dist/entry/worker.js"], outdir: "dist/entry" }),
  build({ ...common, entryPoints: ["models/src/devices/main.ts"], outfile: "dist/device.js" }),
  build({
    ...common,
    entryPoints: ["server/src/predictors/outcome/thread.ts"],
    outfile: "dist/predictor.js",
    // Only a catalog's build loads the first, and only a download by TensorFlow.js the second.
    external: ["pinyin-pro", "node-fetch"],
  }),
  build({
    ...common,
    platform: "browser",
    target: "es2022",
    entryPoints: ["training.ts", "prediction.ts", "similar.ts", "law-map.ts", "pages.css"].map(
      (name) => `client/pages/${name}`,
    ),
    outdir: "dist/pages",
  }),
]);
await writeFile("dist/cli.js", LAUNCHER, { mode: 0o755 });
if (existsSync(DAWN)) await cp(DAWN, `dist/dawn/${PLATFORM}`, { recursive: true });
await copyFile(`node_modules/@tensorflow/tfjs-backend-wasm/dist/${WASM}`, `dist/${WASM}`);
await copyFile(`node_modules/node-sqlite3-wasm/dist/${SQLITE}`, `dist/${SQLITE}`);
await cp("node_modules/pdfjs-dist/cmaps", "dist/pdfjs/cmaps", { recursive: true });
for (const name of ["pdf", "pdf.worker"]) {
  await copyFile(`node_modules/pdfjs-dist/legacy/build/${name}.min.mjs`, `dist/pdfjs/${name}.mjs`);
}
await writeFile(
  "dist/THIRD-PARTY-NOTICES.txt",
  await notices([
    "node_modules/pdfjs-dist",
    "node_modules/webgpu",
    ...builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  ]),
);

/** The licences of the packages in the bundles. */
async function notices(inputs) {
  const folders = new Set(
    inputs.flatMap((input) => /^(?!\(disabled\))(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []),
  );
  const texts = [...folders].sort().map(async (folder) => {
    const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? await readFile(`${folder}/${file}`, "utf8") : ""}`;
  });
  return (await Promise.all(texts)).join("\n\n");
}
