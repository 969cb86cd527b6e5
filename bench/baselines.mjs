import { execFileSync } from "node:child_process";
import { SHARED, unpackCorpora } from "../scripts/corpora.mjs";

/** In Python, because the baselines' items are defined in it. */
export function measure(split = "valid") {
  return JSON.parse(
    execFileSync("python3", ["bench/baselines.py", SHARED, unpackCorpora(), split], {
      stdio: ["ignore", "pipe", "inherit"],
    }),
  );
}
