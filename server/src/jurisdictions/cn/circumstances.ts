import { type Draft, matchesIn, perDraft, sectionsOf } from "../../draft/draft";
import type { Circumstance } from "../../draft/orders";
import { moved, sentencesIn, type Span } from "../../draft/span";
import { sentencesOf } from "./sentences";
import { CRIMINAL_LAW } from "./titles";

/** The first article is the one to cite; any of the others will do in its place. */
const CIRCUMSTANCES: readonly (readonly [name: string, articles: readonly string[], found: RegExp])[] = [
  ["自首", ["67"], /(?:[系是属]|构成|具有|[视认]定?为|以)自首|自首情节/],
  ["坦白", ["67"], /(?:[系是属]|构成|具有)坦白|坦白情节|如实供[述认]/],
  ["立功", ["68"], /(?:[系是属有]|构成)(?:重大|一般)?立功|立功(?:表现|情节)/],
  ["累犯", ["65", "66"], /(?:[系是属]|构成)累犯|累犯情节/],
  ["毒品再犯", ["356"], /毒品(?:犯罪的?)?再犯/],
  ["未遂", ["23"], /(?:[系是属]|构成)(?:犯罪)?未遂|未遂情节/],
  ["犯罪中止", ["24"], /(?:[系是属]|构成)犯罪中止/],
  ["犯罪预备", ["22"], /(?:[系是属]|构成)犯罪预备/],
  ["共同犯罪", ["25"], /共同(?:故意)?犯罪/],
  ["主犯", ["26"], /[系是属为]本?案?主犯/],
  ["首要分子", ["26"], /[系是属为]犯罪集团的?首要分子/],
  ["从犯", ["27", "28"], /[系是属为]本?案?从犯/],
  ["未成年", ["17"], /(?:犯罪|作案)时[^，。]{0,10}[未不]满(?:十八|18)周岁|[系是属]未成年人?犯罪/],
  ["限定责任能力", ["18"], /(?:限[定制]|部分)刑事责任能力/],
  ["单位犯罪", ["30", "31"], /[系是属]单位犯罪|被告单位/],
  ["数罪并罚", ["69", "70", "71", "77"], /数罪并罚|[予行应]以?并罚/],
  ["缓刑", ["72"], /(?<!撤销其?)(?:宣告|适用)缓刑/],
  ["免予刑事处罚", ["37"], /免[予于]刑事处罚/],
  ["追缴", ["64"], /予以(?:追缴|没收)|责令[^，。]{0,12}退赔|继续追缴/],
  ["赔偿", ["36"], /附带民事诉讼原告人/],
];
/** Courts differ on whether to cite the others. 坦白 needs its article only where it lightens the sentence by law. */
const MUST_BE_CITED = ["自首", "坦白", "立功", "累犯", "未遂", "从犯"];
/** These, and 缓刑, show for certain only in the orders. */
const ORDERED: Readonly<Record<string, RegExp>> = {
  数罪并罚: /决定(?:合并)?执行/g,
  追缴: /予以(?:追缴|没收)|依法(?:追缴|没收)|继续追缴|责令[^，。]{0,20}退赔/g,
};
export const SIGNS: Readonly<Record<string, RegExp>> = {
  [`${CRIMINAL_LAW}#23`]: /未遂|未得逞/,
  [`${CRIMINAL_LAW}#27`]: /从犯|次要|辅助/,
  [`${CRIMINAL_LAW}#65`]: /累犯/,
  [`${CRIMINAL_LAW}#67`]: /自首|坦白|如实|供认|认罪/,
  [`${CRIMINAL_LAW}#68`]: /立功/,
  [`${CRIMINAL_LAW}#69`]: /并罚|决定执行|合并执行/,
  [`${CRIMINAL_LAW}#72`]: /缓刑/,
};
/** A sentence that reports a party's view, or turns one down, finds nothing for certain. */
const NOT_THE_COURTS =
  /辩|上诉[理称提]|意见|建议|请求|不予?(?:采|支持)|不能成立|原[判审]|一审|抗诉|是否|关于/;
const DENIED = /(?:不|未能?|没有|并非|无|拒不|难以|不宜|不应|不能)[^，。；]{0,8}$/;
const EARLIER_CASE = /曾|前科|前罪|同案/;
const CHARGES =
  /(?<![不未])构成了?((?:[^，。；：]{2,40}?罪(?!所得|活动|分子|工具|集团)(?:（[^（）]{1,6}）)?[、和及与]?){1,6})/g;
