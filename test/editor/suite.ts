import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import {
  commands,
  ConfigurationTarget,
  extensions,
  languages,
  Range,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} from "vscode";

const inWorkspace = (name) => Uri.joinPath(workspace.workspaceFolders[0].uri, name);
const example = async (name) =>
  new TextDecoder().decode(await workspace.fs.readFile(inWorkspace(`${name}.judgment`)));

async function openFile(name, text) {
  await workspace.fs.writeFile(inWorkspace(name), new TextEncoder().encode(text));
  return (await window.showTextDocument(inWorkspace(name))).document;
}

/** Retries until the assertions hold. */
async function eventually(check) {
  for (let attempt = 0; attempt < 150; attempt++) {
    try {
      return await check();
    } catch {
      await sleep(200);
    }
  }
  return check();
}

async function completionsAtEnd(document) {
  const end = document.positionAt(document.getText().length);
  const { items } = await commands.executeCommand("vscode.executeCompletionItemProvider", document.uri, end);
  return items.filter(({ sortText }) => sortText).map(({ label }) => label.label + (label.detail ?? ""));
}

const positionIn = (document, words) => document.positionAt(document.getText().indexOf(words) + 1);

async function hoverOn(document, words) {
  const position = positionIn(document, words);
  const hovers = await commands.executeCommand("vscode.executeHoverProvider", document.uri, position);
  return hovers.flatMap(({ contents }) => contents.map(({ value }) => value)).join("\n");
}

const rulesIn = (document) => languages.getDiagnostics(document.uri).map(({ code }) => code.value);
const languageOf = ({ uri }) =>
  workspace.textDocuments.find((open) => open.uri.toString() === uri.toString()).languageId;

