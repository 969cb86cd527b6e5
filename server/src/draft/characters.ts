// Unicode has several spellings of one character. Those that only one language has are folded by its jurisdiction.

/** Gives each character its usual form, and keeps the text's length. It never looks past the end of a line. */
export type Folding = (text: string) => string;

/** A folding from pairs of characters, each a variant and then its usual form. */
export function foldingOf(pairs: readonly string[]): Folding {
  // A table, since a pattern with a class of thousands is many times slower.
  const usual = new Uint16Array(0x10000);
  for (const pair of pairs) usual[pair.charCodeAt(0)] = pair.charCodeAt(1);
  return (text) => {
    let [folded, done] = ["", 0];
    for (let at = 0; at < text.length; at++) {
      const code = usual[text.charCodeAt(at)]!;
      if (code === 0) continue;
      folded += text.slice(done, at) + String.fromCharCode(code);
      done = at + 1;
    }
    return folded + text.slice(done);
  };
}

// NFKC leaves the supplementary radicals alone; their forms are from Unicode's EquivalentUnifiedIdeograph.txt.
const RADICALS =
  "⺎兀 ⺓幺 ⺟母 ⺠民 ⻁虎 ⻄西 ⻅见 ⻆角 ⻉贝 ⻋车 ⻑長 ⻓长 ⻔门 ⻘青 ⻙韦 ⻚页 ⻛风 ⻜飞 ⻝食 ⻢马 " +
  "⻣骨 ⻤鬼 ⻥鱼 ⻦鸟 ⻧卤 ⻨麦 ⻩黄 ⻫斉 ⻬齐 ⻭歯 ⻮齿 ⻯竜 ⻰龙 ⻱龜 ⻲亀 ⻳龟";
const PUNCTUATION = "(（ )） ,， ;； :： 〔（ 〕） ［（ ］） ﹝（ ﹞） ｢「 ｣」 ｡。 ､、 ･・";
const foldSupplementary = foldingOf(RADICALS.split(" "));
const foldPunctuation = foldingOf(PUNCTUATION.split(" "));
const normalForms = new Map<string, string>();

/** PDFs give radicals for the characters that look like them. */
export const foldRadicals: Folding = (text) =>
  foldSupplementary(text).replace(/[\u2f00-\u2fd5]/g, normalForm);

/** Radicals, punctuation, full-width digits and compatibility ideographs. */
export const foldCharacters: Folding = (text) =>
  foldPunctuation(foldRadicals(text)).replace(/[０-９\uf900-\ufaff]/g, normalForm);

function normalForm(character: string): string {
  if (!normalForms.has(character)) {
    const normal = character.normalize("NFKC");
    normalForms.set(character, normal.length === 1 ? normal : character);
  }
  return normalForms.get(character)!;
}

/** A pattern's source for what `spellOut` respells in another length: ㋿, ㈠, ⑵, ﬁ, and kana with a separate voicing mark. */
export const COMPOSITE =
  "[\\u2474-\\u2487\\u3220-\\u3243\\u32ff\\u337b-\\u337f\\ufb00-\\ufb04]|[ぁ-ヶ][\\u3099\\u309a]|[ｦ-ﾝ][ﾞﾟ]?";

/** Only a character or an item's number is ever spelt out, so these are few. */
const spellings = new Map<string, string>();

export function spellOut(composite: string): string {
  if (!spellings.has(composite)) spellings.set(composite, foldCharacters(composite.normalize("NFKC")));
  return spellings.get(composite)!;
}

/** With its variation selector or voicing mark. */
const WHOLE_CHARACTER = /[^][\p{Mn}ﾞﾟ]*/uy;

/** Where the character at an offset ends, so that no span cuts one in two. */
export function characterEnd(text: string, offset: number): number {
  WHOLE_CHARACTER.lastIndex = offset;
  return WHOLE_CHARACTER.test(text) ? WHOLE_CHARACTER.lastIndex : offset + 1;
}
