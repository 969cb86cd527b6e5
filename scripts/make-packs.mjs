// Trains the default packs, under catalogs made from the same statutes.
// Usage: npm run packs [-- cn|jp [options of `train`]]
import { join } from "node:path";
import { forEachJurisdiction, lawFiles, makeCatalog, runCommand } from "./corpora.mjs";
import { tensorFlow } from "./tools.mjs";

/** Undated judgments are read as of this day, and later ones are left out of the graphs. */
const DATE = "2027-01-02";
const PACKS = {
  // The network's last bits depend on its device and its number of threads.
  cn: {
    corpora: ["cn/cases", "cn/judgments", "cn/case-reports", "current/cn/judgments"],
    options: ["--device", "tensorflow", "--threads", "2"],
  },
  // Japanese trial judgments are too few to teach a predictor, or to serve as similar judgments.
  jp: { corpora: ["jp/judgments"], options: ["--only", "citations", "--only", "network"] },
};

const [chosen, ...overrides] = process.argv.slice(2);
const env = { CITEWRIGHT_TENSORFLOW: tensorFlow() };
await forEachJurisdiction(chosen, async (id, data) => {
  const { corpora, options } = PACKS[id];
  const inputs = [...corpora.map((folder) => join(data, folder)), "--law", ...lawFiles(data, id)];
  const out = join("models", "packs", id, "default.cwpack");
  await makeCatalog(id, data);
  await runCommand(id, ["train", ...inputs, "--date", DATE, "--out", out, ...options, ...overrides], env);
});