const serverIds = () =>
  execFileSync("ps", ["-A", "-o", "ppid=,pid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => Number.parseInt(line) === process.pid && line.includes("cli.js"))
    .map((line) => Number(line.trim().split(/\s+/)[1]));

describe("documents that are not judgments", () => {
  it("are left alone, and start no server", async function () {
    if (process.platform === "win32") this.skip();
    const notes = await openFile("notes.txt", "明天上午去法院取材料。依照《");
    await openFile("notes.md", "# 备忘\n刑法第二百六十四条");
    await eventually(() => assert.ok(extensions.getExtension("citewright.citewright").isActive));
    await sleep(1000);
    assert.equal(languageOf(notes), "plaintext");
    assert.deepEqual(serverIds(), []);
  });

  it("start it when a command asks about one", async function () {
    if (process.platform === "win32") this.skip();
    await commands.executeCommand("citewright.suggestAuthority");
    assert.equal(serverIds().length, 1);
  });
});

describe("recognising judgments", () => {
  it("switches a plain-text judgment, and respects a switch back", async () => {
    const document = await openFile("saved.txt", await example("theft"));
    await eventually(() => assert.equal(languageOf(document), "judgment"));
    await languages.setTextDocumentLanguage(document, "plaintext");
    await sleep(1000);
    assert.equal(languageOf(document), "plaintext");
  });

  it("switches an untitled document when a judgment is pasted in", async () => {
    const document = await workspace.openTextDocument();
    const edit = new WorkspaceEdit();
    edit.insert(document.uri, document.positionAt(0), await example("damages"));
    await workspace.applyEdit(edit);
    await eventually(() => assert.equal(languageOf(document), "judgment"));
  });

  it("does not switch when the setting is off", async () => {
    const settings = workspace.getConfiguration("citewright");
    await settings.update("detectJudgments", false, ConfigurationTarget.Workspace);
    const document = await openFile("kept.txt", await example("theft"));
    await sleep(1000);
    await settings.update("detectJudgments", undefined, ConfigurationTarget.Workspace);
    assert.equal(languageOf(document), "plaintext");
  });

  it("serves a Markdown judgment as Markdown", async () => {
    const document = await openFile("draft.md", `# ${await example("contract-fraud")}`);
    await eventually(() => assert.deepEqual(rulesIn(document), ["confusable-article"]));
    assert.equal(languageOf(document), "markdown");
  });
});

describe("drafting", () => {
  it("ranks laws, then articles, in a Chinese draft", async () => {
    const laws = await openFile("laws.judgment", `${await example("theft")}依照《`);
    await eventually(async () => assert.equal((await completionsAtEnd(laws))[0], "《中华人民共和国刑法》"));
    const articles = await openFile(
      "articles.judgment",
      `${await example("theft")}依照《中华人民共和国刑法》`,
    );
    await eventually(async () =>
      assert.equal((await completionsAtEnd(articles))[0], "第二百六十四条 盗窃罪"),
    );
  });

  it("starts the server again when it dies", async function () {
    if (process.platform === "win32") this.skip();
    const [dead] = serverIds();
    process.kill(dead, "SIGKILL");
    await eventually(() => assert.equal(serverIds().filter((id) => id !== dead).length, 1));
    const { document } = window.activeTextEditor;
    await eventually(async () =>
      assert.equal((await completionsAtEnd(document))[0], "第二百六十四条 盗窃罪"),
    );
  });

  it("writes the legal basis that is ticked in the picker", async () => {
    const document = await openFile("basis.judgment", await example("theft"));
    void commands.executeCommand("citewright.chooseBasis");
    // The picker takes a moment to open.
    await eventually(async () => {
      await commands.executeCommand("workbench.action.acceptSelectedQuickOpenItem");
      assert.match(document.getText(), /依照《中华人民共和国刑法》第二百六十四条.*之规定，判决如下：/);
    });
    await document.save();
  });

  it("writes Japanese numbers as the draft does", async () => {
    const document = await openFile(
      "japanese.judgment",
      (await example("damages")).replace(/７０９条.*/s, ""),
    );
    await eventually(async () =>
      assert.match((await completionsAtEnd(document)).slice(0, 2).join(), /７０９条 不法行為/),
    );
  });

  it("warns of 266 where the facts point to 224, and explains on hover", async () => {
    const { document } = await window.showTextDocument(inWorkspace("contract-fraud.judgment"));
    await eventually(() => assert.deepEqual(rulesIn(document), ["confusable-article"]));
    assert.match(
      await hoverOn(document, "第二百六十六条"),
      /These facts point to \*\*第二百二十四条 合同诈骗罪/,
    );
  });
});

describe("reading", () => {
  it("opens a Word file and a PDF as new drafts", async () => {
    for (const name of ["contract-fraud.doc", "contract-fraud.pdf"]) {
      await commands.executeCommand("citewright.openAsJudgment", inWorkspace(name));
      const { document } = window.activeTextEditor;
      assert.deepEqual([document.isUntitled, document.languageId], [true, "judgment"]);
      await eventually(() => assert.deepEqual(rulesIn(document), ["confusable-article"]));
    }
  });

  it("has an outline, inlay hints and references", async () => {
    const { document } = await window.showTextDocument(inWorkspace("contract-fraud.judgment"));
    const ask = (provider, ...parts) =>
      commands.executeCommand(`vscode.execute${provider}Provider`, document.uri, ...parts);
    const whole = new Range(0, 0, document.lineCount, 0);
    assert.equal((await ask("DocumentSymbol"))[1].children[1].name, "林某");
    assert.deepEqual(
      (await ask("InlayHint", whole)).map(({ label }) => label),
      ["诈骗罪", "自首、坦白", "追缴、退赔、没收"],
    );
    assert.equal((await ask("Reference", positionIn(document, "第六十四条"))).length, 1);
  });

  it("shows imported wording in the hover, and on a page that cannot be edited", async () => {
    const { document } = await window.showTextDocument(inWorkspace("contract-fraud.judgment"));
    assert.ok(await commands.executeCommand("citewright.importStatutes", [inWorkspace("statute.md").fsPath]));
    await eventually(async () => assert.match(await hoverOn(document, "第二百六十六条"), /虚构的条文/));
    const [{ uri, range }] = await commands.executeCommand(
      "vscode.executeDefinitionProvider",
      document.uri,
      positionIn(document, "第二百六十六条"),
    );
    const page = (await window.showTextDocument(uri)).document;
    await commands.executeCommand("type", { text: "x" });
    assert.deepEqual([page.lineAt(range.start.line + 1).text, page.isDirty], ["　虚构的条文。", false]);
  });

  it("removes the law that is picked, and the hover loses its wording", async () => {
    const { document } = await window.showTextDocument(inWorkspace("contract-fraud.judgment"));
    assert.ok(await commands.executeCommand("citewright.importStatutes", [inWorkspace("statute.md").fsPath]));
    await eventually(async () => assert.match(await hoverOn(document, "第二百六十六条"), /虚构的条文/));
    let isRemoved;
    void commands.executeCommand("citewright.removeStatutes").then((result) => (isRemoved = result));
    // The picker has this one law, and takes a moment to open.
    await eventually(async () => {
      await commands.executeCommand("workbench.action.acceptSelectedQuickOpenItem");
      assert.equal(isRemoved, true);
    });
    await eventually(async () => {
      const hover = await hoverOn(document, "第二百六十六条");
      assert.match(hover, /诈骗罪/);
      assert.doesNotMatch(hover, /虚构的条文/);
    });
    assert.equal(await commands.executeCommand("citewright.removeStatutes"), false);
  });

  it("opens two versions of an article side by side from the hover", async () => {
    const { document } = await window.showTextDocument(inWorkspace("contract-fraud.judgment"));
    const paths = ["earlier-statute.md", "statute.md"].map((name) => inWorkspace(name).fsPath);
    assert.ok(await commands.executeCommand("citewright.importStatutes", paths));
    const [, command, query] = await eventually(async () => {
      const position = positionIn(document, "第二百六十六条");
      const [hover] = await commands.executeCommand("vscode.executeHoverProvider", document.uri, position);
      const [{ value, isTrusted }] = hover.contents;
      assert.deepEqual(isTrusted, { enabledCommands: ["citewright.compareVersions", "citewright.openCase"] });
      return /\]\(command:([\w.]+)\?([^)]+)\)/.exec(value) ?? assert.fail(value);
    });
    await commands.executeCommand(command, ...JSON.parse(decodeURIComponent(query)));
    const { original, modified } = window.tabGroups.activeTabGroup.activeTab.input;
    const pages = await Promise.all([original, modified].map((uri) => workspace.openTextDocument(uri)));
    assert.deepEqual(
      pages.map((page) => page.lineAt(page.lineCount - 1).text),
      ["　虚构的旧条文。", "　虚构的条文。"],
    );
    await commands.executeCommand("workbench.action.closeActiveEditor");

    let isRemoved;
    void commands.executeCommand("citewright.removeStatutes").then((result) => (isRemoved = result));
    // The first choice is all versions.
    await eventually(async () => {
      await commands.executeCommand("workbench.action.acceptSelectedQuickOpenItem");
      assert.equal(isRemoved, true);
    });
  });
});

