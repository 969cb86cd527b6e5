// The notices that close a decision, and whether the law gives it an appeal.
import { type Draft, type Match, matchesIn, perDraft, sectionText } from "../../../../draft/draft";
import { findProceedings } from "../../proceedings";

const APPEAL = /(?:如果?|若)?(?:当事人)?(?:如?不服本?|对本)(?:判决|裁定)[^。]{0,160}?上诉[^。]*/g;
const FINAL = /本(?:判决|裁定)书?[为系即是]{1,2}终审(?:判决|裁定)?|(?:实行)?一审终审/g;
const APPEALABLE_RULING =
  /^[^。]{0,80}(?:不予受理|不予立案|驳回[^。]{0,60}(?:起诉|管辖权?[^。]{0,8}异议))|异议成立/;
const UNAPPEALABLE_RULING =
  /^[^。]{0,80}(?:准[许予][^。]{0,80}撤(?:诉|回)|按[^。]{0,60}撤(?:诉|回起诉)处理|冻结|查封|扣押|中止(?:诉讼|审理)|转为普通程序)/;

export const appealNoticeOf = perDraft((draft): Match | undefined =>
  matchesIn(draft, APPEAL, "orders").at(-1),
);

export const finalityNoticeOf = perDraft((draft): Match | undefined =>
  matchesIn(draft, FINAL, "orders").at(-1),
);

/** Absent where the draft does not show which it is. */
export function appealRightOf(
  draft: Draft,
): { readonly isAppealable: boolean; readonly authority: string } | undefined {
  const { document, instance, procedure, court, isAdministrative } = findProceedings(draft);
  const isCriminal = draft.kind === "criminal";
  if (!document || document.kind === "settlement" || court?.name.startsWith("最高")) return undefined;
  if (instance === "appeal")
    return {
      isAppealable: false,
      authority: isCriminal
        ? "刑事诉讼法第244条"
        : isAdministrative
          ? "行政诉讼法第7条"
          : "民事诉讼法第182条",
    };
  if (procedure?.kind === "special") return { isAppealable: false, authority: "民事诉讼法第185条" };
  if (instance !== "first") return undefined;
  if (procedure?.kind === "small-claims") return { isAppealable: false, authority: "民事诉讼法第165条" };
  // The history may leave a small claim to be known by its legal basis.
  if (
    !isCriminal &&
    !procedure?.kind.match(/ordinary/) &&
    /小额(?:诉讼|程序|速裁)|第一百六十[二五]条|特别程序|婚姻无效/.test(
      sectionText(draft, "parties", "reasoning", "basis", "orders"),
    )
  )
    return undefined;
  if (document.kind === "judgment")
    return {
      isAppealable: true,
      authority: isCriminal
        ? "刑事诉讼法第227条"
        : isAdministrative
          ? "行政诉讼法第85条"
          : "民事诉讼法第171条",
    };
  if (isCriminal || isAdministrative) return undefined;
  const orders = sectionText(draft, "orders");
  const isAppealable = APPEALABLE_RULING.test(orders);
  return isAppealable || UNAPPEALABLE_RULING.test(orders)
    ? { isAppealable, authority: "民事诉讼法第157条" }
    : undefined;
}
