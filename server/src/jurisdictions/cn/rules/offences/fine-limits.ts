import * as l10n from "@vscode/l10n";
import type { Draft } from "../../../../draft/draft";
import { writerOf } from "../../../../draft/naming";
import { type Problem, type Rule, spanOf } from "../../../../draft/rule";
import { fineOf, type SentencedCount, sentencesOf } from "../../sentences";
import { ON } from "../../offences/interpretation-titles";
import { mostProceedsOf, proceedsOf } from "../../offences/proceeds";
import { CRIMINAL_LAW, shortTitle } from "../../titles";
import { mayGoLower } from "../penalty-limits";

const WAN = 10_000;

interface Limits {
  readonly authority: readonly [law: string, article: string];
  readonly since: string;
  /** By the longest term, in months, that each goes with. `most` is in yuan, or is twice the amount of the crime. */
  readonly bands: readonly (readonly [months: number, least: number, most: number | "twice"])[];
}

const CORRUPTION: Limits = {
  authority: [ON.corruption, "19"],
  since: "2016-04-18",
  bands: [
    [36, 10 * WAN, 50 * WAN],
    [120, 20 * WAN, "twice"],
    [Infinity, 50 * WAN, "twice"],
  ],
};
const financialFraud = (article: string): Limits => ({
  authority: [CRIMINAL_LAW, article],
  since: "1997-10-01",
  bands: [
    [60, 2 * WAN, 20 * WAN],
    [Infinity, 5 * WAN, 50 * WAN],
  ],
});
const LIMITS: Readonly<Record<string, Limits>> = {
  盗窃罪: { authority: [ON.theft, "14"], since: "2013-04-04", bands: [[Infinity, 1000, "twice"]] },
  敲诈勒索罪: { authority: [ON.extortion, "8"], since: "2013-04-27", bands: [[Infinity, 2000, "twice"]] },
  贪污罪: CORRUPTION,
  受贿罪: CORRUPTION,
  贷款诈骗罪: financialFraud("193"),
  信用卡诈骗罪: financialFraud("196"),
  非法吸收公众存款罪: {
    authority: [ON.fundraising, "9"],
    since: "2022-03-01",
    bands: [
      [36, 5 * WAN, 100 * WAN],
      [120, 10 * WAN, 500 * WAN],
      [Infinity, 50 * WAN, Infinity],
    ],
  },
};
/** For any other offence whose article names no figure. */
const LEAST_FINE: Limits = {
  authority: [ON.fines, "2"],
  since: "2000-12-19",
  bands: [[Infinity, 1000, Infinity]],
};

export const fineLimits: Rule = {
  id: "fine-limits",
  level: "warning",
  description: () => l10n.t("A fine is beyond what the statute or its interpretation allows."),
  subject: "amount",
  find: findFinesBeyondLimits,
};

function findFinesBeyondLimits(draft: Draft): Problem[] {
  if (!draft.jurisdiction.criminal.isFirstConviction(draft)) return [];
  return sentencesOf(draft).flatMap(({ counts }) => counts.flatMap((count) => checkFine(draft, count) ?? []));
}

function checkFine(draft: Draft, count: SentencedCount): Problem | undefined {
  const [fine, months] = [fineOf(draft, count), count.penalty?.months ?? 0];
  const { authority, since, bands } = LIMITS[count.offences[0]?.charge ?? ""] ?? LEAST_FINE;
  // Earlier conduct keeps a lighter fine, or none.
  if (!fine || (draft.factDates[0] ?? draft.date) < since) return undefined;
  // A term at the edge of two bands may be of either.
  const fitting = bands.filter(
    ([longest], index) => months <= longest && months >= (bands[index - 1]?.[0] ?? 0),
  );
  const source = `${shortTitle(authority[0])}${writerOf(draft)(authority[1])}`;
  const problem = (message: string): Problem => ({ ...spanOf(fine), message });
  const yuan = (value: number): string => value.toLocaleString("en");

  const [, least] = fitting[0]!;
  if (fine.value < least && !mayGoLower(draft))
    return problem(
      l10n.t(
        "With this term, the fine for {0} is at least {1} yuan ({2}).",
        count.charge,
        yuan(least),
        source,
      ),
    );
  const limits = fitting.map(([, , most]) => most);
  const fixed = Math.max(0, ...limits.filter((most) => most !== "twice"));
  if (fine.value <= fixed) return undefined;
  if (!limits.includes("twice"))
    return problem(
      l10n.t(
        "With this term, the fine for {0} is at most {1} yuan ({2}).",
        count.charge,
        yuan(fixed),
        source,
      ),
    );
  const amount = proceedsOf(draft);
  const taken = amount?.value ?? mostProceedsOf(draft);
  // Where twice the amount is less than the least fine, the interpretation gives no range.
  if (!taken || 2 * taken < least || fine.value <= 2 * taken) return undefined;
  const figures = [count.charge, yuan(taken), yuan(2 * taken), source];
  return amount
    ? {
        ...problem(
          l10n.t("The fine for {0} is at most twice the amount: 2 × {1} = {2} yuan ({3}).", ...figures),
        ),
        related: { ...spanOf(amount), message: l10n.t("The amount") },
      }
    : problem(
        l10n.t(
          "The fine for {0} is at most twice the amount, and the facts tell of no more than {1} yuan: 2 × {1} = {2} yuan ({3}).",
          ...figures,
        ),
      );
}
