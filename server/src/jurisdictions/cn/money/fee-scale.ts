// 诉讼费用交纳办法, articles 13 to 16.
import * as l10n from "@vscode/l10n";
import { type Draft, perDraft } from "../../../draft/draft";
import { amountsOf, claimsOf, rounded, totalOf } from "../../../draft/money";
import type { Refusal } from "../../../draft/orders";
import { textBefore } from "../../../draft/span";
import { openingOf } from "../parties";
import { findProceedings } from "../proceedings";
import { writeYuan } from "./amounts";
import { arithmetic } from "./arithmetic";

export const SCALE_IN_FORCE = "2007-04-01";

interface Scale {
  readonly least: number;
  readonly most?: number;
  /** The percentage on the part above each amount. */
  readonly bands: readonly (readonly [above: number, percent: number])[];
}

/** Article 13(1). */
const PROPERTY: Scale = {
  least: 50,
  bands: [
    [1e4, 2.5],
    [1e5, 2],
    [2e5, 1.5],
    [5e5, 1],
    [1e6, 0.9],
    [2e6, 0.8],
    [5e6, 0.7],
    [1e7, 0.6],
    [2e7, 0.5],
  ],
};
/** Article 14(2). */
const PRESERVATION: Scale = {
  least: 30,
  most: 5000,
  bands: [
    [1000, 1],
    [1e5, 0.5],
  ],
};
/** Article 13(4). */
const LABOUR_FEE = 10;

export interface WorkedFee {
  readonly fee: number;
  /** With its authority. */
  readonly working: string;
}

export function propertyFee(value: number): WorkedFee {
  return onScale(PROPERTY, value, "第13条第1项");
}

export function preservationFee(value: number): WorkedFee {
  return onScale(PRESERVATION, value, "第14条第2项");
}

function onScale({ least, most = Infinity, bands }: Scale, value: number, article: string): WorkedFee {
  const parts = bands
    .map(([above, percent], index) => ({
      part: rounded(Math.min(value, bands[index + 1]?.[0] ?? Infinity) - above),
      percent,
    }))
    .filter(({ part }) => part > 0);
  const sum = rounded(parts.reduce((fee, { part, percent }) => fee + (part * percent) / 100, least));
  const terms = [least, ...parts.map(({ part, percent }) => `${part} × ${percent}%`)].join(" + ");
  const working = `${parts.length > 0 ? `${terms} = ` : ""}${writeYuan(sum)}${sum > most ? ` → ${writeYuan(most)}` : ""}`;
  return { fee: Math.min(sum, most), working: `${working} (诉讼费用交纳办法${article})` };
}

export interface FilingFee extends WorkedFee {
  /** What the claims come to. Absent where the fee is the same for any. */
  readonly value?: number;
  /** Interest is claimed that has no figure, and that the court may have reckoned in. */
  readonly runsOn: boolean;
  /** Why the true fee may be another, in words for the user. */
  readonly doubt?: string;
  /** The only doubt is a claim for something other than money, which mostly adds nothing or a round sum. */
  readonly isProbable?: boolean;
}

const LABOUR =
  /劳动(?:争议|合同|关系)|人事争议|追索劳动报酬|工伤保险待遇|经济补偿金纠纷|社会保险纠纷|福利待遇纠纷/;
/** Each province sets these within a range, and many count a traffic accident among them. */
const LOCAL_SCALE =
  /离婚|婚姻|同居|[抚扶赡收]养|探望|(?:生命|健康|身体|姓名|名称|肖像|名誉|荣誉|隐私|人格)权|人身损害|交通事故|医疗损害|受害责任|个人信息/;
/** Such a claim has a value that the draft does not give. */
const UNVALUED =
  /解除|撤销|停止|道歉|消除影响|无效|确认|继续履行|过户|腾[退空]|搬[离出]|交付|返还[^元。；]*(?:房|车|地|物|设备)|分割|继承|美[元金]|港[币元]|欧元/;

/** The whole 受理费 of a case at first instance, before any halving. */
export const filingFeeOf = perDraft((draft): FilingFee | Refusal => {
  const { instance = "first", isAdministrative } = findProceedings(draft);
  if (instance !== "first" || isAdministrative || draft.kind === "criminal")
    return { refusal: l10n.t("The fee is worked out only for a civil case at first instance.") };
  const cause = causeOf(draft);
  if (LABOUR.test(cause))
    return { fee: LABOUR_FEE, working: `${writeYuan(LABOUR_FEE)} (诉讼费用交纳办法 13(4))`, runsOn: false };
  const { items, isComplete } = claimsOf(draft);
  const value = totalOf(items);
  const isValued = items.every(
    ({ words, amounts, lacksFigure }) =>
      !lacksFigure &&
      !UNVALUED.test(words) &&
      amounts.every(({ role, isRough }) => role !== "price" && !isRough),
  );
  const doubt = LOCAL_SCALE.test(cause)
    ? l10n.t(
        "In a case about the family or a person's own rights, the fee depends on the province (诉讼费用交纳办法 13(2)).",
      )
    : !isComplete || !isValued || value === 0
      ? l10n.t(
          "The value of the claims is not clear: there may be a counterclaim, an amendment, or a claim that is not for a sum of money.",
        )
      : undefined;
  if (doubt && value === 0) return { refusal: doubt };
  const runsOn = items.some(({ words, interest }) => interest.length > 0 || arithmetic.interest.test(words));
  return {
    ...propertyFee(value),
    value,
    runsOn,
    doubt,
    isProbable: isComplete && !LOCAL_SCALE.test(cause) && !items.some(({ lacksFigure }) => lacksFigure),
  };
});

/** The words that name the cause of action, and a few before them. */
export function causeOf(draft: Draft): string {
  return /.{0,24}?(?:纠纷|争议|一案)+/.exec(draft.plain.slice(openingOf(draft).history))?.[0] ?? "";
}

/** The article under which the fee is halved, if it is. */
export function halvingOf(draft: Draft): string | undefined {
  const { document, procedure } = findProceedings(draft);
  if (
    document?.kind === "settlement" ||
    (document?.kind === "ruling" && /准[许予][^。]*撤[诉回]|按撤诉处理/.test(draft.plain.text))
  )
    return "诉讼费用交纳办法第15条";
  return procedure?.kind === "summary" || procedure?.kind === "small-claims"
    ? "诉讼费用交纳办法第16条"
    : undefined;
}

const PRESERVED = /(?:冻结|查封|扣押|保全)[^。；费]*$/;

/** Each different amount that the draft gives for property that is preserved. */
export function preservedValues(draft: Draft): number[] {
  const preserved = amountsOf(draft).filter(({ at }) => PRESERVED.test(textBefore(draft.plain.text, at, 60)));
  return [...new Set(preserved.map(({ value }) => value))];
}
