import { mainNumber } from "../law/provision";
import type { Citation, LawLink } from "./draft";
import type { CitationGrammar, Owner } from "./jurisdiction";
import type { LawNames } from "./law-names";
import { withoutParentheses } from "./parentheses";
import { findPinpoints, isRangeWord, numbersBetween, type PinNumber, type Pinpoint } from "./pinpoints";

/** How far back a list, a sentence or a bare mention of a law is followed. */
const REACH = 400;

interface CitedLaw {
  readonly law: string;
  readonly hasVersionNote: boolean;
}

/** What later citations may inherit. A parenthesis works on a copy, so that it captures no 同法 outside. */
interface Scope {
  law?: CitedLaw;
  /** Absent after a contract's clause, which stops inheritance. */
  citation?: Citation;
  end: number;
}

/** Finds the provisions cited in a plain text, with offsets into it. */
export function readCitations(text: string, grammar: CitationGrammar, names: LawNames): Citation[] {
  return new CitationReader(text, grammar, names).read();
}

function citedLawOf({ law, hasVersionNote }: CitedLaw): CitedLaw {
  return { law, hasVersionNote };
}

class CitationReader {
  readonly #citations: Citation[] = [];
  readonly #outerScopes: Scope[] = [];
  #scope: Scope = { end: 0 };

  constructor(
    private readonly text: string,
    private readonly grammar: CitationGrammar,
    private readonly names: LawNames,
  ) {}

  read(): Citation[] {
    let position = 0;
    for (const pinpoint of findPinpoints(this.text, this.grammar)) {
      this.#followParentheses(position, pinpoint.start);
      if (pinpoint.numbers.length === 0) this.#readBackReference(pinpoint);
      else if (pinpoint.level === "article") this.#readArticles(pinpoint);
      else this.#readSubdivisions(pinpoint, pinpoint.level);
      position = pinpoint.end;
    }
    return this.#citations;
  }

  #followParentheses(from: number, to: number): void {
    for (let index = from; index < to; index++) {
      if (this.text[index] === "（") {
        this.#outerScopes.push(this.#scope);
        this.#scope = { ...this.#scope };
      } else if (this.text[index] === "）") {
        const outer = this.#outerScopes.pop();
        if (outer?.law) this.#scope = outer;
      }
    }
  }

  #readBackReference({ level, start, end }: Pinpoint): void {
    const last = this.#scope.citation;
    if (!last) return;
    const paragraph = level === "paragraph" ? last.paragraph : undefined;
    this.#add({
      ...last,
      paragraph,
      item: undefined,
      start,
      numberStart: start,
      end,
      link: "same",
      repeatsArticle: true,
    });
  }

  #readArticles(pinpoint: Pinpoint): void {
    const owner = this.grammar.ownerBefore(this.text, pinpoint.start, this.names);
    const link = owner ? owner.kind : this.#inheritedLink(pinpoint);
    if (!link) return;
    const cited = owner ? this.#lawOf(owner) : citedLawOf(this.#scope.citation!);
    if (!cited || link === "foreign") {
      this.#scope = { end: pinpoint.end };
      return;
    }
    const last = this.#scope.citation;
    const numbers = this.#withRangeFrom(last && mainNumber(last.article), pinpoint);
    const nameStart = owner && "start" in owner ? owner.start : undefined;
    for (const [index, { value, start, end }] of numbers.entries()) {
      this.#add({
        ...cited,
        article: index === numbers.length - 1 ? `${value}${pinpoint.branches}` : String(value),
        start: index === 0 ? (nameStart ?? start) : start,
        numberStart: start,
        end,
        link: index === 0 ? link : "listed",
        repeatsArticle: false,
      });
    }
    // After 同法施行令, 同法 is still the Act.
    if (owner && (owner.kind !== "same" || !owner.suffix)) this.#scope.law = cited;
  }

  #inheritedLink(pinpoint: Pinpoint): LawLink | undefined {
    const gap = this.#gapBefore(pinpoint);
    if (gap === undefined || !this.#scope.citation) return undefined;
    if (this.grammar.listGap.test(gap)) return "listed";
    return !gap.includes("。") && this.grammar.mayImplyLaw(this.text, pinpoint) ? "implied" : undefined;
  }

  #lawOf(owner: Owner): CitedLaw | undefined {
    if (owner.kind === "foreign") return undefined;
    if (owner.kind === "named") return citedLawOf(owner);
    const antecedent = this.#lawMentionedBefore(owner.start) ?? this.#scope.law;
    if (!antecedent || !owner.suffix) return antecedent;
    const law = this.names.title(this.grammar.nameKey(antecedent.law + owner.suffix));
    return law === undefined ? undefined : { ...antecedent, law };
  }

  /** The last law named without an article since the previous citation. */
  #lawMentionedBefore(end: number): CitedLaw | undefined {
    const passage = withoutParentheses(this.text.slice(Math.max(this.#scope.end, end - REACH), end));
    for (const ending of [...passage.matchAll(this.grammar.nameEnding)].reverse()) {
      const owner = this.grammar.ownerBefore(passage, ending.index + ending[0].length, this.names);
      if (owner?.kind === "named") return this.#lawOf(owner);
    }
    return undefined;
  }

  #readSubdivisions(pinpoint: Pinpoint, level: "paragraph" | "item"): void {
    const last = this.#scope.citation;
    const gap = this.#gapBefore(pinpoint);
    if (!last || gap === undefined || !this.grammar.listGap.test(gap)) return;
    const narrowsLast =
      last[level] === undefined && last.item === undefined && last === this.#citations.at(-1);
    for (const [index, { value, start, end }] of this.#withRangeFrom(last[level], pinpoint).entries()) {
      const narrowed = { ...last, item: undefined, [level]: value, end };
      if (index === 0 && narrowsLast) {
        this.#citations.pop();
        this.#add(narrowed);
      } else {
        this.#add({ ...narrowed, start, numberStart: start, link: "listed", repeatsArticle: true });
      }
    }
  }

  /** A pinpoint's numbers, after the unwritten ones if it closes a range: 4号ないし6号. */
  #withRangeFrom(previous: number | undefined, pinpoint: Pinpoint): readonly PinNumber[] {
    const { end } = this.#scope;
    if (previous === undefined || !isRangeWord(this.#gapBefore(pinpoint) ?? "", this.grammar))
      return pinpoint.numbers;
    return [
      ...numbersBetween({ value: previous, start: end, end }, pinpoint.numbers[0]!),
      ...pinpoint.numbers,
    ];
  }

  #gapBefore({ start }: Pinpoint): string | undefined {
    const { end } = this.#scope;
    return start - end > REACH ? undefined : withoutParentheses(this.text.slice(end, start));
  }

  #add(citation: Citation): void {
    this.#citations.push(citation);
    this.#scope.citation = citation;
    this.#scope.end = citation.end;
  }
}
