// The 処断刑, count by count, in the order of 刑法 72.
import * as l10n from "@vscode/l10n";
import { type Draft, perDraft, sectionText } from "../../draft/draft";
import type { Refusal } from "../../draft/orders";
import { labelsIn } from "./count-labels";
import { type CountedOffence, offencesOf } from "./counts";
import { findOrders } from "./orders";
import { asOneOffence, concurrent, doubled, mitigated, type Range, rangeOf } from "./ranges";
import { type Statement, statementsOf } from "./statements";
import { PENAL_CODE } from "./titles";

export interface Step {
  readonly name: string;
  /** 刑法 57. */
  readonly authority: string;
  /** After it. */
  readonly range: Range;
  /** The draft does not state it. */
  readonly isAssumed?: boolean;
}

export interface SentencingRange {
  readonly steps: readonly Step[];
  /** Months; Infinity for life or death. */
  readonly most: number;
  /** Whichever penalty is chosen. Absent if we cannot tell. */
  readonly highestFine?: number;
}

/** What is punished as one offence. */
interface Count {
  readonly name: string;
  readonly offences: readonly CountedOffence[];
  range: Range;
}

const CHOICE =
  /(死刑|無期(?:懲役|禁錮|拘禁)?|(?:有期)?(?:懲役|禁[錮こ]|拘禁)|有期|罰金|拘留|科料)刑?(及び罰金刑?|と罰金刑?)?/g;
const EVERY = /各|いずれも|それぞれ/;
const DENIAL = /(?:減軽|加重)(?:について)?[はをも]?(?:これを)?(?:しない|せず|行わない|行わず|しなかった)/g;
const TAKES_STEP = /(?:減軽|加重)を?(?:し[た、，て]|する)/;
const IN_QUESTION = /(?:減軽|加重)[^。]*(?:ない|ず[、，]|主張|求め)/;
/** As a rule these are a means to another offence, and so one with it. */
const MEANS = /侵入|偽造|行使/;

/** Undefined for a draft that names no offence. */
export const sentencingRange = perDraft((draft): SentencingRange | Refusal | undefined => {
  if (draft.kind !== "criminal") return undefined;
  const statements = statementsOf(draft);
  const offences = offencesOf(draft, statements);
  if ("refusal" in offences) return offences;
  if (offences.length === 0) return undefined;
  try {
    return new Calculation(draft, statements).of(offences);
  } catch (error) {
    if (error instanceof NotUnderstood) return { refusal: error.message };
    throw error;
  }
});

class NotUnderstood extends Error {}

function notUnderstood(words: string): never {
  throw new NotUnderstood(l10n.t("“{0}” is not understood.", words));
}

class Calculation {
  readonly #steps: Step[] = [];
  #counts: Count[] = [];
  readonly #unifying: Statement[];
  readonly #concurrence: Statement[];

  constructor(
    private readonly draft: Draft,
    private readonly statements: readonly Statement[],
  ) {
    this.#unifying = this.#saying(["54"], /科刑上一罪|観念的競合|牽連犯/);
    this.#concurrence = this.#saying(["45", "47", "48"], /併合罪/);
  }

