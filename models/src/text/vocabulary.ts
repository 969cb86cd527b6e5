import { dictionaryWords } from "./words";

/** Sentences of word ids. No sentence is empty. */
export type Document = readonly Int32Array[];

export interface DocumentLimits {
  readonly sentenceWords: number;
  /** A longer sentence is cut into several, as against losing its end. */
  readonly wrapsSentences: boolean;
  readonly documentSentences: number;
  readonly documentWords: number;
}

export interface WordThresholds {
  readonly minimumWordCount: number;
  /** A word must be in several texts, which keeps out whatever is particular to one case. */
  readonly minimumWordTexts: number;
}

export interface Token {
  readonly id: number;
  readonly start: number;
  readonly end: number;
}

/** Numbers become their size, in thirds of a power of ten: amounts matter, but no number is stored. */
const MAGNITUDES = Array.from({ length: 30 }, (_, step) => `<${step}>`);
const MAGNITUDE_OF_ONE = 4;
const NUMBER = /(\d{1,15}(?:，\d{3}){0,4}(?:\.\d{1,9})?)[余多]?([万亿億]?)([年月日时時分]?)/y;
const MULTIPLIERS: Readonly<Record<string, number>> = { "": 1, 万: 1e4, 亿: 1e8, 億: 1e8 };
const LONGEST_WORD = 6;
const MOST_WORDS = 50_000;
const NOT_A_WORD = -1;

export class Vocabulary {
  /** Every word, and every beginning of one. */
  readonly #ids = new Map<string, number>();

  constructor(readonly words: readonly string[]) {
    for (const word of words)
      for (let length = 1; length < word.length; length++) this.#ids.set(word.slice(0, length), NOT_A_WORD);
    words.forEach((word, id) => this.#ids.set(word, id));
  }

  /** With `publicTexts`, a word of several characters must occur in them, so that no name from the corpus is stored. */
  static learn(
    texts: Iterable<string>,
    thresholds: WordThresholds,
    publicTexts?: Iterable<string>,
  ): Vocabulary {
    const counts = new Map<string, { count: number; texts: number }>();
    for (const text of texts) {
      const seen = new Set<string>();
      for (const word of dictionaryWords(text)) {
        const entry = counts.get(word) ?? counts.set(word, { count: 0, texts: 0 }).get(word)!;
        entry.count++;
        if (seen.size < seen.add(word).size) entry.texts++;
      }
    }
    const words = [...counts]
      .filter(([word]) => word.length <= LONGEST_WORD)
      .filter(
        ([, { count, texts }]) =>
          count >= thresholds.minimumWordCount && texts >= thresholds.minimumWordTexts,
      )
      .sort(([, a], [, b]) => b.count - a.count)
      .slice(0, MOST_WORDS)
      .map(([word]) => word);
    const all = new Vocabulary([...MAGNITUDES, ...words]);
    if (!publicTexts) return all;
    const publicWords = all.#occurringIn(publicTexts);
    const isStorable = (word: string): boolean => publicWords.has(word);
    // Any other word is read by its characters. They are sorted, or their order would still spell it.
    const characters = words.flatMap((word) => (isStorable(word) ? [] : Array.from(word))).sort();
    return new Vocabulary([...new Set([...MAGNITUDES, ...words.filter(isStorable), ...characters])]);
  }

  encode(text: string): Int32Array {
    return idsOf(this.#tokens(text, 0, text.length));
  }

  encodeDocument(text: string, limits: DocumentLimits): Document {
    return this.sentences(text, limits).map(idsOf);
  }

  /** The words that a model with these limits reads, and where they stand. */
  sentences(text: string, limits: DocumentLimits): Token[][] {
    const { sentenceWords, wrapsSentences, documentSentences } = limits;
    const sentences: Token[][] = [];
    let room = limits.documentWords;
    for (const { 0: sentence, index } of text.matchAll(/[^。]{1,2000}/g)) {
      const kept = wrapsSentences ? room : Math.min(room, sentenceWords);
      const tokens = this.#tokens(text, index, index + sentence.length).slice(0, kept);
      for (let start = 0; start < tokens.length; start += sentenceWords)
        sentences.push(tokens.slice(start, start + sentenceWords));
      room -= tokens.length;
      if (room === 0 || sentences.length >= documentSentences) break;
    }
    return sentences.slice(0, documentSentences);
  }

  #occurringIn(texts: Iterable<string>): Set<string> {
    const words = new Set<string>();
    for (const text of texts) for (const id of this.encode(text)) words.add(this.words[id]!);
    return words;
  }

  /** Takes the longest known word at each point, and skips what it does not know. */
  #tokens(text: string, from: number, to: number): Token[] {
    const tokens: Token[] = [];
    for (let start = from; start < to;) {
      NUMBER.lastIndex = start;
      const number = NUMBER.exec(text);
      const token = number
        ? { id: magnitudeId(number), start, end: NUMBER.lastIndex }
        : this.#longestWord(text, start, to);
      if (token.id !== NOT_A_WORD) tokens.push(token);
      start = token.end;
    }
    return tokens;
  }

  #longestWord(text: string, start: number, to: number): Token {
    const token = { id: NOT_A_WORD, start, end: start + 1 };
    for (let end = start + 1; end <= to; end++) {
      const id = this.#ids.get(text.slice(start, end));
      if (id === undefined) break;
      if (id !== NOT_A_WORD) [token.id, token.end] = [id, end];
    }
    return token;
  }
}

export function idsOf(tokens: readonly Token[]): Int32Array {
  return new Int32Array(tokens.length).map((_, index) => tokens[index]!.id);
}

export function wordCount(document: Document): number {
  return document.reduce((sum, { length }) => sum + length, 0);
}

/** Days and hours say nothing of an offence, and have no id. */
function magnitudeId([, digits = "", multiplier = "", timeUnit]: RegExpExecArray): number {
  if (timeUnit) return NOT_A_WORD;
  const value = Number(digits.replaceAll("，", "")) * MULTIPLIERS[multiplier]!;
  return Math.max(0, Math.min(MAGNITUDES.length - 1, MAGNITUDE_OF_ONE + Math.floor(3 * Math.log10(value))));
}
