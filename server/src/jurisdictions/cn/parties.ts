import { type Draft, perDraft, sectionsOf } from "../../draft/draft";
import { anyOf } from "../../draft/mentions";
import type { Party, Side } from "../../draft/orders";
import { type Span, textBefore } from "../../draft/span";

/** The roles with which the section of parties may begin. */
export const ROLE =
  "(?:原审?|再审|反诉|附带民事诉讼)?(?:公诉机关|抗诉机关|自诉人|被告单位|被告人|原告人?|被告|第三人|被?上诉人|被?申请人|被?申诉人)";
/** The 人 of 被告人民保险 begins a name. */
const PERSON = "(?:人(?![民寿]|保(?:财|[^，。]{0,8}公司)))?";
const ANY_ROLE =
  "(?:[原一二再]审|原(?=[公被])|[本反]诉|复议|(?:刑事)?附带民事(?:公益)?诉讼|公益诉讼){0,2}" +
  `(?:(?:公诉|抗诉)机关|(?:被告|上诉)单位|[原被]告${PERSON}|被?(?:上诉|申请(?:再审|执行)?|申诉)人|(?:自诉|起诉|被执行|异议|第三)人)`;
const NAME =
  "(?:(?!纠纷|指控|不服|到庭|诉称|辩护人|住所|地址|(?<=[^：人告）]{2})(?:[男女](?:[，。\\d]|.族)|住.{2,3}[省市县]|于\\d{4}年)|法定代[表理]|委托(?:诉讼)?代理|、(?:委托|负责|经营)|[与诉、](?:被告|原告|被上诉))[^，。；：（]|（[^（）]{2,6}）(?![，。（]|住所)){2,50}";
const ENTRY = new RegExp(
  `(${ANY_ROLE})((?:[暨、兼]${ANY_ROLE}){0,2}(?:（[^（）]{1,60}）)?)(?:[一二三四五六七八九十\\d]{1,2}(?=：))?：?(?![以于之的均共因对]|及其|委托|[一二两三四五六](?:人|共同))(?:自报)?(${NAME})`,
  "g",
);
const ROLES = new RegExp(ANY_ROLE, "g");
/** The history of the case follows the list of parties. */
const HISTORY = /一案|[两二]案|起诉书|提起公诉|指控|经审理|本院(?:于|受理|立案|经?审|认为)|诉称/;
const LONGEST_LIST = 20_000;
const NO_NAME = /代理人|代表人|辩护人|律师$|^[男女]$|系(?!统)|(?<!美)的/;
const HAS_TITLE = /^[^。]{0,200}?(?:判决|裁定|调解|决定)书/;
const BEFORE_ENTRY = /^$|[。；]$|(?:号(?:之.)?、?|书|法院)$/;
const STRAY_MARK = /(?:、|(?<=司)\.)$/;
const PARTICULARS = /^(?:（[^（）]*）)?(?:，[男女]|，?住所)/;
const SHORT_NAME = /(?:简称|下称|[下均]称|曾用名|又名|原名称?|别名|绰号|化名)为?：?([^，。；（）]{2,40})/g;

/** The heading with the list of parties, and the history of the case that follows it. */
export const openingOf = perDraft((draft): { list: Span; history: Span } => {
  const { plain, text } = draft;
  const opening = plain.text.slice(0, LONGEST_LIST);
  const found = opening.search(HISTORY);
  const sign = found < 0 ? opening.length : found;
  const lineStart = text.lastIndexOf("\n", plain.toSource(sign)) + 1;
  const sentenceStart = plain.toSource(opening.lastIndexOf("。", sign) + 1);
  // The last entry may lack its full stop, and the history may be wrapped.
  const isOwnLine =
    lineStart > sentenceStart &&
    /^(?:原告|上诉人|申请人)(?!：)/.test(plain.slice({ start: lineStart, end: lineStart + 12 }));
  const start = found < 0 ? plain.toSource(sign) : isOwnLine ? lineStart : sentenceStart;
  const closing = /审[理查]终结。?|(?=本案审理过程中|达成如下协议|向本院提出诉讼请求)/.exec(
    plain.text.slice(sign, sign + 2000),
  );
  const next = draft.sections.find((section) => section.start > plain.toSource(sign))?.start ?? text.length;
  const end = closing ? plain.toSource(sign + closing.index + closing[0].length) : next;
  return { list: { start: 0, end: start }, history: { start, end: Math.max(start, end) } };
});