  of(offences: readonly CountedOffence[]): SentencingRange {
    const unhandled = this.statements.find(({ text, citations }) => isUnhandled(text, citations));
    if (unhandled) notUnderstood(unhandled.text);
    const severalSentences = /判示第[^。]{1,30}罪(?:について|につき)/.exec(sectionText(this.draft, "orders"));
    if (severalSentences) notUnderstood(severalSentences[0]);

    this.#count(offences);
    const fines = this.#counts.reduce((sum, { range }) => sum + (range.fine ?? 0), 0);
    const isNumberKnown = !this.#counts.some((count) => this.#isRepeated(count));
    this.#choose();
    this.#aggravateForRelapse();
    this.#mitigateByLaw();
    const whole = this.#combine();
    if (this.#saying(["66"], /酌量減軽/).length > 0) this.#mitigate(whole, "酌量減軽", "66条");
    const { death, life, term, fine } = whole.range;
    const most = death || life ? Infinity : (term?.most ?? 0);
    return { steps: this.#steps, most, highestFine: isNumberKnown ? (fine ?? fines) : undefined };
  }

  /** The statements that cite one of these articles of the code, or use these words and do not deny them. */
  #saying(articles: readonly string[], words: RegExp): Statement[] {
    return this.statements.filter(
      ({ text, citations }) =>
        (words.test(text) ||
          citations.some(({ law, article }) => law === PENAL_CODE && articles.includes(article))) &&
        !isDenial(text),
    );
  }

  #step(count: Count, name: string, articles: string, range: Range, isAssumed?: boolean): void {
    count.range = range;
    const prefix = this.#counts.length > 1 && count.offences.length > 0 ? `${count.name} ` : "";
    this.#steps.push({ name: prefix + name, authority: `${PENAL_CODE}${articles}`, range, isAssumed });
  }

