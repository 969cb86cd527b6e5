import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, it } from "vitest";
import { example } from "../../support/examples.mjs";
import { startServer } from "../../support/language-client.mjs";
import { scratchFolder } from "../../support/scratch";

const DRAFT = example("theft").replace("销赃", "销脏");
const rulesIn = (draft) =>
  expect.poll(() => draft.diagnostics()?.map(({ code }) => code), { timeout: 20_000 });
const at = (line, character) => ({ start: { line, character }, end: { line, character } });
let env;
let server;

beforeEach(async () => (server = await startServer((env = { CITEWRIGHT_HOME: scratchFolder() }))));
afterEach(() => server.stop());

async function actionsOn(draft) {
  await rulesIn(draft).toEqual(["typo"]);
  const diagnostics = draft.diagnostics();
  return draft.request("textDocument/codeAction", { range: diagnostics[0].range, context: { diagnostics } });
}

it("offers the repair, and links to the rule's page", async () => {
  const draft = await server.open(DRAFT);
  const [repair] = await actionsOn(draft);
  expect(repair).toMatchObject({ title: "Change to 销赃", isPreferred: true });
  expect(Object.values(repair.edit.changes)).toEqual([
    [{ range: draft.diagnostics()[0].range, newText: "销赃" }],
  ]);
  const page = new URL(draft.diagnostics()[0].codeDescription.href);
  expect(readFileSync(fileURLToPath(page), "utf8").split("\n")[Number(page.hash.slice(2)) - 1]).toBe(
    "### typo",
  );
});

it("remembers a dismissal through edits and a restart, and can take it back", async () => {
  const draft = await server.open(DRAFT);
  const { command } = (await actionsOn(draft)).at(-1);
  await server.request("workspace/executeCommand", command);
  await rulesIn(draft).toEqual([]);

  server.stop();
  server = await startServer(env);
  const reopened = await server.open(
    DRAFT.replace("次日以600元", "当晚即以八百元").replace("本院认为", "本院本院认为"),
  );
  await rulesIn(reopened).toEqual(["doubled-word"]);
  await server.request("workspace/executeCommand", { ...command, arguments: command.arguments.slice(0, 1) });
  await rulesIn(reopened).toEqual(["typo", "doubled-word"]);
});

it("leaves alone the sentence that is still being typed", async () => {
  const draft = await server.open(DRAFT);
  const last = DRAFT.split("\n").length - 1;
  await rulesIn(draft).toEqual(["typo"]);
  await draft.edit(at(0, 0), "");
  await draft.edit(at(last, 0), "本院本院认为。另于2月30日");
  await rulesIn(draft).toEqual(["typo", "doubled-word"]);
  await draft.edit(at(last, 14), "。");
  await rulesIn(draft).toEqual(["typo", "doubled-word", "impossible-date"]);
});

it("takes the user's levels", async () => {
  const draft = await server.open(DRAFT);
  await rulesIn(draft).toEqual(["typo"]);
  await server.notify("workspace/didChangeConfiguration", {
    settings: { citewright: { rules: { typo: "off" } } },
  });
  await rulesIn(draft).toEqual([]);
});
