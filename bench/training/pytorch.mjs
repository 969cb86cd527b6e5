import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pyTorch } from "../../scripts/tools.mjs";

const KEEP_FREED_MEMORY = "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=1073741824";

/** Starts ladan.py on the description, weights, articles and batches that our trainer is given. */
export async function startPyTorch({ description, weights, articles, batches }, threads = 1) {
  const folder = mkdtempSync(join(tmpdir(), "citewright-pytorch-"));
  const path = join(folder, "workload.json");
  writeFileSync(path, JSON.stringify({ ...description, weights, articles, batches }, asPlain));
  const child = spawn(pyTorch(), ["bench/training/ladan.py", path, String(threads)], {
    stdio: ["pipe", "pipe", "inherit"],
    // With glibc's defaults, it would fault its pages in again at every step.
    env: { ...process.env, GLIBC_TUNABLES: KEEP_FREED_MEMORY },
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function call(...message) {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    const { value, done } = await answers.next();
    if (done) throw new Error("PyTorch has stopped.");
    return JSON.parse(value);
  }
  const facts = await call("describe").finally(() => rmSync(folder, { recursive: true }));
  return { ...facts, call, stop: () => child.stdin.end() };
}

function asPlain(_, value) {
  if (value instanceof Float32Array)
    return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("base64");
  return value instanceof Int32Array ? [...value] : value;
}
