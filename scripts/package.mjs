// Makes citewright.vsix. With --statutes DIR it holds a statute library, for courts with no internet.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";

const { statutes } = parseArgs({ options: { statutes: { type: "string", multiple: true } } }).values;
try {
  // With dist/ as its storage folder, the command writes the library where the installed extension looks for it.
  const env = { ...process.env, CITEWRIGHT_HOME: resolve("dist") };
  if (statutes)
    execFileSync(process.execPath, ["dist/cli.js", "statutes", "import", ...statutes], {
      env,
      stdio: "inherit",
    });
  await createVSIX({
    packagePath: "citewright.vsix",
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
} finally {
  rmSync("dist/library", { recursive: true, force: true });
}
