import { type Draft, perDraft, sectionsOf } from "../../../draft/draft";
import { mentionsWithin } from "../../../draft/mentions";
import {
  type CivilOrder,
  groupIn,
  type OrderKind,
  type Passage,
  passageAt,
  type Relief,
  reliefAt,
} from "../../../draft/money";
import { ROLE } from "../parties";
import { itemsIn } from "./items";

/** The words that introduce the terms of a settlement. */
export const AGREED = "达成(?:如下|以下)(?:调解)?协议|协议(?:内容)?如下(?=：)";
const OPENING = new RegExp(`(?:(?:判决|裁定)如下|${AGREED})[：，；]?`, "y");
/** No real orders are longer, and no order needs more words to show its kind. The limits keep the reading linear. */
const LONGEST_ORDERS = 20_000;
const LONGEST_ORDER = 400;
export const COSTS_OPENING =
  "(?:本案|[一二原再]审|[本反]诉|上诉|案件|的|减半收取|财产|诉讼|司法|应收|其他){0,6}(?:受理|诉讼|反诉|保全(?:申请)?|申请|公告|鉴定|评估|邮寄)费";
/** What follows the last order. */
const NOTICES = new RegExp(
  `(?<=[。；）]|请求)${COSTS_OPENING}|(?:如果?|若)[^。；]{0,80}?未能?(?:按|在)照?本?[^。；，]{0,8}[指确规]定的?期|(?<=期间的?债务利息。)|如不服|本(?:判决|裁定)[为系即是]终审|上述协议|(?<=。)(?:代理)?审判[长员]`,
);
const SEPARATOR = /(?<=。)(?![^（）]{0,200}）)|(?<=；)(?=驳回)/g;
const PAYS = "支付|给付|偿还|归还|返还|退还|赔偿|赔付|偿付|清偿|补偿|付给|付清|补发|退赔|理赔|补足|交纳|缴纳";
const ACTS =
  "停止|交付|腾退|腾空|搬[离出迁]|办理|协助|排除|恢复|拆除|刊登|赔礼|消除|销毁|出具|继续履行|补缴|删除|修复";
const KINDS: readonly (readonly [OrderKind, RegExp])[] = [
  ["review", /^(?:维持|撤销[^。；]{0,80}(?:判决|裁定)|驳回上诉|(?:本案)?发回|指令)/],
  ["dismissal", /^(?:依法)?驳回|^不准予?|^[^，。]{0,30}(?:请求|起诉)，?不予(?:支持|受理)/],
  ["costs", new RegExp(`^${COSTS_OPENING}`)],
  ["declaration", /^(?:确认|解除|撤销|准[予许]|宣告)|^[^，。]{0,40}(?:无需|无须|不予|不需)(?:向|支付)/],
  [
    "liability",
    /^[^。；]*对[^。；]*[承负]担?[^。；，]{0,10}责任|^[^元]*承担(?:连带|补充|共同)[^。；，]{0,6}责任/,
  ],
  ["payment", new RegExp(`(?:${PAYS})[^。]*(?:元|利息|违约金)|元[^。]*(?:${PAYS})`)],
  ["performance", new RegExp(`${ACTS}|返还|退还|归还`)],
];
const WITHIN = "[\\d一二三四五六七八九十两]{1,3}个?(?:工作)?[日天月年]之?[内起]";
const DEADLINE = new RegExp(
  `(?<deadline>[于在自限]{0,2}(?:本案?)?(?:判决|裁定|调解)书?(?:发生法律效力|生效|送达)(?:[^，。；]{0,6}?${WITHIN}|之?[日后时]起?(?:立即)?)|[于在]\\d{4}年\\d+月(?:\\d+日|底)[之以]?前|立即)`,
  "d",
);
const NO_NAME = `(?![于在自应对向将]|须(?=[于在向]|${PAYS})|立即|共同|连带|一次性|继续|本判决|判决|${PAYS}|${ACTS}|欠|承担)`;
const UNKNOWN_NAME = `(?:[^，。；：（\\d]|（[^（）]{1,8}）)`;