const CHARGE = /[^、和及与（）].{1,39}?罪(?!所得|活动|分子|工具|集团)/g;

interface Mention extends Span {
  readonly name: string;
  readonly sentence: string;
  readonly isRefused: boolean;
  readonly isFirm: boolean;
}

interface Findings {
  readonly mentions: readonly Mention[];
  readonly charges: readonly (Span & { readonly charge: string })[];
}

/** By sentence, for the draft that was read last. An edit leaves nearly all of them alone. */
let lastFindings = new Map<string, Findings>();

const findingsOf = perDraft((draft): Findings => {
  const [known, mentions, charges] = [
    new Map<string, Findings>(),
    [] as Mention[],
    [] as Findings["charges"][number][],
  ];
  for (const section of sectionsOf(draft, "reasoning")) {
    const [text, offset] = [draft.plain.slice(section), draft.plain.fromSource(section.start)];
    for (const { start, end } of sentencesIn(text)) {
      const sentence = text.slice(start, end);
      const own = lastFindings.get(sentence) ?? findingsIn(sentence);
      const inSource = <Item extends Span>(item: Item): Item => ({
        ...item,
        ...draft.plain.spanToSource(moved(item, offset + start)),
      });
      known.set(sentence, own);
      for (const mention of own.mentions) mentions.push(inSource({ ...mention, sentence }));
      for (const charge of own.charges) charges.push(inSource(charge));
    }
  }
  lastFindings = known;
  return { mentions, charges };
});

/** Offsets are into the sentence. */
function findingsIn(sentence: string): Findings {
  const mentions = CIRCUMSTANCES.flatMap(([name, , found]) => {
    const match = found.exec(sentence);
    if (!match) return [];
    return {
      name,
      start: match.index,
      end: match.index + match[0].length,
      // Filled in for each draft, because a slice of a string keeps the whole of an old draft in memory.
      sentence: "",
      isRefused:
        DENIED.test(sentence.slice(0, match.index)) || /不予?(?:采|支持|认定)|不能成立|不符/.test(sentence),
      isFirm: !NOT_THE_COURTS.test(sentence) && (name === "累犯" || !EARLIER_CASE.test(sentence)),
    };
  });
  const lists = /不予?采|不能成立/.test(sentence) ? [] : [...sentence.matchAll(CHARGES)];
  const charges = lists.flatMap(({ 0: whole, 1: list, index }) =>
    [...list!.matchAll(CHARGE)].map(({ 0: charge, index: within }) => {
      const start = index + whole.length - list!.length + within;
      return { charge, start, end: start + charge.length };
    }),
  );
  return { mentions, charges };
}

export const findCircumstances = perDraft((draft): Circumstance[] =>
  CIRCUMSTANCES.flatMap(([name, articles]) => {
    const mentions = findingsOf(draft).mentions.filter((mention) => mention.name === name);
    const accepted = mentions.filter(({ isRefused }) => !isRefused);
    const [ordered] =
      name === "缓刑"
        ? sentencesOf(draft).flatMap(({ probation }) => probation ?? [])
        : name in ORDERED
          ? matchesIn(draft, ORDERED[name]!, "orders")
          : [];
    const firm = accepted.find(({ isFirm }) => isFirm);
    const place = ordered ?? firm ?? accepted[0];
    if (!place) return [];
    const sentence = (firm ?? accepted[0])?.sentence ?? "";
    const isByLaw = name !== "坦白" || (/从轻|减轻/.test(sentence) && !/酌|虽/.test(sentence));
    // A finding that is refused anywhere is in doubt everywhere.
    const isUndisputed = mentions.length === accepted.length && !/虽|但/.test(sentence);
    const provisions = articles.map((article) => ({ law: CRIMINAL_LAW, article }));
    return {
      name,
      provisions: provisions.slice(0, 1),
      alternatives: provisions.slice(1),
      isFirm: firm !== undefined,
      mustBeCited:
        ordered !== undefined ||
        (firm !== undefined && MUST_BE_CITED.includes(name) && isByLaw && isUndisputed),
      sentence,
      start: place.start,
      end: place.end,
      firstEnd: (accepted[0] ?? place).end,
    };
  }),
);

export function findCharges(draft: Draft): (Span & { charge: string })[] {
  return [...findingsOf(draft).charges];
}
