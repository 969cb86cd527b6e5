import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { AUTHORITIES, CITATION_WANTED, LIST_PACKS, STATUS, USE_PACK } from "../../../server/src/lsp/protocol";
import { citewright } from "../../support/cli";
import { example, HABIT, habitCorpus } from "../../support/examples.mjs";
import { startServer } from "../../support/language-client.mjs";
import { scratchFile, scratchFolder } from "../../support/scratch";
import { criminalLaw } from "../../support/statutes.mjs";

const BASIS = `${example("theft")}依照《中华人民共和国刑法》第|`;
const soon = (read) => expect.poll(read, { timeout: 20_000 });
const topOf = async (document) => (await document.complete()).items[0].label;

async function serve(home = scratchFolder()) {
  const server = await startServer({ CITEWRIGHT_HOME: home });
  onTestFinished(server.stop);
  return server;
}

it("returns items that the editor will neither filter out nor reorder", async () => {
  const { isIncomplete, items } = await (await (await serve()).open(BASIS)).complete();
  expect(isIncomplete).toBe(true);
  expect(items[0].textEdit).toEqual({
    newText: "第二百六十四条",
    range: { start: { line: 12, character: 13 }, end: { line: 12, character: 14 } },
  });
  expect(new Set(items.map(({ filterText }) => filterText))).toEqual(new Set(["第"]));
  expect(items.toSorted((a, b) => a.sortText.localeCompare(b.sortText))).toEqual(items);
});

it("answers in prose as often as the editor asks for one key, and not once the draft has changed", async () => {
  const text = `${example("damages").replace(/民法.*/s, "")}不法行為`;
  const document = await (await serve()).open(`${text}|`);
  expect(await document.complete()).toBeNull();
  await document.request(CITATION_WANTED.method);
  expect([await topOf(document), await topOf(document)]).toEqual(["民法７０９条", "民法７０９条"]);
  await document.replace(`${text}による`);
  expect(await document.complete()).toBeNull();
});

it("withdraws a warning when the draft is mended", async () => {
  const document = await (await serve()).open(example("contract-fraud"));
  await soon(document.diagnostics).toMatchObject([{ code: "confusable-article", severity: 2 }]);
  await document.replace(example("contract-fraud").replace("二百六十六", "二百二十四"));
  await soon(document.diagnostics).toEqual([]);
});

it("serves Markdown only when it is a judgment", async () => {
  const server = await serve();
  expect(await (await server.open("# 笔记\n依照《刑法》|", "markdown")).complete()).toBeNull();
  expect(await topOf(await server.open(`# ${BASIS}`, "markdown"))).toBe("第二百六十四条");
});

it("picks up a pack trained while it runs, and keeps that pack when it goes back", async () => {
  const home = scratchFolder();
  const server = await serve(home);
  const document = await server.open(BASIS);
  expect(await topOf(document)).toBe("第二百六十四条");
  citewright(["train", "--use", scratchFile("corpus.jsonl", habitCorpus(300))], { CITEWRIGHT_HOME: home });
  await soon(() => topOf(document)).toBe(HABIT);
  await server.request(USE_PACK, (await server.request(LIST_PACKS))[0]);
  await soon(() => topOf(document)).toBe("第二百六十四条");
  expect(readdirSync(join(home, "packs"))).toEqual([expect.stringMatching(/^cn-[\d-]+\.cwpack$/)]);
});

it("names a damaged pack and works on with the default one", async () => {
  const server = await serve(
    scratchFolder({ "packs/cn.current": "mine.cwpack", "packs/mine.cwpack": "oops" }),
  );
  expect(await topOf(await server.open(BASIS))).toBe("第二百六十四条");
  expect(server.messages).toEqual([
    expect.stringMatching(/mine.cwpack: this model pack is damaged. The default models/),
  ]);
});

it("says that the default pack is in use when the chosen one is missing, and why another cannot be", async () => {
  const server = await serve(
    scratchFolder({ "packs/cn.current": "cn-gone.cwpack", "packs/cn-bad.cwpack": "oops" }),
  );
  expect((await (await server.open(BASIS)).request(STATUS.method)).pack).toBe("default pack");
  expect((await server.request(LIST_PACKS)).slice(0, 2)).toMatchObject([
    {
      isDefault: true,
      isCurrent: true,
      summary: expect.stringMatching(
        /^Trained on [\d-]{10} · judgments: [\d,]+ · next article right: [\d.]+% · criminal cases/,
      ),
    },
    { isCurrent: false, summary: "cn-bad.cwpack: this model pack is damaged." },
  ]);
});

it("opens a statute at the cited article, and has its wording once it is imported", async () => {
  const home = scratchFolder();
  const server = await serve(home);
  const document = await server.open("依照《刑法》第二百|六十六条");
  const linesAtDefinition = async () => {
    const { uri, range } = await document.request("textDocument/definition");
    return (await server.request("workspace/textDocumentContent", { uri })).text
      .split("\n")
      .slice(range.start.line, range.start.line + 2);
  };
  expect(await linesAtDefinition()).toEqual(["第二百六十六条（诈骗罪）", ""]);
  citewright(["statutes", "import", scratchFile("a.md", criminalLaw("2023年12月29日", "虚构的条文。"))], {
    CITEWRIGHT_HOME: home,
  });
  await soon(linesAtDefinition).toEqual(["第二百六十六条（诈骗罪）", "　虚构的条文。"]);
});

it("folds each section that has lines of its own", async () => {
  const document = await (await serve()).open(example("shoplifting"));
  expect(await document.request("textDocument/foldingRange")).toEqual([
    { startLine: 2, endLine: 4 },
    { startLine: 7, endLine: 8 },
    { startLine: 10, endLine: 11 },
  ]);
});

it("reads an edited draft as it reads the same text afresh", async () => {
  const server = await serve();
  const analysis = (document) =>
    Promise.all([AUTHORITIES, "textDocument/documentSymbol"].map((method) => document.request(method)));
  const edit = fc.tuple(
    fc.nat(600),
    fc.nat(20),
    fc.constantFrom("", "\n", "《", "》第五条", "本院认为", "、第二十五条", "（以下简称本法）"),
  );
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
    let text = example("contract-fraud");
    const edited = await server.open(text);
    for (const [start, length, inserted] of edits) {
      await analysis(edited);
      const before = TextDocument.create("", "", 0, text);
      await edited.edit(
        { start: before.positionAt(start), end: before.positionAt(start + length) },
        inserted,
      );
      text = text.slice(0, start) + inserted + text.slice(start + length);
    }
    expect(await analysis(edited)).toEqual(await analysis(await server.open(text)));
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
