import type { SectionKind } from "../../draft/draft";
import { type Layout, type LineStyle, sectionedLines } from "../../draft/layout";

/** Sizes 二号 and 一号. */
const [COURT, TITLE] = [22, 26];

/** The body is 三号仿宋. */
export const layout: Layout = {
  font: "仿宋",
  points: 16,
  language: "zh-CN",
  margins: [37, 26, 35, 28],
  characters: 28,
  lines: 22,
  linesOf: (draft) =>
    sectionedLines(draft).map(({ text, kind }) => ({
      text: text.trim(),
      style: styleOf(text.replace(/\s/g, ""), kind),
    })),
};

function styleOf(words: string, kind: SectionKind): LineStyle {
  if (kind === "heading" && /^[^，。]{0,30}(?:法院|共和国)$/.test(words))
    return { alignment: "center", font: "宋体", points: COURT };
  if (kind === "heading" && /^[^，。]{0,16}(?:判决|裁定)书$/.test(words))
    return { alignment: "center", font: "宋体", points: TITLE, isBold: true };
  const isCaseNumber = kind === "heading" && /^[（(〔].{0,40}号$/.test(words);
  if (words.startsWith("本件与原本")) return {};
  return isCaseNumber || (kind === "signature" && !words.startsWith("附"))
    ? { alignment: "right", inset: 2 }
    : { indent: 2 };
}
