import { readFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { citewright } from "../../support/cli";
import { example } from "../../support/examples.mjs";
import { scratchFile, scratchFolder } from "../../support/scratch";

const SOUND =
  `${example("theft")}依照《中华人民共和国刑法》第二百六十四条、第六十七条第一款之规定，`.replaceAll(
    "\n",
    "\r\n",
  );
const FAULTY = SOUND.replace("第六十七条", "第六十七").replace("销赃", "销脏");

it("shows the line, a caret under the words, and a summary", () => {
  const { status, stdout } = citewright(["check", scratchFile("draft.txt", FAULTY)]);
  expect(status).toBe(1);
  expect(stdout).toContain(
    `    人民共和国刑法》第二百六十四条、第六十七第一款之规定，\n`.replace("    ", "    中华") +
      `    ${" ".repeat(36)}^^^^^^^^\n`,
  );
  expect(stdout).toMatch(
    /Documents: 1\. Errors: 1\. Warnings: 1\. Hints: 0\.\nRepairs that --fix can make: 2\.\n$/,
  );
});

it.each([
  ["utf8", false],
  ["utf8", true],
  ["gb18030", false],
  ["utf16le", true],
])("repairs a %s file and changes no other byte", (encoding, addBOM) => {
  const path = scratchFile("draft.txt", iconv.encode(FAULTY, encoding, { addBOM }));
  const { status, lines } = citewright(["check", "--fix", "--json", path]);
  expect([status, lines[0].findings]).toEqual([0, []]);
  expect(readFileSync(path).equals(iconv.encode(SOUND, encoding, { addBOM }))).toBe(true);
});

it.each([
  ["page.html", `<html><body><p>${FAULTY}</p></body></html>`],
  ["records.jsonl", JSON.stringify({ text: FAULTY })],
])("leaves %s as it is", (name, content) => {
  const path = scratchFile(name, content);
  expect(citewright(["check", "--fix", "--json", path]).lines[0].findings).toHaveLength(2);
  expect(readFileSync(path, "utf8")).toBe(content);
});

it("takes levels from the court's file above the draft, and names a mistake in it", () => {
  const run = (rules) => {
    const folder = scratchFolder({
      ".citewright.json": `\ufeff${JSON.stringify({ rules })}`,
      "2027/draft.txt": FAULTY,
    });
    return citewright(["check", "--json", join(folder, "2027")]);
  };
  expect(run({ "dropped-unit": "hint", typo: "off" })).toMatchObject({
    status: 0,
    lines: [{ findings: [{ rule: "dropped-unit", severity: "hint" }] }],
  });
  expect(run({ typos: "off" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(".citewright.json: there is no rule named typos"),
  });
  expect(run({ typo: "loud" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("one of error, warning, hint, off"),
  });
});