  /** The counts that some words name by number or by charge. */
  #namedIn(text: string): Count[] {
    const labels = new Set(labelsIn(text));
    const named = this.#counts.filter(({ offences }) =>
      offences.some(({ label, name }) =>
        label && labels.size > 0
          ? labels.has(label) || labels.has(label.split("-")[0]!)
          : text.includes(name.replace(/致死傷$|等$/, "")),
      ),
    );
    return named.length === 0 && labels.size > 0 && this.#counts.length > 1 ? notUnderstood(text) : named;
  }

  #count(offences: readonly CountedOffence[]): void {
    const [unifying, isConcurrent] = [this.#unifying, this.#concurrence.length > 0];
    // 判示第1及び第2は1個の行為…
    const partners = new Map<string, string>();
    for (const { text } of unifying) {
      const labels = [...new Set(labelsIn(text))];
      const standAlone = labels.every((label) => offences.filter((own) => own.label === label).length === 1);
      if (
        labels.length < 2 ||
        !standAlone ||
        offences.some((own) => own.isRepeated && labels.includes(own.label))
      )
        continue;
      if (labels.length > 2 && /それぞれ|いずれも/.test(text)) notUnderstood(text);
      for (const label of labels) partners.set(label, labels[0]!);
    }
    const groups = new Map<string, CountedOffence[]>();
    for (const [index, offence] of offences.entries()) {
      const key = offence.label
        ? (partners.get(offence.label) ?? offence.label)
        : unifying.length > 0
          ? ""
          : `#${index}`;
      groups.set(key, [...(groups.get(key) ?? []), offence]);
      this.#steps.push({ name: nameOf(offence), authority: offence.authority, range: rangeOf(offence.band) });
    }
    this.#counts = Array.from(groups.values(), (own) => ({
      name: own[0]!.label ? headingOf(own[0]!.label) : own[0]!.name,
      offences: own,
      range: rangeOf(own[0]!.band),
    }));
    const mayBeOne = groups.size > 1 && !isConcurrent && offences.some(({ name }) => MEANS.test(name));
    for (const count of this.#counts) {
      const isUnclear =
        count.offences.length > 1 &&
        (unifying.length === 0 || (!count.offences[0]!.label && isConcurrent && count.offences.length > 2));
      if (isUnclear || mayBeOne)
        throw new NotUnderstood(
          l10n.t(
            "法令の適用 does not say which of {0} are one offence under 刑法 54.",
            (mayBeOne ? offences : count.offences).map(({ authority }) => authority).join("、"),
          ),
        );
      if (count.offences.length > 1)
        this.#step(
          count,
          "科刑上一罪",
          "54条",
          asOneOffence(count.offences.map(({ band }) => rangeOf(band))),
        );
    }
  }

  /** Whether a count stands for more acts than one, which are not themselves one offence. */
  #isRepeated(count: Count): boolean {
    const { label, isRepeated } = count.offences[0]!;
    const isOne = this.#unifying.length > 0;
    if (this.#counts.length > 1)
      return label ? isRepeated && !isOne : actsInFacts(this.draft) > this.#counts.length;
    const isConcurrent = this.#concurrence.some(
      ({ text }) => !text.includes("後段") || text.includes("前段"),
    );
    const isContinuous = this.statements.some(({ text }) => text.includes("包括"));
    return (
      isConcurrent || (!isOne && !isContinuous && (isRepeated || (!label && actsInFacts(this.draft) > 1)))
    );
  }

  /** 刑種の選択. */
  #choose(): void {
    const choices = new Map<Count, RegExpExecArray>();
    for (const { text } of this.#saying([], /選択/)) {
      let position = 0;
      const matches = [...text.matchAll(CHOICE)];
      for (const match of matches) {
        // One choice may have its counts after it.
        const words = matches.length === 1 ? text : text.slice(position, match.index);
        position = match.index + match[0].length;
        const named = this.#namedIn(words);
        const open = this.#counts.filter((count) => !choices.has(count) && chosen(count.range, match));
        if (named.length === 0 && open.length === 0) notUnderstood(text);
        for (const count of named.length > 0 ? named : open) choices.set(count, match);
      }
    }
    const isFined = findOrders(this.draft).some(({ term, fine }) => fine && !term);
    for (const count of this.#counts) {
      const [choice, { range }] = [choices.get(count), count];
      if (choice) {
        const narrowed = chosen(range, choice) ?? notUnderstood(`${count.name} ${choice[0]}`);
        if (hasChoice(range)) this.#step(count, `刑種の選択 ${choice[0]}`, "69条", narrowed);
        else count.range = narrowed;
      } else if (range.term && range.fine && !range.isFineAdded)
        this.#step(
          count,
          "刑種の選択",
          "69条",
          isFined ? { fine: range.fine } : { ...range, fine: undefined },
          true,
        );
    }
  }

  #aggravateForRelapse(): void {
    const stated = this.#saying(["56", "57", "59"], /[再累]犯の?加重/);
    const isAssumed = stated.length === 0 && /（累犯前科）/.test(this.draft.plain.text);
    const named = stated.flatMap(({ text }) => (labelsIn(text).length > 0 ? this.#namedIn(text) : []));
    for (const count of this.#counts)
      if (
        (stated.length > 0 || isAssumed) &&
        count.range.term &&
        (named.length === 0 || named.includes(count))
      )
        this.#step(count, "再犯加重", "57条", doubled(count.range), isAssumed);
  }

  /** Once for a count, however many grounds it has (刑法 68). */
  #mitigateByLaw(): void {
    const targets = new Set<Count>();
    for (const statement of this.#saying(["68", "63"], /法律上の減軽|(?:未遂|従犯|自首|心神耗弱)減軽/)) {
      const { text } = statement;
      // 酌量減軽 cites 68 too.
      if (
        this.#saying(["66"], /酌量減軽/).includes(statement) &&
        !/法律上|(?<!\d)(?:39|42|43|63)条/.test(text)
      )
        continue;
      const attempts = /43条|未遂/.test(text)
        ? this.#counts.filter(({ offences }) => offences.some((own) => own.isAttempt))
        : [];
      const isForAll = this.#counts.length === 1 || EVERY.test(text);
      const named = [
        this.#namedIn(text),
        attempts.length === 1 || isForAll ? attempts : [],
        isForAll ? this.#counts : [],
      ].find(({ length }) => length > 0);
      if (!named) throw new NotUnderstood(l10n.t("“{0}” does not say which count is mitigated.", text));
      for (const count of named) targets.add(count);
    }
    for (const count of targets) this.#mitigate(count, "法律上の減軽", "68条");
  }

  #mitigate(count: Count, name: string, article: string): void {
    const range = mitigated(count.range);
    if (!range)
      throw new NotUnderstood(
        l10n.t(
          "A penalty must be chosen for {0} before it is mitigated (刑法 69), and 法令の適用 chooses none.",
          count.name,
        ),
      );
    this.#step(count, name, article, range);
  }

  #combine(): Count {
    const repeated = this.#counts.filter((count) => this.#isRepeated(count));
    const [only] = this.#counts;
    if (this.#counts.length === 1 && repeated.length === 0) return only!;
    // Without numbers we cannot tell which charge has the further acts, so none is taken twice.
    const twice =
      repeated.length === this.#counts.length && !only!.offences[0]!.label && repeated.length > 1
        ? []
        : repeated;
    const { isCapped, ...range } = concurrent([...this.#counts, ...twice].map((count) => count.range));
    if (repeated.length > 0 && (isCapped || repeated.some((count) => count.range.fine)))
      throw new NotUnderstood(
        l10n.t(
          "The range depends on how many counts of {0} there are.",
          repeated.map(({ name }) => name).join("、"),
        ),
      );
    const whole = { name: this.#counts.map(({ name }) => name).join("、"), offences: [], range };
    const articles = range.term
      ? (isCapped ? "47条ただし書" : "47条") + (range.fine ? "、48条" : "")
      : range.life || range.death
        ? "46条"
        : "48条";
    this.#step(whole, "併合罪の処理", articles, range, this.#concurrence.length === 0);
    return whole;
  }
}

/** 第1, 第2 … at the starts of lines. */
const actsInFacts = perDraft(
  ({ text, sections }) =>
    new Set(
      sections
        .filter(({ kind }) => kind === "facts")
        .flatMap(
          ({ start, end }) =>
            text.slice(start, end).match(/(?<=^\s*)第[\d０-９一二三四五六七八九十]+(?=\s)/gm) ?? [],
        ),
    ).size,
);

/** Whether a statement declines the step that it names. One that may only mention it, or takes another, is not understood. */
function isDenial(statement: string): boolean {
  const text = statement.replace(/（[^（）]*）/g, "");
  const rest = text.replace(DENIAL, "");
  if (rest === text ? IN_QUESTION.test(text) : TAKES_STEP.test(rest)) notUnderstood(statement);
  return rest !== text;
}

/** Each of these changes the range, or gives the defendants different ones, in a way that is not worked out. */
function isUnhandled(text: string, citations: Statement["citations"]): boolean {
  return (
    /少年法|刑[をの]免除|被告人[A-ZＡ-Ｚ甲乙丙丁]/.test(text) ||
    citations.some(
      ({ law, article, paragraph }) =>
        law === PENAL_CODE && (article === "6" || (["38", "65"].includes(article) && paragraph === 2)),
    )
  );
}

function hasChoice({ death, life, term, fine, isFineAdded }: Range): boolean {
  return [death, life, term, fine && !isFineAdded].filter(Boolean).length > 1;
}

/** Undefined if the range has no such penalty. */
function chosen(range: Range, [, kind = "", withFine]: RegExpExecArray): Range | undefined {
  const added = withFine || range.isFineAdded ? { fine: range.fine, isFineAdded: true } : {};
  if (kind === "死刑") return range.death ? { death: true } : undefined;
  if (kind.startsWith("無期")) return range.life ? { life: true, ...added } : undefined;
  if (kind === "罰金") return range.fine ? { fine: range.fine } : undefined;
  if (kind === "拘留" || kind === "科料") return undefined;
  return range.term && { term: range.term, isWithoutLabour: /禁[錮こ]/.test(kind), ...added };
}

function headingOf(label: string): string {
  return `判示第${label.replace("-", "の")}`;
}

function nameOf({ label, name, authority }: CountedOffence): string {
  const own = authority.startsWith(PENAL_CODE) ? name : "法定刑";
  return label ? `${headingOf(label)} ${own}` : own;
}
