import { type CompletionItem, CompletionItemKind, type CompletionList } from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Completion } from "../assist/completion/completion";
import { percent } from "../assist/ranking";
import { rangeOf } from "./positions";

/** After a law's name, the list of its articles opens by itself. */
const SUGGEST_AGAIN = { title: "", command: "editor.action.triggerSuggest" };

export function toCompletionList(
  document: TextDocument,
  cursor: number,
  completion: Completion,
  isVsCode: boolean,
): CompletionList {
  const range = rangeOf(document, completion);
  // The editor's own fuzzy filter would drop and reorder items, so each one matches what was typed exactly.
  const filterText = document.getText().slice(completion.start, cursor);
  const items = completion.items.map(({ kind, text, caption, p }, rank): CompletionItem => ({
    label: text,
    labelDetails: { detail: caption && ` ${caption}`, description: p === undefined ? undefined : percent(p) },
    // In VS Code this would only hide the probability behind a button.
    detail: isVsCode ? undefined : caption || undefined,
    kind: kind === "law" ? CompletionItemKind.Module : CompletionItemKind.Reference,
    filterText,
    sortText: String(rank).padStart(3, "0"),
    preselect: rank === 0,
    textEdit: { range, newText: text },
    command: kind === "law" && isVsCode ? SUGGEST_AGAIN : undefined,
  }));
  return { isIncomplete: true, items };
}
