// Trains the default packs. Usage: npm run packs [-- cn|jp [options of `train`]]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { lawFiles, unpackCorpora } from "./corpora.mjs";
import { tensorFlow } from "./tools.mjs";

const CORPORA = { cn: ["cases", "judgments", "case-reports"], jp: ["judgments"] };

const [chosen, ...options] = process.argv.slice(2);
const data = unpackCorpora();
await Promise.all((chosen ? [chosen] : Object.keys(CORPORA)).map(makePack));

async function makePack(id) {
  const inData = (folder) => join(data, id, folder);
  const out = join("models", "packs", id, "default.cwpack");
  const args = [
    "train",
    ...CORPORA[id].map(inData),
    "--law",
    ...lawFiles(data, id),
    "--out",
    out,
    // Japanese trial judgments are too few to teach a predictor. One thread gives the same pack on any machine.
    ...(id === "jp"
      ? ["--only", "citations", "--only", "network"]
      : ["--device", "tensorflow", "--threads", "1"]),
  ];
  const child = spawn(process.execPath, ["dist/cli.js", ...args, ...options], {
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, CITEWRIGHT_TENSORFLOW: tensorFlow() },
  });
  createInterface(child.stdout).on("line", (line) => console.log(`${id}: ${line}`));
  const [code] = await once(child, "close");
  if (code !== 0) process.exitCode = 1;
}