describe("training", () => {
  it("gives the running server a new pack, and can go back", async () => {
    const document = await openFile("habit.judgment", `${await example("theft")}依照《中华人民共和国刑法》`);
    const train = () =>
      commands.executeCommand("citewright.trainModels", [inWorkspace("corpus.jsonl").fsPath]);
    const [pack, second] = await Promise.all([train(), train()]);
    const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
    assert.deepEqual([second, tabs.filter(({ label }) => label === "Training").length], [undefined, 1]);
    assert.match((await completionsAtEnd(document))[0], /^第二百六十四条/);
    assert.ok(await commands.executeCommand("citewright.selectModelPack", pack));
    await eventually(async () => assert.match((await completionsAtEnd(document))[0], /^第三十七条之一/));
    const { extensionUri } = extensions.getExtension("citewright.citewright");
    await commands.executeCommand(
      "citewright.selectModelPack",
      Uri.joinPath(extensionUri, "models/packs/cn/default.cwpack").fsPath,
    );
    await eventually(async () => assert.match((await completionsAtEnd(document))[0], /^第二百六十四条/));
  });
});

describe("proofreading", () => {
  it("repairs, dismisses and restores a finding, and follows the user's levels", async () => {
    const document = await openFile(
      "slips.judgment",
      (await example("theft")).replace("销赃", "销脏").replace("本院认为", "本院本院认为"),
    );
    const actionsOn = (words) => {
      const position = positionIn(document, words);
      return commands.executeCommand(
        "vscode.executeCodeActionProvider",
        document.uri,
        new Range(position, position),
        undefined,
        2,
      );
    };
    await eventually(() => assert.deepEqual(rulesIn(document), ["typo", "doubled-word"]));
    await workspace.applyEdit((await actionsOn("销脏"))[0].edit);
    await eventually(() => assert.deepEqual(rulesIn(document), ["doubled-word"]));

    const { command } = (await actionsOn("本院本院")).find(({ title }) => title === "Dismiss this finding");
    await commands.executeCommand(command.command, ...command.arguments);
    await eventually(() => assert.deepEqual(rulesIn(document), []));
    await commands.executeCommand("citewright.restoreFindings");
    await eventually(() => assert.deepEqual(rulesIn(document), ["doubled-word"]));

    await workspace
      .getConfiguration("citewright")
      .update("rules", { "doubled-word": "off" }, ConfigurationTarget.Workspace);
    await eventually(() => assert.deepEqual(rulesIn(document), []));
  });
});

