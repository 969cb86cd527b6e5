import { changeBetween } from "./change";
import { countWhile, type Span } from "./span";

// Page marks, white space, zero-width characters and Markdown emphasis.
const LAYOUT = /(?:^\f?[-－] ?[\d０-９]{1,4} ?[-－]$|[\s\u200b*#`])/gm;
// Full-width digits, Kangxi radicals from PDFs, half-width punctuation and other brackets.
const VARIANT = /[０-９\u2f00-\u2fd5(),;:〔〕［］]/g;
const BRACKETS: Readonly<Record<string, string>> = { "〔": "（", "〕": "）", "［": "（", "］": "）" };
const FULL_WIDTH_SHIFT = 0xfee0;

/** One spelling for each character, of the same length. */
export function foldCharacters(text: string): string {
  return text.replace(VARIANT, (character) => BRACKETS[character] ?? foldWidth(character));
}

function foldWidth(character: string): string {
  const code = character.charCodeAt(0);
  if (code < 0x80) return String.fromCharCode(code + FULL_WIDTH_SHIFT);
  return code > FULL_WIDTH_SHIFT ? String.fromCharCode(code - FULL_WIDTH_SHIFT) : character.normalize("NFKC");
}

/** A text without its layout, so that grammars need not know of hard wraps, and the way back to the original. */
export class PlainText {
  readonly text: string;
  // Where each unbroken run of characters starts.
  readonly #plainStarts: number[];
  readonly #sourceStarts: number[];

  /** With the plain form of an `earlier` text, only the lines that differ are worked on. */
  constructor(
    private readonly source: string,
    earlier?: PlainText,
  ) {
    const { start, oldEnd, newEnd } = changeBetween(earlier?.source ?? "", source);
    const lineStart = start > 0 ? source.lastIndexOf("\n", start - 1) + 1 : 0;
    const lineEnd = source.indexOf("\n", newEnd) + 1 || source.length;
    const kept = earlier ? countWhile(earlier.#sourceStarts, (own) => own <= lineStart) : 0;
    const plainStarts = (this.#plainStarts = earlier ? earlier.#plainStarts.slice(0, kept) : [0]);
    const sourceStarts = (this.#sourceStarts = earlier ? earlier.#sourceStarts.slice(0, kept) : [0]);
    const head = earlier?.text.slice(0, plainStarts.at(-1)) ?? "";
    let removed = 0;
    const lines = source.slice(lineStart, lineEnd).replace(LAYOUT, (layout: string, offset: number) => {
      plainStarts.push(head.length + offset - removed);
      sourceStarts.push(lineStart + offset + layout.length);
      removed += layout.length;
      return "";
    });
    let tail = "";
    if (earlier && lineEnd < source.length) {
      const growth = newEnd - oldEnd;
      const next = countWhile(earlier.#sourceStarts, (own) => own <= lineEnd - growth);
      const tailStart = earlier.#plainStarts[next - 1]!;
      tail = earlier.text.slice(tailStart);
      for (let run = next; run < earlier.#plainStarts.length; run++) {
        plainStarts.push(earlier.#plainStarts[run]! - tailStart + head.length + lines.length);
        sourceStarts.push(earlier.#sourceStarts[run]! + growth);
      }
    }
    this.text = head + foldCharacters(lines) + tail;
  }

  toSource(offset: number): number {
    const run = countWhile(this.#plainStarts, (start) => start <= offset) - 1;
    return this.#sourceStarts[run]! + offset - this.#plainStarts[run]!;
  }

  spanToSource({ start, end }: Span): Span {
    return { start: this.toSource(start), end: this.toSource(end - 1) + 1 };
  }

  fromSource(offset: number): number {
    const run = countWhile(this.#sourceStarts, (start) => start <= offset) - 1;
    const runEnd = this.#plainStarts[run + 1] ?? this.text.length;
    return Math.min(this.#plainStarts[run]! + offset - this.#sourceStarts[run]!, runEnd);
  }

  /** The plain form of a span of the source. */
  slice({ start, end }: Span): string {
    return this.text.slice(this.fromSource(start), this.fromSource(end));
  }
}
