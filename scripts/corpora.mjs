import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The folder with the corpora, the statutes and the baselines' definitions. */
export const SHARED = resolve(process.env.CITEWRIGHT_SHARED ?? "../shared");

/** Unpacks the corpora once, outside the repository, and returns their folder. */
export function unpackCorpora() {
  const folder = process.env.CITEWRIGHT_DATA ?? join(tmpdir(), "citewright-data");
  execFileSync("bash", [join(SHARED, "data", "unpack"), folder], { stdio: "inherit" });
  return folder;
}

const TABLES = {
  cn: ["charges.tsv", "guiding-cases.tsv"],
  jp: ["law_list.tsv", "law_names_2013.txt", "abbreviations_egov.tsv"],
};

/** What a jurisdiction's catalog is built from. */
export function lawFiles(data, id) {
  return [join(data, id, "statutes"), ...TABLES[id].map((name) => join(data, id, "reference", name))];
}