describe("the chores", () => {
  it("starts a judgment whose names need typing only once", async () => {
    await commands.executeCommand("citewright.newJudgment", "cn-criminal-trial");
    for (let stop = 1; stop < 6; stop++) await commands.executeCommand("jumpToNextSnippetPlaceholder");
    await commands.executeCommand("type", { text: "罗某" });
    const { document } = window.activeTextEditor;
    await eventually(() => assert.match(document.getText(), /被告人罗某，.*本院认为，被告人罗某/s));
    assert.equal(document.languageId, "judgment");
  });

  it("formats, appends the wording, exports, and checks what it exported", async () => {
    const text = (await example("contract-fraud"))
      .replace("第二百六十六条", "第266条")
      .replace("证人证言", "证人证人证言");
    const document = await openFile("chores.judgment", text);
    await eventually(async () => {
      await commands.executeCommand("editor.action.formatDocument");
      assert.match(document.getText(), /第二百六十六条/);
    });
    await commands.executeCommand("citewright.importStatutes", [inWorkspace("statute.md").fsPath]);
    await eventually(async () => assert.match(await hoverOn(document, "第二百六十六条"), /虚构的条文/));
    await commands.executeCommand("citewright.appendProvisions");
    assert.match(
      document.getText(),
      /附：相关法律条文\n《中华人民共和国刑法》\n第二百六十六条\s虚构的条文。/,
    );
    await commands.executeCommand("citewright.exportToWord", inWorkspace("chores.docx").fsPath);
    const copy = await commands.executeCommand("citewright.checkWordDocument", inWorkspace("chores.docx"));
    assert.equal(copy, inWorkspace("chores.checked.docx").fsPath);
  });

  it("leaves a draft with no fee or interest as it is", async () => {
    const text = await example("contract-fraud");
    const document = await openFile("calculators.judgment", text);
    await commands.executeCommand("citewright.workOutFees");
    await commands.executeCommand("citewright.workOutInterest");
    assert.equal(document.getText(), text);
  });
});
