import { type Draft, type Match, matchesIn, matchesWithin, perDraft } from "../../../draft/draft";
import type { OutcomeGrammar } from "../../../draft/jurisdiction/litigation";
import { spanOf } from "../../../draft/rule";
import type { Span } from "../../../draft/span";

const CONCLUSION_LENGTH = 700;

/** The reasons end with the fate of each claim, in the sentence of the closing formula or the one before. */
export const conclusionOf = perDraft((draft): Match | undefined => {
  const [formula] = matchesIn(draft, /主文のとおり判決[^。]*。?(?:なお[^。]*。)?/g, "reasoning").slice(-1);
  if (!formula) return undefined;
  const { plain } = draft;
  const lead = plain.text.slice(Math.max(0, formula.at - CONCLUSION_LENGTH), formula.at);
  const own = lead.lastIndexOf("。") + 1;
  const from = /認容|棄却|却下/.test(lead.slice(own)) ? own : lead.lastIndexOf("。", own - 2) + 1;
  const at = formula.at - lead.length + from;
  return { ...formula, at, start: plain.toSource(at) };
});

export const outcome: OutcomeGrammar<Draft> = {
  claimant: /原告|(?<!被)控訴人/,
  respondent: /被告|被控訴人/,
  upholds: /^本件各?控訴を(?:いずれも)?棄却/,
  runsBothWays: /反訴|[甲乙\d]事件|財産分与|養育費|附帯控訴|共有物|引換え|独立当事者/,
  isRestitution: (order, allOrders) => order.includes("返還せよ") && allOrders.includes("支払え"),
  allCosts: /(?:訴訟|控訴)費用は[^。、，\d]{0,30}?[、，]?[^。、，\d]{2,30}?の負担とする。/g,
  // A case that goes back, or goes on, is not finished: 民事訴訟法 67条.
  settlesCosts: /費用|破棄|差し?戻|移送|中間判決|終了した/,
  refuses: /棄却|却下/,
  reduces: /限度で|相当(?:である|と認め)|過失相殺/,
  findRefusals: (draft) =>
    concluding(
      draft,
      /その余(?!の(?:争?点|主張)).*|^(?!.*その余(?!の(?:争?点|主張))).+/g,
      /棄却(?:する|し|すべ)|理由がな/,
    ),
  findGrants: (draft) => concluding(draft, /^.*(?:認容|理由がある)/g, /^(?!.*(?:理由がな|棄却))/),
  remedies: [
    { reasons: /(遅延損害金)/, orders: /割合による|遅延損害金/ },
    { reasons: /(連帯)/, orders: /連帯|各自/ },
    {
      reasons: /(?<!一部)(?:請求[^。]{0,40})(認容)/,
      orders: /支払え|せよ|渡せ|確認する|取り消す|ならない|離婚する/,
    },
  ],
  authorities: { claims: "民事訴訟法258条", costs: "民事訴訟法67条" },
};

/** The part of the conclusion that a global pattern matches, if it has the sign. */
function concluding(draft: Draft, part: RegExp, sign: RegExp): Span[] {
  const conclusion = conclusionOf(draft);
  return (conclusion ? matchesWithin(draft, part, conclusion) : [])
    .filter(({ groups: [words] }) => sign.test(words))
    .map(spanOf);
}
