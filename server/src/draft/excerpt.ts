import type { PlainText } from "./plain-text";
import type { Span } from "./span";

/** Pieces of a draft's plain text laid end to end, with the way back to the source. */
export class Excerpt {
  private constructor(
    readonly text: string,
    private readonly plain: PlainText,
    /** For each character, its offset in the plain text. */
    private readonly offsets: Int32Array,
  ) {}

  /** The first `longest` characters of these spans of the source. */
  static of(plain: PlainText, spans: readonly Span[], longest: number): Excerpt {
    const offsets = new Int32Array(longest);
    let text = "";
    for (const span of spans) {
      const start = plain.fromSource(span.start);
      const piece = plain.slice(span).slice(0, longest - text.length);
      for (let index = 0; index < piece.length; index++) offsets[text.length + index] = start + index;
      text += piece;
    }
    return new Excerpt(text, plain, offsets.subarray(0, text.length));
  }

  /** These spans of this excerpt's own text. */
  only(spans: readonly Span[]): Excerpt {
    const text = spans.map(({ start, end }) => this.text.slice(start, end)).join("");
    const offsets = new Int32Array(text.length);
    let length = 0;
    for (const { start, end } of spans) {
      offsets.set(this.offsets.subarray(start, end), length);
      length += end - start;
    }
    return new Excerpt(text, this.plain, offsets);
  }

  without(globalPattern: RegExp): Excerpt {
    const cuts = [...this.text.matchAll(globalPattern)];
    const starts = [0, ...cuts.map(({ 0: cut, index }) => index + cut.length)];
    return this.only(starts.map((start, at) => ({ start, end: cuts[at]?.index ?? this.text.length })));
  }

  toSource({ start, end }: Span): Span {
    return this.plain.spanToSource({ start: this.offsets[start]!, end: this.offsets[end - 1]! + 1 });
  }
}
