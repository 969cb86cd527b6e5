// How many seeded slips the checks catch, and how often they fire on judgments as they were published.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "../models/src/tensor/random";
import { unpackCorpora } from "../scripts/corpora.mjs";
import { Assistant } from "../server/src/assist/assistant";
import { ALL_RULES } from "../server/src/assist/check";
import { JURISDICTIONS } from "../server/src/jurisdictions/registry";
import { defaultPackPath, readPack } from "../server/src/packs/store";
import { parseJsonLines } from "../test/support/examples.mjs";
import { SLIPS } from "./rules/slips.mjs";

const SLIPS_PER_RULE = 60;
/** A finding counts for a slip if it is no further from it than this. */
const REACH = 40;

export async function measure(split = "valid", onMiss = () => {}) {
  const rows = [];
  for (const jurisdiction of JURISDICTIONS) {
    const assistant = new Assistant(readPack(defaultPackPath(jurisdiction)));
    const records = parseJsonLines(
      readFileSync(join(unpackCorpora(), jurisdiction.id, "judgments", `${split}.jsonl`), "utf8"),
    );
    const check = ({ text, date }, levels) =>
      assistant.check(assistant.read(text, date ?? undefined), levels);
    const published = [];
    for (const record of records) published.push(await check(record));
    const firing = (isCounted) =>
      percent(published.filter((findings) => findings.some(isCounted)).length, records.length);

    const total = { slips: 0, caught: 0 };
    for (const [rule, make] of Object.entries(SLIPS[jurisdiction.id])) {
      const random = seededRandom(1);
      const { level } = ALL_RULES.find(({ id }) => id === rule);
      // The predictor is slow, and has a benchmark of its own.
      const levels = { "confusable-article": "off", ...(level === "off" && { [rule]: "hint" }) };
      let [slips, caught] = [0, 0];
      for (const [index, record] of records.entries()) {
        const made =
          slips < SLIPS_PER_RULE &&
          !published[index].some((finding) => finding.rule === rule) &&
          make(record, random);
        if (!made) continue;
        const isOnSlip = ({ start, end, ...finding }) =>
          made.at === undefined
            ? finding.rule === rule ||
              (finding.severity !== "hint" && !published[index].some((old) => old.rule === finding.rule))
            : start - REACH <= made.at && made.at <= end + REACH;
        const isCaught = (await check({ ...record, ...made }, levels)).some(isOnSlip);
        if (!isCaught) onMiss(rule, record, made);
        slips++;
        caught += Number(isCaught);
      }
      total.slips += slips;
      total.caught += caught;
      rows.push({
        jurisdiction: jurisdiction.id,
        rule,
        slips,
        caught: percent(caught, slips),
        firesOn: level === "off" ? null : firing((finding) => finding.rule === rule),
      });
    }
    const firesOn = firing(({ severity }) => severity !== "hint");
    rows.push({
      jurisdiction: jurisdiction.id,
      rule: "all",
      slips: total.slips,
      caught: percent(total.caught, total.slips),
      firesOn,
    });
  }
  return rows;
}

function percent(count, total) {
  return Math.round((1000 * count) / total) / 10;
}
