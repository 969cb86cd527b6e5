import { type Draft, type Match, matchesWithin, perDraft, sectionsOf } from "../../draft/draft";
import type { DocumentKind, Instance, Judge, Procedure, Proceedings, Stated } from "../../draft/proceedings";
import { spanOf } from "../../draft/rule";
import { findAbsences } from "./absences";
import { findParties, openingOf } from "./parties";

const HEADING_LENGTH = 300;
const COURT =
  /(?<=^|[^\p{sc=Han}]|[书案]|名称|内容)(?:中华人民共和国)?((?:(?![书案]|名称|内容)\p{sc=Han}){2,36}?法院)(?=[^，。]{0,24}?(?:判决|裁定|调解)书)/gu;
const TITLE = /(刑事|民事|行政)(?:附带民事(?:公益诉讼)?|赔偿)?(判决|裁定|调解)书/g;
const DOCUMENTS: Readonly<Record<string, DocumentKind>> = {
  判决: "judgment",
  裁定: "ruling",
  调解: "settlement",
};
/** The marks of a case's type are those of 关于人民法院案件案号的若干规定, and those that came before. */
const CASE_NUMBER = /（(?:19|20)\d\d）([^。，（]{0,12}(?:（.）)?[^。，（]{1,12}?)第?[\d×xX某]+(?:-\d+)?号/g;
const INSTANCES: readonly (readonly [Instance, RegExp])[] = [
  ["review", /[再申监抗提核复]/],
  ["appeal", /终/],
  ["first", /初/],
];
const PROCEDURES: Readonly<Record<string, Procedure>> = {
  普通: "ordinary",
  简易: "summary",
  小额: "small-claims",
  速裁: "fast-track",
  特别: "special",
};
const NOT_TAKEN = "(?<!不[宜应能再]?(?:继续)?|(?:建议|申请|同意|原审|一审)[^，。；]{0,10})";
const PROCEDURE = new RegExp(
  `${NOT_TAKEN}(?:适用|转[为入换成]{0,2}|变更为|改为|改用|按照?|采用)了?[^，。；转变改]{0,8}?(?:简易(?:程序)?（)?(普通|简易(?!程序（小额)|小额|速裁|特别)(?:诉讼|速裁)?(?:程序|）)`,
  "g",
);
const FORMATION = /独任|合议庭/g;
const TITLES = "(?:代理?|助理|见习)?(?:审判[长员]|(?:人民)?陪审员)";
const AFTER_NAME = `${TITLES}|[（二一12][0-9〇○零OＯ九]|法官助理|(?:代理?|见习)?书记员|年月日|本件|$`;
const JUDGE = new RegExp(`(${TITLES})：?([^，。；：、]{0,12}?)(?=${AFTER_NAME})`, "g");

export const findProceedings = perDraft((draft): Proceedings => {
  const { list, history } = openingOf(draft);
  const heading = {
    start: 0,
    end: findParties(draft)[0]?.start ?? Math.min(list.end || Infinity, HEADING_LENGTH),
  };
  const court = matchesWithin(draft, COURT, heading)[0];
  const title = matchesWithin(draft, TITLE, heading).at(-1);
  const mark = matchesWithin(draft, CASE_NUMBER, heading)[0]?.groups[1] ?? "";
  const instance = INSTANCES.find(([, sign]) => sign.test(mark.replace(/^.(?=\d)/, "")))?.[0];
  // An appeal tells of the procedure below too.
  const own = { ...history, start: matchesWithin(draft, /本院/g, history)[0]?.start ?? history.start };
  const procedure = matchesWithin(draft, PROCEDURE, own).at(-1);
  const formation = matchesWithin(draft, FORMATION, own).at(-1);
  const special = matchesWithin(draft, /(?<=\d民)[特催督]/g, heading)[0];
  return {
    court: court && { ...spanOf(court), name: court.groups[1]! },
    document: title && stated(title, DOCUMENTS[title.groups[2]!]!),
    instance,
    isAdministrative: title?.groups[1] === "行政",
    procedure: special
      ? stated(special, "special")
      : procedure && stated(procedure, PROCEDURES[procedure.groups[1]!]!),
    formation: formation && stated(formation, formation.groups[0] === "独任" ? "single" : "panel"),
    bench: findBench(draft, history.start),
    absences: findAbsences(draft),
  };
});

/** Without the cost of reading the parties. */
export function findCourtName(draft: Draft): string | undefined {
  const end = Math.min(draft.sections[0]?.end ?? 0, HEADING_LENGTH);
  return matchesWithin(draft, COURT, { start: 0, end })[0]?.groups[1];
}

function stated<Kind extends string>(match: Match, kind: Kind): Stated<Kind> {
  return { ...spanOf(match), kind };
}

/** Signatures have a section only after orders. */
function findBench(draft: Draft, from: number): Judge[] {
  const start =
    sectionsOf(draft, "signature")[0]?.start ??
    matchesWithin(draft, /(?<=[。）])(?:代理)?审判[长员]/g, { start: from, end: draft.text.length }).at(-1)
      ?.start;
  if (start === undefined) return [];
  const seats = matchesWithin(draft, JUDGE, {
    start,
    end: Math.min(draft.text.length, start + HEADING_LENGTH),
  });
  const gap = seats.findIndex(
    ({ at }, index) =>
      at !==
      (index > 0 ? seats[index - 1]!.at + seats[index - 1]!.groups[0].length : draft.plain.fromSource(start)),
  );
  return seats.slice(0, gap < 0 ? undefined : gap).map((match) => ({
    ...spanOf(match),
    seat: match.groups[1]!.includes("陪审")
      ? "assessor"
      : match.groups[1]!.endsWith("长")
        ? "presiding"
        : "judge",
    name: match.groups[2]!,
  }));
}
