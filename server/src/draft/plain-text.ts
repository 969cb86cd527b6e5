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
  readonly #plainStarts: number[] = [0];
  readonly #sourceStarts: number[] = [0];

  constructor(source: string) {
    let removed = 0;
    const joined = source.replace(LAYOUT, (layout: string, offset: number) => {
      this.#plainStarts.push(offset - removed);
      this.#sourceStarts.push(offset + layout.length);
      removed += layout.length;
      return "";
    });
    this.text = foldCharacters(joined);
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
