import type { Draft, SectionKind } from "../../draft/draft";
import type { Layout, Line, LineStyle } from "../../draft/jurisdiction/layout";
import { sectionedLines } from "../../draft/sectioned-lines";
import { NUMERAL } from "../../draft/numerals";

/** Sizes 二号 and 一号. */
const [COURT, TITLE] = [22, 26];

const ATTACHMENT = /^[（(【]?附/;
/** A signer or the day. These are known by their words, as an appendix with no heading is taken to start at the last. */
const SIGNATURE = new RegExp(
  `^(?:(?:代理?|见习)?(?:审判[长员]|人民陪审员|法官助理|书记员|执行员|速录员)[^，。；《]{0,16}|.{4}年${NUMERAL}月${NUMERAL}日)$`,
);

/** The body is 三号仿宋. */
export const layout: Layout<Draft> = {
  font: "仿宋",
  points: 16,
  language: "zh-CN",
  margins: [37, 26, 35, 28],
  characters: 28,
  lines: 22,
  linesOf: (draft) => {
    const lines = sectionedLines(draft).map((line) => ({ ...line, words: line.text.replace(/\s/g, "") }));
    // Any kind of attachment ends the signatures, though only one of statutes has a section.
    const attachment = lines.findIndex(({ words, kind }) => kind === "signature" && ATTACHMENT.test(words));
    // The heading's section does not know every title, such as a 决定书's.
    const body = lines.findIndex(({ words }) => /[，。：]/.test(words));
    return withSignaturesKept(
      lines.map(({ text, words, kind }, index) => ({
        text: text.trim(),
        style: styleOf(
          words,
          attachment >= 0 && index >= attachment ? "appendix" : index < body ? "heading" : kind,
        ),
      })),
    );
  },
};

function styleOf(words: string, kind: SectionKind): LineStyle {
  if (kind === "heading" && /^[^，。]{0,30}(?:法院|共和国)$/.test(words))
    return { alignment: "center", font: "宋体", points: COURT };
  if (kind === "heading" && /^[^，。]{0,16}(?:判决|裁定|调解|决定)书$/.test(words))
    return { alignment: "center", font: "宋体", points: TITLE, isBold: true };
  const isCaseNumber = kind === "heading" && /^[（(〔].{0,40}号$/.test(words);
  if (words.startsWith("本件与原本")) return {};
  return isCaseNumber ||
    kind === "signature" ||
    (kind !== "heading" && kind !== "parties" && SIGNATURE.test(words))
    ? { alignment: "right", inset: 2 }
    : { indent: 2 };
}

/** The signatures share a page with each other and with the end of the text. */
function withSignaturesKept(lines: Line[]): Line[] {
  const last = lines.findLastIndex(({ style }) => style.alignment === "right");
  const textEnd = lines.findLastIndex(
    ({ text, style }, index) => index < last && text !== "" && style.indent,
  );
  return lines.map((line, index) =>
    textEnd >= 0 && textEnd <= index && index < last
      ? { ...line, style: { ...line.style, keepsWithNext: true } }
      : line,
  );
}
