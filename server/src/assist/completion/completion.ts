import type { Span } from "../../draft/span";
import type { Provision } from "../../law/provision";

export interface CompletionItem {
  readonly kind: "law" | "article" | "precedent";
  /** What is inserted. */
  readonly text: string;
  /** The offence name or caption. */
  readonly caption: string;
  /** Absent for a law that training never saw cited. */
  readonly p?: number;
  readonly provision?: Provision;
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
