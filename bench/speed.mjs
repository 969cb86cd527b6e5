// Times the command line and the language server as users call them, on the test judgments.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unpackCorpora } from "../scripts/corpora.mjs";
import { parseJsonLines } from "../test/support/examples.mjs";
import { startServer } from "../test/support/language-client.mjs";

const DRAFT_LENGTHS = [2000, 20_000, 200_000];
const DEBOUNCE_MS = 300;
const KEYSTROKES = 200;
const CITING = { cn: "依照《中华人民共和国刑法》", jp: "民法" };

export async function measure() {
  const rows = {};
  const note = (what, id, value) => ((rows[what] ??= {})[id] = Math.round(value * 10) / 10);
  for (const id of Object.keys(CITING)) {
    const path = join(unpackCorpora(), id, "judgments", "test.jsonl");
    const texts = parseJsonLines(readFileSync(path, "utf8")).map(({ text }) => text.replaceAll("|", ""));
    const seconds = (command) =>
      time(() =>
        spawnSync(process.execPath, ["dist/cli.js", command, "--json", path], { stdio: "ignore" }),
      ).then((ms) => ms / 1000);
    note(
      "citations, million characters a second",
      id,
      texts.join("").length / 1e6 / (await seconds("citations")),
    );
    note("check, judgments a second", id, texts.length / (await seconds("check")));
    if (id === "cn") note("predict, judgments a second", id, texts.length / (await seconds("predict")));

    const started = performance.now();
    const server = await startServer();
    await (await server.open(`${texts[0]}\n${CITING[id]}|`)).complete();
    note("server start to first completion, ms", id, performance.now() - started);
    note("empty round trip, p95 ms", id, await p95(() => server.request("citewright/listJurisdictions")));
    for (const length of DRAFT_LENGTHS) {
      const lines = `${texts.join("\n").slice(0, length)}\n`;
      const draft = await server.open(`${lines}${CITING[id]}第|`);
      const line = lines.split(/\r\n|\r|\n/).length - 1;
      const last = {
        start: { line, character: CITING[id].length },
        end: { line, character: CITING[id].length + 1 },
      };
      note(
        `keystroke to completion, ${length} characters, p95 ms`,
        id,
        await p95(() => draft.edit(last, "第").then(draft.complete)),
      );
      await draft.edit(last, "第264条");
      note(
        `edit to findings, past the debounce, ${length} characters, median ms`,
        id,
        await findingsDelay(draft, length > 20_000 ? 5 : 21),
      );
      note(`hover, ${length} characters, p95 ms`, id, await p95(draft.hover));
    }
    server.stop();
  }
  return rows;
}

/** Each edit is to the facts, so that nothing is remembered. */
async function findingsDelay(draft, edits) {
  const times = [];
  const start = { line: 0, character: 400 };
  for (let count = 0; count < edits; count++)
    times.push(await time(() => Promise.all([draft.published(), draft.edit({ start, end: start }, "的")])));
  return times.sort((a, b) => a - b)[edits >> 1] - DEBOUNCE_MS;
}

async function time(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

async function p95(action) {
  const times = [];
  for (let count = 0; count < KEYSTROKES; count++) times.push(await time(action));
  return times.sort((a, b) => a - b)[Math.floor(0.95 * KEYSTROKES)];
}
