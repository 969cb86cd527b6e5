import { type Draft, type Match, matchesIn, perDraft } from "../../../draft/draft";
import type { OutcomeGrammar } from "../../../draft/jurisdiction/litigation";
import { mentionsWithin } from "../../../draft/mentions";
import type { Side } from "../../../draft/orders";
import { spanOf } from "../../../draft/rule";
import type { Span } from "../../../draft/span";

const REFUSAL = /(?:不予?|不能|难以|无法|未予|不应予?)(?:全部|全额|得到)?(?:支持|保护)|[应予]以?驳回/;
const DEFENCE = /辩|被告[^，。]{0,12}(?:主张|提出|认为|要求|请求|所?称|意见|申请)|异议|申请鉴定|[要请]求驳回/;
const CLAIM = /(?<!驳回)原告[^，被]{0,20}(?:主张|请求|要求|诉请)/;
const ARGUES = /^[^，。]{0,6}(?:主张|提出|认为|要求|请求|所?称|关于|以|申请)/;
const ASKS = /^(?:反诉)?(?:请求|要求)[^，。]{0,20}(?:支付|赔偿|[返退]还)/;
/** A statute's words are given as a general rule. */
const LAW = /《[^》]*》[^。]*规定|人民法院(?:应|不)予/;
const RETURNS = /[退返交]还|退[回给货]|使用费|占用费|折[旧价]/;
const RETURNS_MONEY = /^[^，（将]*[\d十百千万]元/;
/** A contract is undone, or an insurer pays what the defendant had advanced. */
const UNDOING = /解除|终止|无效|撤销|垫付|保险|获得/;
const GRANT =
  /(?:予以?|应予?|本院|依法)支持|应当?(?:依[法约]|向[^，]{2,20}|对[^，]{2,20})?(?:支付|偿还|返还|赔偿|给付|承担)|应予解除|应[予当]?准[予许]离婚/;
/** What a party says is owed, unless the court goes on to uphold it. */
const REPORTED = /辩|^(?!.*支持).*(?:主张|要求|请求|为由|原告[^，]{0,6}以)/;
const DOUBT = /[不无未][予应能需须再]|难以|酌|调整|扣[除减]|抵[扣销]|已[经支付]|放弃|撤回|另[案行]|过高|为限/;

export const outcome: OutcomeGrammar<Draft> = {
  claimant: /原告|(?<!被)上诉人/,
  respondent: /被告|被上诉人/,
  upholds: /^驳回上诉，维持原判/,
  appeals: /^(?:的上诉(?:请求|理由)|上诉(?:请求：|称))/,
  owes: /(?<=^|[，；：])((?:(?![不未无已由向对的]|要求|主张|请求|认为)[^，；：]){2,24}?)(?:应当?|同意|自愿)(?:向[^，；]{2,24}?)?(?:[支给]付|[偿返退归]还|[赔补]偿)[^，；\d]{0,30}$/,
  recourse: { before: /有权向(?:[原被]告)?$/, after: /^(?:进行)?追偿/ },
  custody: {
    order: /(?<=[由随])[^，。；]{2,12}?(?=(?:直接|负责)?(?:抚养|抚育|共同生活))/g,
    reasons:
      /(?<=[由随])[^，。；]{2,12}?(?=(?:直接|继续|负责)*(?:抚养|抚育|(?:共同)?生活)(?:[较更]?为(?:宜|适宜|妥当)|更?有利于|更[为加]?有利))/g,
  },
  closing: /如不服|为终审/,
  // An employer may sue against an award. Families, partners and the parties to an undone contract settle both ways.
  runsBothWays:
    /反(?:诉|申请|请求)|[均亦也]不服|被告[^。]{0,40}(?:申请|提起)[^。]{0,6}仲裁|劳动[^，。]{0,8}仲裁[^]*原告[^，。]{0,30}(?:无需|不予?|无须)(?:向[^，。]{0,10})?支付|^[^。]*原告：?[^，。]*(?:公司|厂|店|院|中心|学校|幼儿园|[银商]行|事务所|合作社|经营部)[^]*(?:劳动[^，。]{0,8}仲裁|(?:劳动|人事)争议|(?:劳动合同|劳动报酬|保险待遇|经济补偿金)纠纷)|(?:离婚|继承|析产|分割|合伙|同居|抚养|互易)[^，。]{0,8}纠纷/,
  isRestitution,
  allCosts:
    /(?<=(?<!一审案?件?)受理费[^。]{0,80}?)[均全]?部?由[^，。；\d各]{2,50}?[负承]担(?<!担[^。]{3,80})(?=。|（)/g,
  settlesCosts:
    /(?:受理[费\d]|诉讼费|上诉费)(?:[^。]{0,20}?[\d十百千万某×xX]元|[^。]{0,200}(?:[负承分]担|退))|免[交收予]|不收/,
  refuses: /驳回|不予?支持|不准/,
  reduces: /酌|调整|过高|为限|部分支持|合理(?:部分|损失)|超[出过]|为准|扣[除减]/,
  findRefusals,
  findGrants,
  remedies: [
    { reasons: /(连带(?:清偿|保证|赔偿|还款)?责任)/, orders: /连带|共同|保险/ },
    {
      reasons: /(?:请求|要求|诉请|主张)[^，]{0,12}(解除[^，。]{0,20}合同)|应予(解除)/,
      orders: /解除|终止/,
    },
    {
      reasons: /(抚养费)/,
      orders: /抚养费|抚育费|生活费/,
      claims: /每月[^。；]{0,12}抚养费|抚养费[^。；]{0,12}月/,
    },
    { reasons: /(准[予许]离婚)/, orders: /(?<!不)准[予许][^。；]*离婚|解除[^。；]*婚姻/, claims: /离婚/ },
    { reasons: /(优先受偿)/, orders: /优先/ },
    {
      reasons: /(?:支付|主张|要求|请求)[^，]{0,20}?((?:逾期)?利息)/,
      orders: /利[息率]|本息|占用|损失|违约金/,
    },
  ],
  authorities: { claims: "民事诉讼法第155条、第211条", costs: "民事诉讼法第155条" },
};

