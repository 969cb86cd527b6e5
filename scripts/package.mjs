// Makes citewright.vsix, for this platform or for --target (such as win32-x64), with that platform's Dawn inside.
// With --statutes DIR it holds a statute library, for courts with no internet.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { copyDawn, HOST } from "./dawn.mjs";

const { statutes, target } = parseArgs({
  options: { statutes: { type: "string", multiple: true }, target: { type: "string", default: HOST } },
}).values;
try {
  if (!copyDawn(target))
    console.warn(`Dawn has no build for ${target}, so this package will train on the CPU only.`);
  // With dist/ as its storage folder, the command writes the library where the installed extension looks for it.
  const env = { ...process.env, CITEWRIGHT_HOME: resolve("dist") };
  if (statutes)
    execFileSync(process.execPath, ["dist/cli.js", "statutes", "import", ...statutes], {
      env,
      stdio: "inherit",
    });
  await createVSIX({
    packagePath: "citewright.vsix",
    target,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
} finally {
  rmSync("dist/library", { recursive: true, force: true });
  copyDawn();
}
