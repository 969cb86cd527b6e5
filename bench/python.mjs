import { execFileSync } from "node:child_process";
import { SHARED, unpackCorpora } from "../scripts/corpora.mjs";

export function runPython(python, script, split) {
  const args = ["-B", `bench/${script}.py`, SHARED, unpackCorpora(), split];
  return JSON.parse(execFileSync(python, args, { stdio: ["ignore", "pipe", "inherit"] }));
}