function isRestitution(order: string, allOrders: string): boolean {
  // A list of the plaintiff's losses is no order against it.
  if (/^原告[^，。：]{2,12}的[^，。：]{0,8}损失/.test(order)) return true;
  // Goods go back against their price.
  if (/(?:收到|^[^，]*将)[^，。]*[退返]还/.test(order) && !/[退返]还[^，。]*元/.test(order)) return true;
  return (
    RETURNS.test(order) &&
    (UNDOING.test(allOrders) || (!RETURNS_MONEY.test(order) && /[\d十百千万]元/.test(allOrders)))
  );
}

const sentencesOf = perDraft((draft): Match[] => matchesIn(draft, /[^。；]+[。；]?/g, "reasoning"));

function findRefusals(draft: Draft): Span[] {
  const sentences = sentencesOf(draft);
  return sentences
    .filter((sentence, index) => {
      if (!REFUSAL.test(sentence.groups[0]) || LAW.test(sentence.groups[0])) return false;
      if (isCounterclaimed(draft, sentence)) return true;
      if (CLAIM.test(sentence.groups[0]) && !/辩|被告(?:主张|认为|提出)/.test(sentence.groups[0]))
        return true;
      // 对此本院不予支持 refuses what the sentence before has told.
      const told = { ...sentence, start: (sentences[index - 1] ?? sentence).start };
      return (
        !isDefence(draft, sentence) &&
        (/超[出过]的?部分/.test(sentence.groups[0]) || isClaimed(draft, sentence) || !isDefence(draft, told))
      );
    })
    .map(spanOf);
}

function isDefence(draft: Draft, span: Span): boolean {
  const words = draft.plain.slice(span);
  const isOnlyOfDefendant =
    /的(?:主张|意见)/.test(words) &&
    mentionsWithin(draft, span).at(-1)?.party.side === "respondent" &&
    !isClaimed(draft, span);
  return DEFENCE.test(words) || isOnlyOfDefendant || argues(draft, span, "respondent");
}

/** What a defendant with a counterclaim asks to be paid is a claim too. */
function isCounterclaimed(draft: Draft, span: Span): boolean {
  return mentionsWithin(draft, span).some(
    ({ party, end }) =>
      party.otherRoles.includes("反诉原告") && ASKS.test(draft.plain.slice({ start: end, end: span.end })),
  );
}

function isClaimed(draft: Draft, span: Span): boolean {
  return argues(draft, span, "claimant");
}

function argues(draft: Draft, span: Span, side: Side): boolean {
  return mentionsWithin(draft, span).some(
    ({ party, end }) => party.side === side && ARGUES.test(draft.plain.slice({ start: end, end: span.end })),
  );
}

function findGrants(draft: Draft): Span[] {
  return sentencesOf(draft)
    .filter(
      ({ groups: [words] }) =>
        GRANT.test(words) &&
        !REFUSAL.test(words) &&
        !DOUBT.test(words) &&
        !LAW.test(words) &&
        !REPORTED.test(words),
    )
    .map(spanOf);
}
