import { describe, expect, it } from "vitest";
import { example } from "../support/examples.mjs";
import { t } from "./language";
import { useWorkbench } from "./workbench";

const DAY = "2016-05-01";
const workbench = useWorkbench();
const soon = (read) => expect.poll(read, { timeout: 60_000 });
const statusOf = ({ page }) => page.locator(".statusbar-item", { hasText: t("law as of {0}") });
const activeTab = ({ page }) => page.locator(".tab.active").first().innerText();

async function chooseDay(editor) {
  await statusOf(editor).click();
  await editor.choice(t("Day of judgment")).click();
  await editor.page.getByText(t("The day of judgment. Leave it empty to follow the draft.")).waitFor();
  await editor.page.keyboard.type(DAY);
  await editor.page.keyboard.press("Enter");
  await soon(() => statusOf(editor).innerText()).toContain(DAY);
}

async function saveAs(editor, name) {
  await editor.runCommand("File: Save As");
  await editor.typePath(name);
  await soon(() => activeTab(editor)).toContain(name);
}

/** The status bar still shows the last draft's day for a moment, so the server is asked afresh. */
async function dayOf(editor) {
  await statusOf(editor).click({ timeout: 60_000 });
  const row = await editor.choice(t("Day of judgment")).innerText();
  await editor.page.keyboard.press("Escape");
  return row;
}

async function openUnsaved(editor) {
  await editor.runCommand("Citewright: Open an Example");
  await soon(() => activeTab(editor)).toContain("Untitled");
}

describe("the day chosen in the status bar", () => {
  it("survives Save As and a rename", async () => {
    const editor = await workbench.open(example("theft"));
    await chooseDay(editor);
    await saveAs(editor, "copy.judgment");
    expect(await dayOf(editor)).toContain(DAY);

    await editor.runCommand("File: Reveal Active File in Explorer View");
    await editor.page.getByRole("treeitem", { name: "copy.judgment" }).focus();
    await editor.page.keyboard.press("F2");
    await editor.page.locator(".explorer-item .monaco-inputbox input").fill("renamed.judgment");
    await editor.page.keyboard.press("Enter");
    await soon(() => activeTab(editor)).toContain("renamed.judgment");
    expect(await dayOf(editor)).toContain(DAY);
  });

  it("survives a reload and the first save of an unsaved draft, and does not pass to the next", async () => {
    const editor = await workbench.open(example("theft"));
    await openUnsaved(editor);
    await chooseDay(editor);
    // The workbench keeps its state every few seconds.
    await editor.page.waitForTimeout(6000);
    await Promise.all([editor.page.waitForEvent("load"), editor.runCommand("Developer: Reload Window")]);
    await editor.page.locator(".tab", { hasText: "Untitled" }).click({ timeout: 60_000 });
    expect(await dayOf(editor)).toContain(DAY);

    await saveAs(editor, "first.judgment");
    expect(await dayOf(editor)).toContain(DAY);
    await openUnsaved(editor);
    expect(await dayOf(editor)).not.toContain(DAY);
  });
});
