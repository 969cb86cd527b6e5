import { type Draft, type Match, matchesIn, matchesWithin, perDraft, sectionsOf } from "../../../draft/draft";
import type { NameGrammar } from "../../../draft/jurisdiction/litigation";
import { countIn, mentionsOf, namesOf } from "../../../draft/mentions";
import type { Party } from "../../../draft/orders";
import { isSubsequence, overlapsAny, sentenceAround, type Span } from "../../../draft/span";
import { findParties, openingOf } from "../parties";
import { findProceedings } from "../proceedings";
import { ANY_SURNAME, hasCommonSurname, isBounded, isFullName, nameAt } from "./name-forms";
import { roles } from "./roles";

const ANONYMISED = /[某×xXＸ*＊○]|^[甲乙丙丁戊己庚辛]$/;
/** What a party does. Elsewhere, the words between a role and a company's name may be any: 原告委托某公司. */
const ACTS =
  "[辩诉]称|主张|未作答辩|向本院提出|经[^，。]{0,8}传唤|到[庭案]|如实供述|自愿认罪|系[主从累]犯|符合缓刑|应当?(?:向|支付|承担|赔偿|[偿返]还)|未按[期约]|构成违约";
const PARTY_ACTS = new RegExp(`^(?:${ACTS}|（以下简称[^）]{2,20}）与|与被告)`);
const ROLE = /(?<!同案|另案)(被告单位|被告人?|(?<!诉讼)原告|被?上诉人|被?申请人)(?:（[^（）]{1,16}）)?/g;
/** Outside the orders, only a likely name is looked at. */
const ROLE_AND_NAME = new RegExp(`${ROLE.source}(?=[${ANY_SURNAME}]|[^，。；]{2,24}有限)`, "g");
/** Where an order names a party with no role. */
const PLACE =
  /(?:如下：|[一二三四五六七八九十]、|由|驳回|(?<![偿返归退]还|支付)向|支付(?!人)|偿还|赔偿(?![金时])|[返归退]还|给付(?!金钱))(?=\p{sc=Han})/gu;
/** The full stop before the subject of a party's statement. */
const SPEAKER = /。(?=[^，。；：]{2,24}?(?:辩称|未作答辩|向本院提出诉讼请求))/g;
/** The mark before someone whom the reasons treat as a party. */
const SUBJECT = new RegExp(`[。，；](?=(?:[${ANY_SURNAME}][^，。；]{2}|[^，。；]{2,4}公司)(?:${ACTS}))`, "g");
const REPRESENTATIVE = /(?<=(?:代[表理]人|负责人|辩护人)：?)\p{sc=Han}{3}(?=[，。（])/gu;
const CHILD = new RegExp(
  `(?<=(?:婚生|生育?一?|[长次])(?:[子女]|儿子|女儿|[男女]孩)，?(?:取名)?)[${ANY_SURNAME}]\\p{sc=Han}{2}(?=[，。、（由随])`,
  "gu",
);
const OUTSIDER = /另案|已判|在逃|同案|追加|撤回对|案外人|已?死亡|变更|更名/;
/** Each costs a search of the draft. */
const MOST_CANDIDATES = 200;
const MOST_SLIPS = 2;

export const names: NameGrammar<Draft> = {
  anonymised: ANONYMISED,
  notInName:
    /[某的在于因犯系与和及对以从将向到为有是被已未等所之不无称辩告人该由给据即其一二三四五六七八九十甲乙丙丁戊]/,
  inessential: /[省市县第支]/,
  introduction:
    /(?:案外人?|证人|被害人|受害人|死者|代[理表]人|负责人|[父母兄弟姐妹妻夫子女哥]|[父母]亲|员工|（原|原名称?|[名更]为|[系叫称成])[：“]?$/,
  isSurname: hasCommonSurname,
  findOthers,
  findStrangers,
};

function findOthers(draft: Draft): ReturnType<NonNullable<NameGrammar<Draft>["findOthers"]>> {
  const { list, history } = openingOf(draft);
  const orders = ordersOf(draft);
  const named = (pattern: RegExp, span: Span, recursIn: Span): ReturnType<typeof findOthers> =>
    matchesWithin(draft, pattern, span).map(({ start, end, groups: [name] }) => ({
      start,
      end,
      name,
      recursIn,
    }));
  return [
    ...named(REPRESENTATIVE, list, history),
    ...(draft.kind === "civil" ? named(CHILD, { start: 0, end: orders.start }, orders) : []),
  ];
}

function findStrangers(draft: Draft): ReturnType<NameGrammar<Draft>["findStrangers"]> {
  const parties = findParties(draft);
  return placesOfNames(draft).flatMap((lead) => {
    const role = lead.groups[1];
    const at = lead.at + lead.groups[0].length;
    const isInOrders = lead.start >= ordersOf(draft).start;
    const name = nameAt(draft, at, role !== undefined && (isInOrders || lead.start < captionOf(draft).end));
    if (!name || (!role && !isBounded(draft, at, name)) || parties.some((party) => mayStandFor(name, party)))
      return [];
    const span = draft.plain.spanToSource({ start: at, end: at + name.length });
    const isStranger = isInOrders ? isNewInOrders(draft, lead, name) : isLeftOver(draft, lead, name);
    return isStranger && !overlapsAny(mentionsOf(draft), span) ? { ...span, name, role } : [];
  });
}

