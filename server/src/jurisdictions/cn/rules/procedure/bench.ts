import * as l10n from "@vscode/l10n";
import { isSigned } from "../../../../draft/completeness";
import type { Draft } from "../../../../draft/draft";
import { signaturesOf } from "../../../../draft/proceedings";
import { type Problem, type Rule, spanOf } from "../../../../draft/rule";
import type { Span } from "../../../../draft/span";
import { BENCH } from "../../../rule-headings";
import { findProceedings } from "../../proceedings";
import { findOrders } from "../../sentences";

/** A pilot scheme first let one judge hear ordinary civil cases and appeals, before the 民事诉讼法 did in 2022. */
const SINGLE_JUDGE_FROM = "2020-01-15";
const ASSESSORS_ACT = "2018-04-27";
/** In months: 刑事诉讼法 216 and 222. */
const LONGEST_TERM_ALONE = 36;

export const bench: Rule = { ...BENCH, find: findWrongBench };

interface Fault {
  readonly message: string;
  readonly cause?: Span;
}

function findWrongBench(draft: Draft): Problem[] {
  const { bench: judges, document } = findProceedings(draft);
  // The day or the clerk's name shows that the list of judges has ended, unless another judge follows.
  const isWhole =
    isSigned(draft) &&
    /^(?!.*(?:审判|陪审)员)(?:[二一12][0-9〇○零OＯ九]|法官助理|书记员)/.test(
      draft.plain.slice({ start: judges.at(-1)!.end, end: judges.at(-1)!.end + 40 }),
    );
  // Two names may follow one title.
  if (!document || !isWhole || judges.some(({ name }) => name.length > 4 && !name.includes("·"))) return [];
  const fault =
    faultInNumber(draft) ??
    (document.kind === "ruling" && findProceedings(draft).instance === "first"
      ? undefined
      : judges.length > 1
        ? faultOfPanel(draft)
        : faultOfSingleJudge(draft));
  if (!fault) return [];
  const related = fault.cause && { ...spanOf(fault.cause), message: l10n.t("The procedure") };
  return [{ ...signaturesOf(judges), message: fault.message, related }];
}

function faultInNumber(draft: Draft): Fault | undefined {
  const { bench: judges, instance } = findProceedings(draft);
  const authority =
    draft.kind === "criminal"
      ? "刑事诉讼法第183条"
      : instance === "appeal"
        ? "民事诉讼法第41条"
        : "民事诉讼法第40条";
  if (judges.length % 2 === 0)
    return {
      message: l10n.t("A panel has an odd number of members, but {0} sign ({1}).", judges.length, authority),
    };
  const assessors = judges.filter(({ seat }) => seat === "assessor").length;
  if (assessors > 0 && instance === "appeal")
    return { message: l10n.t("Only judges hear an appeal, with no 人民陪审员 ({0}).", authority) };
  const isLawful = judges.length === 3 || (judges.length === 7 && assessors === 4);
  return assessors > 0 && !isLawful && draft.date >= ASSESSORS_ACT
    ? {
        message: l10n.t(
          "A panel with 人民陪审员 has three members, or three judges and four 人民陪审员 (人民陪审员法 14).",
        ),
      }
    : undefined;
}

function faultOfPanel(draft: Draft): Fault | undefined {
  const { bench: judges, procedure, formation, instance, isAdministrative } = findProceedings(draft);
  const isShort = procedure?.kind === "summary" || procedure?.kind === "small-claims";
  const authority =
    draft.kind === "criminal"
      ? procedure?.kind === "fast-track" && "刑事诉讼法第222条"
      : isShort && (isAdministrative ? "行政诉讼法第83条" : "民事诉讼法第40条");
  // The history may tell of the change to a panel without naming the new procedure.
  const hasChanged =
    procedure &&
    formation?.kind === "panel" &&
    /[后转。]|变更|不宜/.test(draft.plain.slice({ start: procedure.end, end: formation.start }));
  if (authority && instance === "first" && !hasChanged)
    return {
      message: l10n.t("One judge hears a case of this kind, but {0} sign ({1}).", judges.length, authority),
      cause: procedure,
    };
  const isSuperseded =
    formation &&
    procedure?.kind === "ordinary" &&
    procedure.start > formation.start &&
    /^[转变改]/.test(draft.plain.slice(procedure));
  return formation?.kind === "single" && !isSuperseded
    ? {
        message: l10n.t("The history of the case tells of one judge, but {0} sign.", judges.length),
        cause: formation,
      }
    : undefined;
}

function faultOfSingleJudge(draft: Draft): Fault | undefined {
  const { bench: judges, procedure, formation, instance, court } = findProceedings(draft);
  if (formation?.kind === "panel")
    return {
      message: l10n.t("The history of the case tells of a panel, but one judge signs."),
      cause: formation,
    };
  if (judges[0]!.seat === "presiding")
    return {
      message: l10n.t("Only a panel has a 审判长. A judge who sits alone signs as 审判员."),
      cause: procedure,
    };
  const needsPanel = (authority: string): Fault => ({
    message: l10n.t("A panel must hear a case of this kind, but one judge signs ({0}).", authority),
    cause: procedure,
  });
  if (draft.kind === "criminal") {
    if (instance === "appeal" || procedure?.kind === "ordinary") return needsPanel("刑事诉讼法第183条");
    const isLong = findOrders(draft).some(({ counts }) =>
      counts.some(({ term = 0 }) => term > LONGEST_TERM_ALONE),
    );
    return isLong && instance === "first" ? needsPanel("刑事诉讼法第216条") : undefined;
  }
  const isAllowed = draft.date >= SINGLE_JUDGE_FROM;
  if (instance === "appeal")
    return isAllowed && !/[高最].人民法院/.test(court?.name ?? "")
      ? undefined
      : needsPanel("民事诉讼法第41条");
  return procedure?.kind === "ordinary" && (!isAllowed || /[中高]级/.test(court?.name ?? ""))
    ? needsPanel("民事诉讼法第40条")
    : undefined;
}
