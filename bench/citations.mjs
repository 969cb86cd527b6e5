// The citation reader's precision and recall on model-labelled places in the test judgments.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unpackCorpora } from "../scripts/corpora.mjs";
import { parseJsonLines } from "../test/support/examples.mjs";

const FIELDS = ["law", "article", "paragraph", "item", "court", "date"];
const percent = (part, whole) => Math.round((1000 * part) / whole) / 10;

export function measure() {
  const labels = parseJsonLines(readFileSync("bench/citation-labels.jsonl", "utf8"));
  return Object.fromEntries(
    ["cn", "jp"].map((id) => [
      id,
      score(
        id,
        labels.filter(({ jurisdiction }) => jurisdiction === id),
      ),
    ]),
  );
}

function score(jurisdiction, labels) {
  const path = join(unpackCorpora(), jurisdiction, "judgments", "test.jsonl");
  const output = execFileSync(process.execPath, ["dist/cli.js", "citations", "--json", path], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const citationsOf = new Map(parseJsonLines(output).map(({ id, citations }) => [id, citations]));
  const pairs = labels.map(({ id, offset, expected }) => ({
    expected,
    read: citationsOf.get(id).find(({ start, end }) => start <= offset && offset < end),
  }));
  const citations = pairs.filter(({ expected }) => expected).length;
  const reported = pairs.filter(({ read }) => read).length;
  const right = pairs.filter(
    ({ expected, read }) => expected && read && FIELDS.every((field) => expected[field] === read[field]),
  ).length;
  return {
    places: labels.length,
    citations,
    reported,
    right,
    precision: percent(right, reported),
    recall: percent(right, citations),
  };
}
