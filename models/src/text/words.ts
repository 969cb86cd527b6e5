const CJK_RUN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]{1,200}/gu;
let segmenter: Intl.Segmenter | undefined;

/**
 * The dictionary words of a text; anything else, such as most names, falls apart into single characters.
 * The dictionary belongs to the runtime, so this only proposes words for a `Vocabulary`, which does the cutting.
 */
export function dictionaryWords(text: string): string[] {
  return (text.match(CJK_RUN) ?? []).flatMap((run) => Array.from(segments(run), ({ segment }) => segment));
}

export function segments(text: string): Intl.Segments {
  return (segmenter ??= new Intl.Segmenter("zh", { granularity: "word" })).segment(text);
}
