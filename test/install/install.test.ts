import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { scratchFile, scratchFolder } from "../support/scratch";
import { criminalLaw } from "../support/statutes.mjs";

const run = (command, args, cwd = ".") =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

function tarball() {
  const folder = scratchFolder();
  return join(folder, run("npm", ["pack", "--silent", "--pack-destination", folder]).trim());
}

it.each([
  ["the npm tarball", tarball],
  // This installs the last commit, not the working tree.
  ["the git URL", () => `git+${pathToFileURL(resolve("."))}`],
])("%s installs elsewhere and runs", (_, source) => {
  const project = scratchFolder({ "package.json": "{}" });
  run("npm", ["install", source()], project);
  const pdf = resolve("test/fixtures/formats/contract-fraud.pdf");
  expect(run("npm", ["exec", "--no", "--", "citewright", "predict", pdf], project)).toContain(
    "Charge: 合同诈骗罪",
  );
});

it("a VSIX made with --statutes has their wording with no library of the user's", () => {
  run("npm", [
    "run",
    "package",
    "--",
    "--statutes",
    scratchFile("a.md", criminalLaw("2023年12月29日", "虚构的条文。")),
  ]);
  const installed = scratchFolder(unzipSync(readFileSync("citewright.vsix")));
  expect(run(process.execPath, [join(installed, "extension/dist/cli.js"), "statutes", "list"])).toBe(
    "cn  2024-03-01  中华人民共和国刑法\n",
  );
});
