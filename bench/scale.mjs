// One epoch of the predictor on the shared cases, and on ten times as many: its time and its peak memory. Linux only.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createWriteStream, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { unpackCorpora } from "../scripts/corpora.mjs";
import { tensorFlow } from "../scripts/tools.mjs";
import { jsonLines, parseJsonLines } from "../test/support/examples.mjs";

export async function measure(...options) {
  const cases = join(unpackCorpora(), "cn", "cases");
  const records = parseJsonLines(readFileSync(join(cases, "train.jsonl"), "utf8"));
  const folder = mkdtempSync(join(tmpdir(), "citewright-scale-"));
  const rows = [];
  for (const copies of [1, 10]) {
    const corpus = join(folder, "train.jsonl.gz");
    const parts = Array.from({ length: copies }, (_, copy) =>
      jsonLines(records.map((own) => ({ ...own, fact: `${own.fact}${copy}` }))),
    );
    await pipeline(parts, createGzip({ level: 1 }), createWriteStream(corpus));
    const args = [
      "train",
      corpus,
      join(cases, "valid.jsonl"),
      "--fresh",
      "--only",
      "predictor",
      "--epochs",
      "1",
      "--out",
      join(folder, "pack"),
      ...options,
    ];
    const env = { ...process.env, CITEWRIGHT_HOME: folder, CITEWRIGHT_TENSORFLOW: tensorFlow() };
    const start = performance.now();
    const child = spawn(process.execPath, ["dist/cli.js", ...args], {
      env,
      stdio: ["ignore", "ignore", "inherit"],
    });
    let peak = 0;
    const timer = setInterval(() => (peak = Math.max(peak, megabytesOf(child.pid))), 100);
    const [status] = await once(child, "close");
    clearInterval(timer);
    rows.push({
      cases: copies * records.length,
      status,
      seconds: Math.round((performance.now() - start) / 1000),
      peakMegabytes: Math.round(peak),
    });
  }
  rmSync(folder, { recursive: true });
  return rows;
}

/** With its children, since a device is a process of its own. */
function megabytesOf(pid) {
  try {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
    return children.reduce((sum, child) => sum + megabytesOf(child), own);
  } catch {
    return 0;
  }
}
