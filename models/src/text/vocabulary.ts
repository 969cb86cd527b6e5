import { frequent } from "./counts";
import { dictionaryWords } from "./words";

/** Sentences of word ids. No sentence is empty. */
export type Document = readonly Int32Array[];

export interface DocumentLimits {
  /** A longer sentence is cut into several. */
  readonly sentenceWords: number;
  readonly documentWords: number;
}

/** Numbers become their size, in thirds of a power of ten: amounts matter, but no number is stored. */
const MAGNITUDES = Array.from({ length: 30 }, (_, step) => `<${step}>`);
const MAGNITUDE_OF_ONE = 4;
const NUMBER = /(\d{1,15}(?:，\d{3}){0,4}(?:\.\d{1,9})?)[余多]?([万亿億]?)([年月日时時分]?)/y;
const MULTIPLIERS: Readonly<Record<string, number>> = { "": 1, 万: 1e4, 亿: 1e8, 億: 1e8 };
const LONGEST_WORD = 6;

export class Vocabulary {
  readonly #ids: ReadonlyMap<string, number>;

  constructor(readonly words: readonly string[]) {
    this.#ids = new Map(words.map((word, id) => [word, id]));
  }

  /** A word must be in several texts, which keeps out whatever is particular to one case. */
  static learn(texts: readonly string[], minimumTexts: number): Vocabulary {
    const words = frequent(
      texts.flatMap((text) => [...new Set(dictionaryWords(text))]),
      minimumTexts,
    );
    return new Vocabulary([...MAGNITUDES, ...words.filter((word) => word.length <= LONGEST_WORD)]);
  }

  /** Takes the longest known word at each point, and skips what it does not know. */
  encode(text: string): Int32Array {
    const ids: number[] = [];
    for (let start = 0; start < text.length;) {
      NUMBER.lastIndex = start;
      const number = NUMBER.exec(text);
      const [length, id] = number ? [number[0].length, magnitudeId(number)] : this.#longestWord(text, start);
      if (id !== undefined) ids.push(id);
      start += length;
    }
    return Int32Array.from(ids);
  }

  encodeDocument(text: string, { sentenceWords, documentWords }: DocumentLimits): Document {
    const sentences: Int32Array[] = [];
    let room = documentWords;
    for (const [sentence] of text.matchAll(/[^。]{1,2000}/g)) {
      const ids = this.encode(sentence).slice(0, room);
      for (let start = 0; start < ids.length; start += sentenceWords)
        sentences.push(ids.slice(start, start + sentenceWords));
      room -= ids.length;
      if (room === 0) break;
    }
    return sentences;
  }

  #longestWord(text: string, start: number): [length: number, id: number | undefined] {
    for (let length = Math.min(LONGEST_WORD, text.length - start); length > 0; length--) {
      const id = this.#ids.get(text.slice(start, start + length));
      if (id !== undefined) return [length, id];
    }
    return [1, undefined];
  }
}

/** Days and hours say nothing of an offence, and have no id. */
function magnitudeId([, digits = "", multiplier = "", timeUnit]: RegExpExecArray): number | undefined {
  if (timeUnit) return undefined;
  const value = Number(digits.replaceAll("，", "")) * MULTIPLIERS[multiplier]!;
  return Math.max(0, Math.min(MAGNITUDES.length - 1, MAGNITUDE_OF_ONE + Math.floor(3 * Math.log10(value))));
}
