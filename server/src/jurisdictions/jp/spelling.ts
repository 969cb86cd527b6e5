import type { Draft } from "../../draft/draft";
import type { Spelling } from "../../draft/jurisdiction/spelling";
import type { Certainty } from "../../draft/rule";
import { dateFinders } from "../written-days";
import { ERA, ERA_YEAR, eraOf, westernYear } from "./eras";
import { findTypos } from "./typos";
import { findVariants } from "./variants";

const PARTICLES = "について において により による として に対し を".split(" ");
/** A party's name alone heads its arguments, and a file from a PDF has the heading run into the text. */
const PARTIES = "控訴人 上告人 原告".split(" ");
const NOUNS = [...PARTIES, ..."被告人 本件 前記 上記 原判決 裁判所".split(" ")];
const NUMBERING = /(?:[\d０-９ァ-ン一二三四五六七八九十][）).．]?|[⑴-⒇①-⑳])[ \u3000]*$/;
const YEAR = new RegExp(`(${ERA}|同)(${ERA_YEAR})$|(?<!\\d)(?:19|20)\\d\\d$`);
const [DIGIT, KANJI] = ["[一二三四五六七八九]", "[〇一二三四五六七八九十百千]"];
const SOUND_NUMERAL = `(?:${DIGIT}?千)?(?:${DIGIT}?百)?(?:${DIGIT}?十)?〇?${DIGIT}?`;
const NOT_YET =
  /予定|見込|合意|約[しす定束]|定め|旨|こと|ものと|とし|とす|期[限間日]|満[了期]|弁済期|終了する|到来/;

export const spelling: Spelling<Draft> = {
  findTypos,
  findVariants,
  doubled: new RegExp(`(${[...PARTICLES, ...NOUNS].join("|")})\\1+`, "g"),
  judgeDoubling,
  malformedNumeral: new RegExp(
    `(?<=[第法則令、，])(?=${KANJI}{0,9}[十百千])(?!${SOUND_NUMERAL}[条項])${KANJI}{2,12}[条項]|(?<![\\d.])\\d+万\\d{5,}円`,
    "g",
  ),
  divided: [{ law: "刑法", article: "25-2" }],
  ...dateFinders((text, lastYear) => {
    const [written, era, year] = YEAR.exec(text) ?? [];
    if (!written || !era) return written ? { year: Number(written), length: written.length } : undefined;
    // 同7年 keeps the era, which a year of transition leaves in doubt.
    const [first, last] = ["01-01", "12-31"].map((day) => lastYear && eraOf(`${lastYear}-${day}`));
    const meant = era === "同" ? first === last && first : era;
    return meant ? { year: westernYear(meant, year!), length: written.length } : undefined;
  }),
  tellsOfPast: (before, after) =>
    /^(?:[、，]|頃|ころ|午[前後]|に(?!は|お|つ|係|至)|付け?で)/.test(after) &&
    /(?:[ただ]|たものである)(?:（[^（）]*）)?$/.test(after) &&
    !NOT_YET.test(before + after),
};

function judgeDoubling(word: string, before: string): Certainty | undefined {
  if (PARTICLES.includes(word) || /[、，はがをにも]$/.test(before)) return "certain";
  // After a noun, the first ends a name: 被上告人上告人間, 地方裁判所裁判所事務官, 第一審原告原告訴訟代理人.
  if (/\p{Script=Han}$/u.test(before) || NUMBERING.test(before)) return undefined;
  return PARTIES.includes(word) && !before.endsWith("と") ? undefined : "likely";
}