export const findParties = perDraft((draft): Party[] => {
  const parties = new Map<string, Entry>();
  for (const { introduces, ...entry } of entriesIn(draft)) {
    const namesake = parties.get(entry.name);
    if (namesake) {
      // Anonymising gives two people one name.
      const roles = new Set([...namesake.otherRoles, entry.role, ...entry.otherRoles]);
      roles.delete(namesake.role);
      parties.set(entry.name, { ...namesake, otherRoles: [...roles] });
    } else if (introduces || !tellsOfListed(entry.name, parties)) parties.set(entry.name, entry);
  }
  const shortNames = shortNamesOf(draft, [...parties.keys()]);
  return Array.from(parties.values(), (party) => ({
    ...party,
    shortNames: shortNames.get(party.name) ?? [],
  }));
});

type Entry = Omit<Party, "shortNames">;

/** Each role and name that opens a sentence or a line. One that `introduces` its party is surely an entry. */
function* entriesIn(draft: Draft): Generator<Entry & { readonly introduces: boolean }> {
  const { plain, text } = draft;
  const list = plain.slice(openingOf(draft).list);
  if (sectionsOf(draft, "parties").length === 0 && !HAS_TITLE.test(list)) return;
  ENTRY.lastIndex = 0;
  for (let match; (match = ENTRY.exec(list));) {
    const { 0: whole, 1: role = "", 2: note = "", 3: written = "", index } = match;
    const nameAt = (ENTRY.lastIndex = index + whole.length - written.length);
    const name = firstLineOf(draft, nameAt, written).replace(STRAY_MARK, "");
    const [end, hasColon] = [nameAt + name.length, list[nameAt - 1] === "："];
    const opensEntry =
      BEFORE_ENTRY.test(textBefore(list, index, 4)) ||
      text.slice(plain.toSource(index - 1), plain.toSource(index)).includes("\n") ||
      (hasColon && !/[（、]/.test(list[index - 1]!));
    if (!opensEntry || name.length < 2 || NO_NAME.test(name)) continue;
    const introduces = hasColon || PARTICULARS.test(list.slice(end, end + 60));
    yield {
      role,
      otherRoles: note.match(ROLES) ?? [],
      side: sideOf(role),
      name,
      introduces,
      ...plain.spanToSource({ start: index, end }),
    };
  }
}

/** An entry may end with its line, and no mark. A name is wrapped only if a mark follows it. */
function firstLineOf({ plain, text }: Draft, at: number, name: string): string {
  const span = plain.spanToSource({ start: at, end: at + name.length });
  const lineEnd = text.slice(span.start, span.end).indexOf("\n");
  if (lineEnd < 0) return name;
  const first = plain.slice({ start: span.start, end: span.start + lineEnd });
  return new RegExp(`^${ANY_ROLE}`).test(name.slice(first.length)) ? first : name;
}

/** A later sentence about a party that is already listed: 被告人何某曾因盗窃被判刑. */
function tellsOfListed(words: string, entries: ReadonlyMap<string, unknown>): boolean {
  for (let length = 2; length < words.length; length++)
    if (
      entries.has(words.slice(0, length)) &&
      /^[、因于曾现在自和与及\d]/.test(words.slice(length)) &&
      !/^\d$/.test(words.slice(length))
    )
      return true;
  return false;
}

function sideOf(role: string): Side {
  if (/第三人|^[原一二]审|^原公诉/.test(role)) return "other";
  return role.includes("被") ? "respondent" : "claimant";
}

/** Those that are declared in a parenthesis after the name, wherever it stands, or in the party's entry. */
function shortNamesOf({ plain }: Draft, names: readonly string[]): Map<string, string[]> {
  const shortNames = new Map<string, string[]>();
  // The pattern of the names takes longer to compile than to run.
  if (names.length === 0 || plain.text.search(SHORT_NAME) < 0) return shortNames;
  const declaration = new RegExp(
    `(${anyOf(names)})(?:（[^（）]{1,80}）){1,2}|(${anyOf(names)})，(?:[男女]，)?[曾又别绰化][^，。]{2,20}`,
    "g",
  );
  for (const { 0: words, 1: declared, 2: aliased } of plain.text.matchAll(declaration)) {
    const name = (declared ?? aliased)!;
    const own = [...words.matchAll(SHORT_NAME)].flatMap(([, list]) =>
      list!.replace(/[“”"‘’]/g, "").split(/、|或者?/),
    );
    shortNames.set(name, [
      ...new Set([
        ...(shortNames.get(name) ?? []),
        ...own.filter(
          (short) => short.replace(ROLES, "").length > 1 && !/等.人$|^[二两三四五].?被告/.test(short),
        ),
      ]),
    ]);
  }
  return shortNames;
}
