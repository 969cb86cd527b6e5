// Finding nothing wrong means something only in a text that we could read, and that is of the kind we know.
import * as l10n from "@vscode/l10n";
import { textBefore } from "../draft/span";
import { LEGAL_WORDS } from "../jurisdictions/legal-words";
import type { Document } from "./records";

/** Why the results for a text, which is still worked on, may mean little. */
export type Doubt = "empty" | "no-judgment" | "lost-characters" | "unread-pages";

const SAMPLE_LENGTH = 1200;
const LOOK_BACK = 16;
/** A fragment shorter than this need have no legal word. */
const FEWEST_LETTERS = 12;
const LETTERS_PER_LEGAL_WORD = 150;
const LEAST_CJK_SHARE = 0.1;
const MOST_BROKEN_SHARE = 0.05;
const MOST_STRAY_SHARE = 0.3;
/** Prose has over 90% of its Han characters among the common ones, and mojibake under half. */
const LEAST_COMMON_SHARE = 0.65;

const LETTERS = /[\p{L}\p{N}]+/gu;
const CJK = /[\p{sc=Han}ぁ-ヿ]+/gu;
/** With the private characters, which share the two-byte codes. */
const HAN = /[\p{sc=Han}\p{Co}]/gu;
/** What a decoder leaves for bytes that it cannot read, that mark as GBK in its turn, and control characters that are not padding. */
// eslint-disable-next-line no-control-regex -- they are what is sought, and a property class is far slower
const BROKEN = /[\ufffd\x01-\x08\x0e-\x1f\x80-\x9f]|锟斤拷/g;
/** The codes that GBK and Shift_JIS leave to the user: a 外字, or a stretch that a stray byte has put out of step. */
const USER_DEFINED = /[\ue000-\ue765]/;
/** What Chinese or Japanese becomes when it is taken for Latin-1 or Shift_JIS, saved as ASCII, or set in a private font. */
const STRAY = /[\xa1-\xff\u0152-\u02dc\uff61-\uff9f?\p{Co}]/gu;
/** The first level of each national character set, as ranges of two-byte codes. */
const COMMON_CODES = { gbk: [0xb0a1, 0xd7f9], shift_jis: [0x889f, 0x9872] } as const;

let commonCharacters: Set<string> | undefined;

/** Whether a text is what is left of one that was decoded wrongly, by us or before it was saved. */
export function isNoise(text: string): boolean {
  const breaks = Array.from(text.matchAll(BROKEN), ({ index }) => index);
  if (breaks.length > Math.max(1, MOST_BROKEN_SHARE * text.length)) return true;
  // A stray byte puts a two-byte encoding out of step, until the decoder meets one that it cannot pair.
  if (breaks.some((end) => hasRandomHan(textBefore(text, end, LOOK_BACK)))) return true;
  const sample = sampleOf(text);
  if (speaksOfLaw(sample)) return false;
  return (
    count(sample, STRAY) + count(sample, BROKEN) > MOST_STRAY_SHARE * sample.length || hasRandomHan(sample)
  );
}

function hasRandomHan(words: string): boolean {
  const han = words.match(HAN) ?? [];
  return han.length > 2 && han.filter(isCommon).length < LEAST_COMMON_SHARE * han.length;
}

export function doubtAbout(text: string, unreadPages: readonly number[] = []): Doubt | undefined {
  if (unreadPages.length > 0) return "unread-pages";
  const sample = sampleOf(text);
  if (sample === "") return "empty";
  if (!speaksOfLaw(sample) && !isFragment(sample)) return "no-judgment";
  return text.search(BROKEN) >= 0 || USER_DEFINED.test(text) ? "lost-characters" : undefined;
}

export function describeDoubt({ id: name, unreadPages = [] }: Document, doubt: Doubt): string {
  return {
    empty: l10n.t("{0}: this document is empty.", name),
    "no-judgment": l10n.t(
      "{0}: this does not look like a Chinese or Japanese judgment, or a part of one.",
      name,
    ),
    "lost-characters": l10n.t("{0}: some of its characters could not be read.", name),
    "unread-pages": l10n.t(
      "{0}: these pages have no text, as with a scan, and were not read: {1}.",
      name,
      unreadPages.join(", "),
    ),
  }[doubt];
}

function isFragment(sample: string): boolean {
  return lengthOf(sample, LETTERS) < FEWEST_LETTERS && lengthOf(sample, CJK) > 0;
}

function speaksOfLaw(sample: string): boolean {
  const cjk = lengthOf(sample, CJK);
  const wanted = Math.max(1, Math.ceil(cjk / LETTERS_PER_LEGAL_WORD));
  // Splitting stops as soon as it has found enough.
  const hasWords = sample.split(LEGAL_WORDS, wanted + 1).length > wanted;
  const isShareOf = (length: number): boolean => cjk >= LEAST_CJK_SHARE * length;
  // Letters are slow to count, and are never more than the characters.
  return hasWords && (isShareOf(sample.length) || isShareOf(lengthOf(sample, LETTERS)));
}

function sampleOf(text: string): string {
  return text
    .trimStart()
    .slice(0, SAMPLE_LENGTH)
    .replace(/[\s\p{Cf}]/gu, "");
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Matching runs is several times quicker than counting their characters. */
function lengthOf(text: string, runs: RegExp): number {
  return text.length - text.replace(runs, "").length;
}

function isCommon(character: string): boolean {
  commonCharacters ??= new Set(
    Object.entries(COMMON_CODES).flatMap(([encoding, [first, last]]) => {
      const decoder = new TextDecoder(encoding);
      const codes = Array.from({ length: last - first + 1 }, (_, index) => first + index);
      // GBK puts rare characters before each row of GB 2312.
      return codes
        .filter((code) => encoding !== "gbk" || (code & 0xff) > 0xa0)
        .map((code) => decoder.decode(Uint8Array.of(code >> 8, code)));
    }),
  );
  return commonCharacters.has(character);
}
