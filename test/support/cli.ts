import { spawnSync } from "node:child_process";
import { parseJsonLines } from "./examples.mjs";

export function citewright(args, env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/cli.js", ...args], {
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr, lines: args.includes("--json") ? parseJsonLines(stdout) : [] };
}
