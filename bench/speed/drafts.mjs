import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unpackCorpora } from "../../scripts/corpora.mjs";
import { parseJsonLines } from "../../test/support/examples.mjs";

export const LENGTHS = [2000, 20_000, 200_000];
/** What is typed before the cursor, and the words before which that is. */
const PLACES = { cn: ["依照《中华人民共和国刑法》", "判决如下"], jp: ["民法", "よって"] };

export function judgmentsOf(id, split) {
  const records = parseJsonLines(
    readFileSync(join(unpackCorpora(), id, "judgments", `${split}.jsonl`), "utf8"),
  );
  return records.map((record) => ({ ...record, text: record.text.replaceAll("|", "") }));
}

/**
 * A real judgment, brought to a length by cutting or repeating its middle. A citation is being typed near its end,
 * at `|`. The Chinese ones are criminal, so that they are predicted too.
 */
export function draftOf(id, judgments, length) {
  const [typed, landmark] = PLACES[id];
  const { text } = judgments
    .filter((own) => own.text.includes(landmark) && (id === "jp" || own.kind === "criminal"))
    .reduce((a, b) => (Math.abs(b.text.length - length) < Math.abs(a.text.length - length) ? b : a));
  const at = text.lastIndexOf(landmark);
  const before = Math.max(length / 2, length - (text.length - at));
  const middle = text.slice(at / 4, (3 * at) / 4);
  const filling = middle.repeat(Math.ceil(length / middle.length)).slice(0, Math.max(0, before - at / 2));
  return `${text.slice(0, at / 4)}${filling}${text.slice((3 * at) / 4, at)}。\n${typed}第|\n${text.slice(at)}`;
}