/** With 判决如下, which an order may follow directly. They are empty, and at the end, if there are none yet. */
function ordersOf(draft: Draft): Span {
  return sectionsOf(draft, "orders")[0] ?? { start: draft.text.length, end: draft.text.length };
}

/** The words that name the case by its parties: 原告甲与被告乙…一案. */
const captionOf = perDraft((draft): Span => {
  const { history } = openingOf(draft);
  const [end] = matchesWithin(draft, /一案|犯[^，。]{2,20}罪|。/g, history);
  return { start: history.start, end: end && end.groups[0] !== "。" ? end.end : history.start };
});

/** The words after which a party's name is due, and does not come. Those of the orders are first. */
function placesOfNames(draft: Draft): Match[] {
  const orders = ordersOf(draft);
  const caption = captionOf(draft);
  const body = { start: caption.end, end: Math.max(caption.end, orders.start) };
  const isTrial = findProceedings(draft).instance === "first";
  return (
    [
      ...matchesWithin(draft, ROLE, orders),
      ...(draft.kind === "civil" ? matchesWithin(draft, PLACE, orders) : []),
      ...matchesWithin(draft, ROLE, caption),
      ...matchesWithin(draft, ROLE_AND_NAME, body),
      ...(isTrial ? [...matchesWithin(draft, SPEAKER, body), ...matchesIn(draft, SUBJECT, "reasoning")] : []),
    ]
      // The 人 of 被告人民保险 is the name's.
      .filter(
        ({ at, end, groups }) =>
          !overlapsAny(mentionsOf(draft), {
            start: end - 1,
            end: draft.plain.toSource(at + groups[0].length) + 1,
          }),
      )
      .slice(0, MOST_CANDIDATES)
  );
}

/** A company is shortened without notice, and published judgments hide a name in one place and not in another. */
function mayStandFor(written: string, party: Party): boolean {
  return namesOf(party).some((name) =>
    written.length <= 4 && name.length <= 4 && !written.endsWith("公司")
      ? name.startsWith(written) ||
        written.startsWith(name) ||
        (name[0] === written[0] && (ANONYMISED.test(name) || ANONYMISED.test(written)))
      : written.includes(name) ||
        name.includes(written) ||
        (written.length > 3 && isShortened(written, name)),
  );
}

function isShortened(written: string, name: string): boolean {
  const own = written.replace(/(?:有限|责任|股份|保险|财[险保产]|[人太]保|[总分支]?公司)/g, "");
  return (
    isSubsequence(own, name) ||
    (!written.includes("有限") &&
      own.split("").filter((character) => name.includes(character)).length > own.length / 2)
  );
}

/** A verb before a company's name reads as a part of it: 查封某公司. */
function endsWithKnownName(name: string, told: string): boolean {
  return name.length > 9 && [1, 2, 3, 4].some((lead) => told.includes(name.slice(lead)));
}

/** An order may well name a witness's or a victim's account, but not give that person a party's role. */
function isNewInOrders(draft: Draft, { groups: [lead, role] }: Match, name: string): boolean {
  const { plain } = draft;
  const { list, history } = openingOf(draft);
  const told = plain.slice({ start: 0, end: ordersOf(draft).start });
  if (!told.includes(name)) return role !== undefined || !endsWithKnownName(name, told);
  // The list has an entry that we could not read, or lacks one.
  const isListed =
    plain.slice(list).includes(lead + name) ||
    plain.slice(list).includes(`${lead}：${name}`) ||
    plain.slice(history).includes(lead + name);
  return role !== undefined && !isListed && countIn(draft, lead + name) <= MOST_SLIPS;
}

/** Outside the orders, a stranger is one who is named only with a role, and only once or twice. */
function isLeftOver(draft: Draft, { at, start, groups: [lead, role] }: Match, name: string): boolean {
  const uses = countIn(draft, name);
  if (
    endsWithKnownName(name, draft.plain.text.slice(0, at)) ||
    uses > MOST_SLIPS ||
    uses > countIn(draft, lead + name)
  )
    return false;
  // An appeal tells of those who were parties only below.
  if (role && !findParties(draft).some((party) => party.role === role)) return false;
  const { before, after } = sentenceAround(draft.plain.text, {
    start: at,
    end: at + lead.length + name.length,
  });
  const isPerson =
    isFullName(draft, at + lead.length) ||
    (name.length <= 3 && name.includes("某") && hasCommonSurname(name));
  const isInCaption = start < captionOf(draft).end && (name.length <= 3 || name.includes("有限"));
  if (!(role && (isPerson || isInCaption)) && !PARTY_ACTS.test(after)) return false;
  return !roles.otherCase.test(before + after) && !OUTSIDER.test(before + after);
}
