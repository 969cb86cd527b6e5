// The orders of a conviction in the detail that the sentencing rules need.
import { type Draft, type Match, matchesWithin, perDraft } from "../../draft/draft";
import { type Amount, amountsOf, passageAt, within } from "../../draft/money";
import { NUMERAL, parseMonths, parseNumeral } from "../../draft/numerals";
import type { Order } from "../../draft/orders";
import type { Span } from "../../draft/span";
import { offencesCharged } from "../../law/offences";
import type { Offence, PenaltyKind } from "../../law/penalty";
import { DAYS_IN_MONTH } from "../durations";
import { officialCharge } from "./charges";
import { countsIn, fineIn, LENGTH, orderSpans, termIn } from "./orders";

export interface Penalty extends Span {
  readonly kind: PenaltyKind;
  /** Infinity for life or death. Days are a fraction. */
  readonly months: number;
}

export interface SentencedCount extends Span {
  readonly charge: string;
  /** All that define the charge. Empty if the catalog lacks it. */
  readonly offences: readonly Offence[];
  /** Absent for a fine alone, or an exemption. */
  readonly penalty?: Penalty;
  /** From the charge to the next one. */
  readonly text: string;
}

export interface Sentence extends Span {
  readonly defendant: string;
  readonly text: string;
  /** Without those of an earlier judgment that this one takes into account. */
  readonly counts: readonly SentencedCount[];
  readonly joinsEarlier: boolean;
  /** Present if several are combined. */
  readonly total?: Penalty;
  /** From the last 决定执行 to the end of its sentence. */
  readonly totalText?: string;
  readonly probation?: Span & { readonly months: number };
}

const KINDS: Readonly<Record<string, PenaltyKind>> = {
  有期徒刑: "imprisonment",
  拘役: "detention",
  管制: "surveillance",
  无期徒刑: "life",
  死刑: "death",
};
const PENALTY = new RegExp(
  `(有期徒刑|拘役|管制)(?:${LENGTH}(?<=[年月])(?:(半)|[又零]?(${NUMERAL})[日天])?|(半)年|(${NUMERAL})个半月)|(无期徒刑|死刑)`,
  "g",
);
const CHARGE =
  /(?<![侵罪])犯([^，。；：（）]{2,40}?罪)(?=(?:（[^（）]{1,8}）)?，?(?:依法|分别|各)?(?:判处|免[予于除]|单处))/g;
const TOTAL = /(?:决定|合并|总和)[^，。；]{0,4}执行|决定(?=有期徒刑)/g;
const PROBATION = new RegExp(`缓刑(?:考验期)?${LENGTH}(?<=[年月])`, "g");
const EARLIER =
  /前罪|原判|原犯|前犯|所犯|撤销|尚未执行|未执行|余刑|剩余|残刑|[（(]\d{4}[）)]|曾|与其?[因原前]|连同|先前/g;

export const sentencesOf = perDraft((draft): Sentence[] =>
  orderSpans(draft).map(({ defendant, extent, end: nameEnd }) => {
    const matching = (pattern: RegExp, start = extent.start, end = extent.end): Match[] =>
      matchesWithin(draft, pattern, { start, end });
    const text = draft.plain.slice(extent);
    // 曾 is also a surname.
    const earlier = matching(EARLIER, nameEnd)[0]?.start ?? Infinity;
    const totals = matching(TOTAL);
    // The new counts may be totalled first, and that total then joined to an earlier sentence.
    const total = totals.findLast(({ start }) => start > earlier) ?? totals[0];
    const counts = matching(CHARGE).map((match, index, all): SentencedCount => {
      const end = Math.min(
        all[index + 1]?.start ?? extent.end,
        totals.find(({ start }) => start > match.start)?.start ?? Infinity,
      );
      const charge = officialCharge(match.groups[1]!, draft.catalog);
      const [first] = matching(PENALTY, match.end, end);
      return {
        start: match.start,
        end: match.end,
        charge: match.groups[1]!,
        offences: offencesCharged(draft.catalog, charge),
        penalty: first && first.at - match.at - match.groups[0].length < 16 ? penaltyOf(first) : undefined,
        text: draft.plain.slice({ start: match.start, end }),
      };
    });
    const [totalPenalty] = total ? matching(PENALTY, total.end) : [];
    const [probation] = matching(
      PROBATION,
      total?.end ?? extent.start,
      total ? extent.end : Math.min(earlier, extent.end),
    );
    const isRecital = /与其?原审?$/.test(
      draft.plain.slice({ start: Math.max(0, extent.start - 4), end: extent.start }),
    );
    return {
      ...extent,
      defendant,
      text,
      counts: isRecital
        ? []
        : counts.filter(({ start, text: own }) => start < earlier && !own.includes("（前罪）")),
      joinsEarlier: earlier < (total?.start ?? 0),
      total: totalPenalty && penaltyOf(totalPenalty),
      totalText: total && draft.plain.slice({ start: total.start, end: extent.end }).split("。", 1)[0],
      probation: probation && {
        start: probation.start,
        end: probation.end,
        months: parseMonths(probation.groups.slice(1)),
      },
    };
  }),
);

export function findOrders(draft: Draft): Order[] {
  return sentencesOf(draft).map(({ defendant, text, totalText, probation }, index) => {
    const [{ start, end }, counts] = [orderSpans(draft)[index]!, countsIn(text)];
    const { term, fine } = totalText
      ? { term: termIn(totalText), fine: fineIn(totalText) }
      : (counts[0] ?? {});
    return { start, end, defendant, counts, term, fine, suspension: probation?.months };
  });
}

/** What the defendant is to serve in all. */
export function termOf({ total, counts }: Sentence): Penalty | undefined {
  return total ?? (counts.length === 1 ? counts[0]!.penalty : undefined);
}

export function penaltiesWithin(draft: Draft, span: Span): Penalty[] {
  return matchesWithin(draft, PENALTY, span).map(penaltyOf);
}

/** The fine that a count itself imposes, as against one that a later clause tells of. */
export function fineOf(draft: Draft, { start, text }: SentencedCount): Amount | undefined {
  const match = /^(?:[^。；（]|（[^（）]*）)*?(?:[并单判]处|[，、]处?)以?罚金(?:人民币)?/.exec(text);
  if (!match || /前[罪犯]|[因曾]犯|原[判被犯]|与|总和|并罚/.test(match[0])) return undefined;
  const at = draft.plain.fromSource(start) + match[0].length;
  return within(amountsOf(draft), passageAt(draft, at, at + 1))[0];
}

function penaltyOf({ start, end, groups }: Match): Penalty {
  const [, kind, years, months, half, days = "0", halfYear, monthsAndHalf, unending] = groups;
  const halves = monthsAndHalf || (half && months) ? 0.5 : half || halfYear ? 6 : 0;
  const length = parseMonths([years, months ?? monthsAndHalf]) + halves + parseNumeral(days) / DAYS_IN_MONTH;
  return { start, end, kind: KINDS[kind ?? unending!]!, months: unending ? Infinity : length };
}
