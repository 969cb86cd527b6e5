import type { Range, TextDocument, TextEdit } from "vscode-languageserver-textdocument";
import type { Edit } from "../draft/rule";
import type { Span } from "../draft/span";

export function rangeOf(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function toTextEdit(document: TextDocument, edit: Edit): TextEdit {
  return { range: rangeOf(document, edit), newText: edit.text };
}
