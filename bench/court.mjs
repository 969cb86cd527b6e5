import { readFileSync } from "node:fs";
import { join } from "node:path";
import { thinned } from "../models/src/training";
import { unpackCorpora } from "../scripts/corpora.mjs";
import { parseJsonLines } from "../test/support/examples.mjs";

export const readRecords = (...path) => parseJsonLines(readFileSync(join(unpackCorpora(), ...path), "utf8"));

/** Chinese judgments to go on from the default pack with: the recent ones, mostly for bribery, and then older ones. */
export function courtsJudgments(count) {
  const recent = readRecords("current", "cn", "judgments", "train.jsonl");
  const older = readRecords("cn", "judgments", "train.jsonl");
  return [...thinned(recent, count), ...thinned(older, Math.max(0, count - recent.length))];
}
