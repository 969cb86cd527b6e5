// Opens VS Code on an example with the extension loaded, or else shows the example in the terminal.
import { resolve } from "node:path";
import spawn from "cross-spawn";

const EXAMPLE = "examples/contract-fraud.judgment";
const EDITORS = ["code", "code-insiders", "codium"];

const launch = (editor) =>
  spawn.sync(editor, ["--new-window", `--extensionDevelopmentPath=${resolve(".")}`, resolve(EXAMPLE)], {
    stdio: "inherit",
  });

if (!EDITORS.some((editor) => launch(editor).status === 0)) {
  console.log(`No VS Code could be started from PATH, so here is what Citewright makes of ${EXAMPLE}.`);
  for (const [heading, command] of [
    ["Findings", "check"],
    ["Prediction", "predict"],
  ]) {
    console.log(`\n${heading}`);
    if (spawn.sync(process.execPath, ["dist/cli.js", command, EXAMPLE], { stdio: "inherit" }).status !== 0)
      process.exitCode = 1;
  }
}
