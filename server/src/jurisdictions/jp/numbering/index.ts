// Parts are numbered 第1, 1, (1), ア, (ア), after 公用文作成の考え方 (文化審議会, 2022); older judgments have 一 and (一) too.
import { type Draft, perDraft } from "../../../draft/draft";
import type { ItemNumber, Marker, Numbering } from "../../../draft/jurisdiction/numbering";
import { allMatches } from "../../../draft/matches";
import { textBefore } from "../../../draft/span";
import { anyStyle, numberOf } from "../../number-styles";
import { findAttachments } from "./attachments";
import { RANKS, STYLES } from "./styles";
import { findReferences } from "./references";

const CLOSED = "[）)⑴-⒇]";
const IN_WORD = "\\d０-９〇一二三四五六七八九十ァ-ヶーｦ-ﾟ";
/** Whatever could be an item's number: it is bracketed, or is no part of a word and has a break on one side. */
const NUMBER = new RegExp(
  `(?:(?=[（(⑴-⒇])|(?<![${IN_WORD}第甲乙丙]))(?:${anyStyle(STYLES)})` +
    `(?:(?<=${CLOSED})|(?=[\\s．.（(⑴])|(?<=[\\s。）)⑴-⒇て#*].{1,3})(?![${IN_WORD}年月日円万億条項号審回名人]))`,
  "g",
);
const LINE_START = /\n[ \u3000\t\f#*]*$/;
const REACH = 24;
const BRACKETED = new RegExp(`${CLOSED}$`);
/** A file from a PDF runs a heading into the line before. */
const RUN_IN = /[。）)て]$/;
/** What shows a bare number to head its line, and not to count something. */
const SPACED = /^(?:[ \u3000\t]|[．.](?![\d０-９]))/;
const OPENS_INNER = /^(?:[（(][1１ア][）)]|⑴)/;
/** The line goes on with a sentence that was wrapped before a reference. */
const WRAPPED =
  /^[ \u3000]*(?:の(?![みち])|[にでとをはが、，。）)]|及び|並びに|又は|ないし|から|まで|記載|参照|中の|[年月日円号条項頁万億]|[\d０-９]+[万億円]|[\d０-９][\d０-９,]*\s|[－―＋]|[（(].[）)][）)]|[ア-ン](?:[、，）)のにはで]|及び|[（(][ア-ン][）)]\S)|[（(][\d０-９][）)][ア-ン]?記載)/;
const IN_PARENTHESIS = /[（(［][^（()）］。]*$/;
const ENDS_IN_NUMBER = /(?:[\d０-９条項号]|(?<![ァ-ヶー])[ア-ン]|事実|争点)\s*$/;
/** A heading that is wrapped in its title: (3)争点(3). */
const OF_AN_ISSUE = /[）)][ \u3000]*(?:争点|前提事実)\s*$/;
/** Such a heading may also be known by what follows: 争点⏎(2)ア（為替レート）について. */
const ISSUE_TITLE = { before: /争点\s*$/, after: /^[ア-ン]?[（(](?![\d０-９ア-ン][）)])/ };
/** A reference may be wrapped anywhere, but 争点 at the end of a line is a heading. */
const REFERRED_TO =
  /(?:[前上後]\s*記\s*(?:(?:前提|認定)事実\s*)?|[（(、，](?:(?:前提|認定)事実|争点)\s*|(?:下記|争点|事実|判示)(?=[第\d０-９（(⑴-⒇]|$))(?:[第の\d０-９（()）⑴-⒇ア-ン、，]\s*|(?:及び|ないし|から)\s*)*(?<![）)]\s*[）)]\s*)$/;

const ABRIDGED = /[（〔][前中後省]?略[）〕]|■/;

/** A court of appeal adopts the text below, and writes only what it changes. */
const quotesJudgmentBelow = perDraft(({ plain }) =>
  /(?:原判決|[1一]審判決)[^]{0,200}?引用する/.test(plain.text),
);

export const numbering: Numbering<Draft> = {
  styles: STYLES,
  outlined: RANKS.bracketedDigits + 1,
  findMarkers,
  findReferences,
  takesInAnother: (draft, span) => quotesJudgmentBelow(draft) || ABRIDGED.test(draft.plain.slice(span)),
  findAttachments,
};

function findMarkers({ text }: Draft): Marker[] {
  const markers: Marker[] = [];
  for (const match of allMatches(text, NUMBER)) {
    const [start, end] = [match.index, match.index + match[0].length];
    const isBracketed = BRACKETED.test(match[0]);
    const after = text.slice(end, end + REACH);
    const before = (start > REACH ? "" : "\n") + textBefore(text, start, REACH);
    const number = { start, end, ...numberOf(STYLES, match) };
    const last = markers.at(-1);
    // One line may open several levels: (2)ア.
    const isChained = last?.place === "line" && last.rank < number.rank && start - last.end < 2;
    const opensLine = (isChained && !text.slice(last.end, start).trim()) || LINE_START.test(before);
    const isSpaced = SPACED.test(after);
    const isSetOff = isBracketed || isSpaced || OPENS_INNER.test(after);
    const isReferredTo = !isSpaced && REFERRED_TO.test(before);
    if (isReferredTo && !opensLine) continue;
    const goesOn =
      isReferredTo ||
      WRAPPED.test(after) ||
      (ISSUE_TITLE.before.test(before) && ISSUE_TITLE.after.test(after)) ||
      continuesSentenceList(before, number, last) ||
      (!isSpaced && endsMidway(before, number.value, last?.rank === number.rank));
    if (opensLine && isSetOff && !goesOn) markers.push({ ...number, place: "line" });
    else if (isSetOff || (!goesOn && (opensLine || RUN_IN.test(before))))
      markers.push({ ...number, place: "doubtful" });
  }
  return markers;
}

/** Whether a list that runs within a sentence was wrapped before this number. */
function continuesSentenceList(before: string, { rank, value }: ItemNumber, last?: Marker): boolean {
  return (
    last?.place === "doubtful" && last.rank === rank && last.value === value - 1 && /[、，]\n$/.test(before)
  );
}

/** Whether the words before a number were wrapped in the middle of a reference. */
function endsMidway(before: string, value: number, followsItsRank: boolean): boolean {
  return (
    IN_PARENTHESIS.test(before) ||
    (value > 1 && ENDS_IN_NUMBER.test(before)) ||
    (followsItsRank && OF_AN_ISSUE.test(before))
  );
}
