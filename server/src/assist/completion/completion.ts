import type { Draft } from "../../draft/draft";
import { foldCharacters } from "../../draft/characters";
import type { Edit } from "../../draft/rule";
import { type Span, textBefore } from "../../draft/span";
import type { Provision } from "../../law/provision";

export interface CompletionItem {
  readonly kind: "law" | "article" | "precedent";
  readonly text: string;
  /** The text with the punctuation that it needs, where it can go. If absent, the text replaces the completion's span. */
  readonly edit?: Edit;
  /** The offence name or caption. */
  readonly caption: string;
  /** Absent for a law that training never saw cited. */
  readonly p?: number;
  readonly provision?: Provision;
  /** It is an article whose paragraphs or items can be offered next. */
  readonly isDivided?: boolean;
  /** The title, for an item that is a whole law. */
  readonly law?: string;
}

/** Items are best first, already matched against what was typed, and all replace the same span. */
export interface Completion extends Span {
  readonly items: readonly CompletionItem[];
}

/** The line up to the cursor and from it. */
export interface Cursor {
  readonly offset: number;
  readonly before: string;
  readonly after: string;
}

/** Twice what the editor shows. The list is asked for again at each keystroke. */
export const MOST_ITEMS = 24;
export const LINE_REACH = 80;

export function cursorAt({ text }: Draft, offset: number): Cursor {
  return {
    offset,
    before: foldCharacters(
      textBefore(text, offset, LINE_REACH)
        .split(/[\r\n]/)
        .at(-1)!,
    ),
    after: foldCharacters(text.slice(offset, offset + LINE_REACH).split(/[\r\n]/)[0]!),
  };
}
