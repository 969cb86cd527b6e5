// The form of the table of offences. Patterns run over an act's `words`, which have 、 for every comma.
import { parseAmount } from "../../../draft/numerals";
import type { Amendment } from "../amendments";
import type { Range } from "../ranges";
import { PENAL_CODE } from "../titles";

/** 法定刑. */
export interface Penalty extends Range {
  /** A fine may be imposed by itself. */
  readonly mayFineAlone: boolean;
  /** A fine may or must go with imprisonment. */
  readonly mayAddFine: boolean;
  /** Before 拘禁刑, 禁錮 could be chosen. */
  readonly hadConfinement: boolean;
  /** 拘留 or 科料 may be chosen. */
  readonly hasPettyPenalty: boolean;
}

export interface Offence {
  readonly name: string;
  readonly law: string;
  /** In the notation of `references`, the penal provision first. It may depend on the facts and their day. */
  readonly cites: string | ((words: string, day: string) => string);
  /** The same facts may fit other paragraphs or items of its article. */
  readonly isLoose?: boolean;
  readonly penalty: Penalty;
  /** The facts must show all of these. The first is the conduct, completed. */
  readonly signs: readonly RegExp[];
  /** Its provision punishes only what is done みだりに, which the facts must then say. */
  readonly needsNoRight?: boolean;
  readonly unless?: RegExp;
  /** The provision that punishes an attempt, and the sign that then stands for the first. */
  readonly attempt?: readonly [cites: string, sign: RegExp];
  /** The offences that are part of this one, with spaces between them. */
  readonly absorbs?: string;
  /** Other names that a case's title has for it, with spaces between them. */
  readonly aliases?: string;
  readonly from?: Amendment;
  readonly until?: Amendment;
  /** It was enacted with 拘禁刑, which this clause read as 懲役 for conduct before there was such a penalty. */
  readonly interim?: string;
  /** It is by its nature a means to another offence whose name this matches: 刑法 54条1項後段. */
  readonly meansTo?: RegExp;
  /** Offences of one 判示 are taken for one act only if they have the same occasion, or none. */
  readonly occasion?: string;
  /** One act that harms several people is as many offences. */
  readonly isPerVictim?: boolean;
  /** Only someone with a status can commit it, so a partner who has none needs 刑法 65条1項. */
  readonly needsStatus?: boolean;
  /** Matches how the facts introduce a defendant who surely lacks that status. */
  readonly outsider?: RegExp;
  /** The things that the law's own clause forfeits, and that clause. */
  readonly forfeits?: readonly [things: RegExp, cites: string];
  /** The law's own clauses on 追徴. */
  readonly collects?: string;
  /** 両罰規定. */
  readonly corporate?: string;
  /** The paragraph that lets the fine rise to the amount evaded, once it is above the usual limit. */
  readonly higherFine?: string;
}

export type Details = Omit<Offence, "name" | "law" | "cites" | "penalty" | "signs">;

/** 刑法 12. */
const TERM = { least: 1, most: 240 };

/**
 * Reads "無期 3年以上 併科1000万". 罰金 is an alternative, 併科 may be added, and 及び must be. 禁錮 says that it could be
 * chosen before 拘禁刑.
 */
export function penaltyOf(words: string): Penalty {
  const bound = (word: string): number | undefined => {
    const [, count, unit] = new RegExp(`(\\d+)([年月])${word}`).exec(words) ?? [];
    return count ? Number(count) * (unit === "年" ? 12 : 1) : undefined;
  };
  const [least, most, fine] = [bound("以上"), bound("以下"), /\d+万/.exec(words)?.[0]];
  return {
    death: words.includes("死刑"),
    life: words.includes("無期"),
    term: (least ?? most) ? { least: least ?? TERM.least, most: most ?? TERM.most } : undefined,
    fine: fine ? parseAmount(fine) : undefined,
    isFineAdded: words.includes("及び"),
    mayFineAlone: words.includes("罰金"),
    mayAddFine: /併科|及び/.test(words),
    hadConfinement: words.includes("禁錮"),
    hasPettyPenalty: /拘留|科料/.test(words),
  };
}

export function offencesOf(law: string, shared: Details = {}) {
  return (
    name: string,
    cites: Offence["cites"],
    penalty: string,
    signs: RegExp | readonly RegExp[],
    details: Details = {},
  ): Offence => ({
    name,
    law,
    cites,
    penalty: penaltyOf(penalty),
    signs: [signs].flat(),
    ...shared,
    ...details,
  });
}

export const inCode = offencesOf(PENAL_CODE);

/** An offence whose provision or penalty an amendment changed: its earlier form, and then the one given. */
export function amended(amendment: Amendment, earlier: Partial<Offence>, offence: Offence): Offence[] {
  return [
    { ...offence, ...earlier, until: amendment },
    { ...offence, from: amendment },
  ];
}

const CLAUSE_END = "(?=[、。（]|もの|上|が、|ほか|際|後|ところ|$)";
/** 殺害して自分も死のうと考え */
const ONLY_MEANT = "(?!、?(?!さらに|更に|その後)[^。、]{0,30}[よおもろのそこ]うと(?:考え|企て|決意|思))";

/** 窃取し、 and 窃取した。 but neither 窃取しようと nor 窃取した物. */
export function did(nouns: string, rest = ""): RegExp {
  const verb = `(?:し(?![よたてな])|して(?![はもいお])|し(?:た|ていた)${CLAUSE_END}|する(?:とともに|と共に|など))${ONLY_MEANT}`;
  return new RegExp(`(?:${nouns})を?${verb}${rest}`);
}

/** How the facts of an attempt end. */
export const FAILED =
  /遂げ(?:なかっ|ず|るに至らな|られなかっ|ることができなかっ)|未遂に(?:終わ|とどま)|たにとどま|(?:殺害|死亡|焼損)[^、。]{0,6}至らな/;
/** For conduct that the facts of an attempt may tell of as well. */
export const NOT_FAILED = `(?![^]{0,600}(?:${FAILED.source}))`;

export const INJURED = /(?<!債務を|義務を|責任を)負わせ|傷害を(?:与え|負うに至らせ)|負傷させ/;
export const KILLED =
  /死亡させ(?!るに至らな|るかも|る危険|ても|よう|ること)|死亡?(?:する)?に至ら(?:せ|しめ)|[窒溺焼]息?死させ/;
export const NEGLIGENT = /過失(?:により|によって|の競合)|注意義務/;
export const MEANS = { meansTo: /./ };
/** What an offence of force takes in. */
export const FORCE = "暴行 脅迫 強要 示凶器脅迫 共同暴行";
export const HARM = `${FORCE} 傷害 傷害致死`;