/** All that follows 判决如下, or the words that introduce a settlement. */
export const operativePart = perDraft((draft): Passage | undefined => {
  const { plain } = draft;
  const [section] = sectionsOf(draft, "orders");
  if (!section) return undefined;
  OPENING.lastIndex = plain.fromSource(section.start);
  if (!OPENING.test(plain.text)) return undefined;
  const end = Math.min(plain.fromSource(section.end), OPENING.lastIndex + LONGEST_ORDERS);
  return passageAt(draft, OPENING.lastIndex, end);
});

export function findOrders(draft: Draft): CivilOrder[] {
  const part = operativePart(draft);
  return part ? ordersIn(draft, part) : [];
}

export function ordersIn(draft: Draft, part: Passage): CivilOrder[] {
  const [orders = ""] = part.words.split(/如不服|(?<=。)(?:代理)?审判[长员]/, 1);
  const items = itemsIn(draft, passageAt(draft, part.at, part.at + orders.length), SEPARATOR);
  const found: CivilOrder[] = [];
  for (const { passage, number } of items) {
    // The mark of a sentence's end lets a notice be seen at the very start.
    const notice = `${number ? "" : "。"}${passage.words}`.search(NOTICES) - (number ? 0 : 1);
    const own = notice > 0 ? passageAt(draft, passage.at, passage.at + notice) : passage;
    if (notice !== 0) found.push(orderOf(draft, reliefAt(draft, own, number)));
    if (notice >= 0 && !number) break;
  }
  return found;
}

const OBLIGOR = new RegExp(
  `^(?:变更[^。]*?为：?“?)?(?:[于在自限]{0,2}(?:本案?)?(?:判决|裁定)[^，。]{0,20}?(?:内|起(?![^，。]{1,6}内))，?)?(?:由|限令?|责令)?(?<obligor>(?:${ROLE}(?:（[^（）]{1,12}）)?[^，。；：（])?(?:${NO_NAME}${UNKNOWN_NAME}){0,80})`,
  "d",
);
const TOWARDS = new RegExp(
  `向(?<obligee>${UNKNOWN_NAME}{2,60}?)(?:一次性|连带|共同)?(?:${PAYS}|${ACTS})`,
  "d",
);
const AFTER_VERB = new RegExp(`(?:${PAYS}|交付)给?(?:[所尚拖]?欠)?|给`, "g");
const LEADING_ROLE = new RegExp(`^[二两三各]?${ROLE}(?:（[^（）]{1,12}）)?`);
const DISMISSED =
  /驳回(?<obligee>[^，。；]{2,80}?)的?(?:其[他它余]|全部|本诉|反诉|诉讼请求|起诉|要求|对|关于)/d;

function orderOf(draft: Draft, relief: Relief): CivilOrder {
  const words = relief.words.slice(0, LONGEST_ORDER);
  const kind = KINDS.find(([, pattern]) => pattern.test(words))?.[0] ?? "other";
  const group = (pattern: RegExp, name: string): Passage | undefined =>
    groupIn(draft, relief, pattern.exec(words), name);
  if (kind === "dismissal")
    return {
      ...relief,
      kind,
      obligee: group(DISMISSED, "obligee"),
      dismissesRest: /其[他它余]|超[出过]/.test(words),
    };
  const order = {
    ...relief,
    kind,
    deadline: groupIn(draft, relief, DEADLINE.exec(relief.words), "deadline"),
    dismissesRest: false,
  };
  if (kind !== "payment" && kind !== "performance" && kind !== "liability") return order;
  const obligee =
    kind === "liability" ? undefined : (group(TOWARDS, "obligee") ?? recipientIn(draft, relief));
  return { ...order, obligor: group(OBLIGOR, "obligor"), obligee };
}

/** After the verb nothing marks where a name ends, so only a party's is taken with the role. */
function recipientIn(draft: Draft, order: Passage): Passage | undefined {
  const { at, words } = order;
  const names = new Map(mentionsWithin(draft, order).map((mention) => [mention.at - at, mention.name]));
  for (const verb of words.matchAll(AFTER_VERB)) {
    const from = verb.index + verb[0].length;
    let to = from + (LEADING_ROLE.exec(words.slice(from, from + 30))?.[0].length ?? 0);
    for (let joint = 0; ; joint = 1) {
      const name = (!joint || words[to] === "、") && names.get(to + joint);
      if (!name) break;
      to += joint + name.length;
    }
    if (to > from) return passageAt(draft, at + from, at + to);
  }
  return undefined;
}
