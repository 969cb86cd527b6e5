import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { parseJsonLines } from "./examples.mjs";

export function citewright(args, env = {}) {
  const options = { encoding: "utf8", env: { ...process.env, ...env }, maxBuffer: Infinity };
  return resultOf(args, spawnSync(process.execPath, ["dist/cli.js", ...args], options));
}

/** For when this process must stay free, to serve the command or to run another. */
export async function citewrightAsync(args, env = {}) {
  const child = spawn(process.execPath, ["dist/cli.js", ...args], { env: { ...process.env, ...env } });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return resultOf(args, { status, stdout, stderr });
}

function resultOf(args, { status, stdout, stderr }) {
  return { status, stdout, stderr, lines: args.includes("--json") ? parseJsonLines(stdout) : [] };
}
