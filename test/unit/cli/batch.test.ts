import { expect, it } from "vitest";
import { citewright } from "../../support/cli";
import { example, jsonLines } from "../../support/examples.mjs";
import { scratchFile, scratchFolder } from "../../support/scratch";

const NAMES = ["slips", "contract-fraud", "ayamari", "damages"];
/** Enough to outlast the time after which other threads join in. */
const COPIES = 1500;

it("gives a long batch the results of a short one, in order, and reports its one bad file", () => {
  const short = citewright([
    "check",
    "--json",
    scratchFile("short.jsonl", jsonLines(NAMES.map((name) => ({ text: example(name) })))),
  ]);
  const names = Array.from({ length: COPIES }, (_, index) => `${1000 + index}.judgment`);
  const files = Object.fromEntries(names.map((name, index) => [name, example(NAMES[index % NAMES.length])]));
  const { status, stderr, lines } = citewright([
    "check",
    "--json",
    scratchFolder({ ...files, "2400.docx": "PK\x03\x04" }),
  ]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^[^\n]*2400\.docx: the file is damaged[^\n]*\n$/),
  ]);
  expect(lines).toEqual(
    names.map((name, index) => ({
      id: expect.stringContaining(name),
      findings: short.lines[index % NAMES.length].findings,
    })),
  );
});

it("adds up the counts of all threads", () => {
  const path = scratchFile(
    "many.jsonl",
    jsonLines(Array(2 * COPIES).fill({ text: example("contract-fraud") })),
  );
  expect(citewright(["check", path]).stdout).toContain(
    `Documents: ${2 * COPIES}. Errors: 0. Warnings: ${2 * COPIES}.`,
  );
});

it("outlines the last total, where the new counts are joined to an earlier sentence", () => {
  const orders =
    "判决如下：被告人何某犯盗窃罪，判处有期徒刑一年；犯诈骗罪，判处有期徒刑一年，决定执行有期徒刑一年六个月；与前罪有期徒刑二年并罚，决定执行有期徒刑三年。";
  const [
    {
      orders: [order],
    },
  ] = citewright(["outline", "--json", scratchFile("draft.txt", example("theft") + orders)]).lines;
  expect(order.term).toBe(36);
});
