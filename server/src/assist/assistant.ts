import type { EncoderName } from "../../../models/src/ladan";
import type { Document } from "../documents/records";
import type { Draft } from "../draft/draft";
import type { Excerpt } from "../draft/excerpt";
import type { Jurisdiction } from "../draft/jurisdiction";
import type { Pinned } from "../draft/jurisdiction/basis-style";
import type { Working } from "../draft/jurisdiction/term-calculator";
import type { Line } from "../draft/jurisdiction/layout";
import { lawDate } from "../draft/law-dates";
import { targetAt } from "../draft/numbering/references";
import type { Order, Party, TermDates } from "../draft/orders";
import { readDraft } from "../draft/read-draft";
import type { Edit, Finding } from "../draft/rule";
import type { Span } from "../draft/span";
import { Catalog } from "../law/catalog";
import { Library } from "../law/library";
import type { Contender, Provision } from "../law/provision";
import type { Version } from "../law/version";
import type { GraphKind } from "../law/graph-kind";
import type { Archive } from "../storage/archive/archive";
import type { Entry } from "../storage/archive/archived-case";
import { Dismissals } from "../storage/dismissals";
import { check, type Levels } from "../proofreading/check";
import { proofread, type ProofreadingOptions } from "../proofreading/proofread";
import { RULE_IDS } from "../proofreading/rules";
import type { Resources } from "../proofreading/rules/resources";
import { type Appendix, appendixOf } from "../proofreading/appendix";
import { type Proofreader, type Refused, WITHOUT_OPINIONS } from "../proofreading/safe-edit";
import { archivedText, caseChoices } from "./archive/listing";
import { caseReport } from "./archive/report";
import { similarCases } from "./archive/similar";
import type { CaseChoices, CaseQuestion, SimilarCases } from "./archive/views";
import { type BasisChoice, basisChoices, chosenBasis } from "./basis/picker";
import { type Proposal, proposalFor } from "./basis/proposal";
import { format } from "./chores/format";
import { type Citable, insertAuthority, type Insertion } from "./chores/insert";
import { workOutFees, workOutInterest } from "./chores/money";
import { workOutTerms } from "./chores/terms";
import { complete } from "./completion";
import { completeBasis } from "./completion/basis";
import { suggestAuthorities } from "./completion/authorities";
import type { Completion } from "./completion/completion";
import { inForce } from "./completion/in-force";
import { type PackInUse, packName } from "./packs";
import { hover, type Hover } from "./hover";
import { entryOf } from "../predictors/archive/entry";
import { Models } from "../predictors/models";
import { type Companion, companionsOf, missedAuthorities } from "./graph/companions";
import type { GraphDescription } from "./graph/export";
import { versionedMap } from "./graph/law-map";
import type { VersionedMap, WantedMap } from "./graph/views";
import type { PredictorStarter } from "../predictors/outcome/client";
import {
  type DefendantOpinion,
  type Opinion,
  opinionsOf,
  predictionOf,
} from "../predictors/outcome/opinions";
import type { WeightedSpan } from "../predictors/outcome/evidence";
import { covers, type Prediction } from "../predictors/outcome/prediction";
import { termRange, type TermRange } from "../predictors/outcome/term-range";
import { type AuthorityGroup, citationAt, referencesAt, tableOfAuthorities } from "./reading/authorities";
import { type InlayHint, inlayHints } from "./reading/inlay-hints";
import { outline, type OutlineItem } from "./reading/outline";
import { type SearchHit, searchProvisions } from "./search/search";
import { type StatutePage, statutePage } from "./reading/statute-page";
import { locate, type Located, wordingOfCitation } from "../draft/wording";
import { suggest, type Suggestion } from "./suggest";

/** All that Citewright does for a draft, from one pack, one library and one archive. */
export class Assistant {
  static readonly ruleIds: readonly string[] = RULE_IDS;

  readonly jurisdiction: Jurisdiction;
  readonly catalog: Catalog;
  readonly packName: string;
  readonly #library: Library;
  readonly #models: Models;
  readonly #proofread: Proofreader = (draft, survey) =>
    check(draft, this.#resources(), WITHOUT_OPINIONS, undefined, survey);
  #lastPage?: { version: Version; page: StatutePage };

  constructor(
    pack: PackInUse,
    library = Library.EMPTY,
    startPredictor?: PredictorStarter,
    archive?: Archive,
  ) {
    this.jurisdiction = pack.jurisdiction;
    this.packName = packName(pack);
    const { data, captions } = pack.catalog;
    this.catalog = library.laws.length > 0 ? new Catalog(data, library.laws, captions) : pack.catalog;
    this.#library = library;
    this.#models = new Models({ ...pack, catalog: this.catalog }, startPredictor, archive);
  }

  get lawsInLibrary(): number {
    return this.#library.laws.length;
  }

  get archivedCases(): number {
    return this.#models.archive.size;
  }

  /** The titles that courts usually cite. */
  usualLaws(): readonly string[] {
    return this.#models.ranker().laws;
  }

  read(text: string, date?: string, earlier?: Draft): Draft {
    return readDraft(text, this.jurisdiction, this.catalog, date, earlier);
  }

  complete(draft: Draft, cursor: number, isAskedFor?: boolean): Completion | undefined {
    return complete(draft, cursor, this.#models, this.#library, isAskedFor);
  }

  /** Why an article is offered at the cursor: the findings and words of the draft that weigh most. */
  reasons(draft: Draft, cursor: number, provision: Provision): string[] {
    return this.#models.ranker().at(draft, { start: cursor, end: cursor }).reasons(provision);
  }

  wording(draft: Draft, provision: Provision): readonly string[] {
    return wordingOfCitation(draft, provision, this.#library)?.lines ?? [];
  }

  proposeBasis(draft: Draft, cursor: number): Promise<string | undefined> {
    return completeBasis(draft, cursor, this.#models, this.#proofread);
  }

  /** The whole legal basis, whether or not the draft has begun or written one. */
  basis(draft: Draft): Promise<Proposal> {
    return proposalFor(draft, this.#models, this.#proofread);
  }

  basisChoices(draft: Draft, cursor: number): Promise<BasisChoice[]> {
    return basisChoices(draft, cursor, this.#models, this.#proofread);
  }

  chosenBasis(draft: Draft, cursor: number, provisions: readonly Pinned[]): Promise<Insertion | Refused> {
    return chosenBasis(draft, cursor, provisions, this.#proofread);
  }

  /** `isSource` cites it as the source of the words before the offset. */
  insert(draft: Draft, offset: number, authority: Citable, isSource?: boolean): Promise<Insertion | Refused> {
    return insertAuthority(draft, offset, authority, this.#proofread, isSource);
  }

  suggestAuthorities(draft: Draft, passage: Span): Completion {
    return inForce(draft, suggestAuthorities(draft, passage, this.#models));
  }

  hover(draft: Draft, offset: number): Promise<Hover | undefined> {
    return hover(draft, offset, this.#models, this.#library);
  }

  /** All that the rules find, whatever is stored on this machine. */
  check(draft: Draft, levels?: Levels): Promise<Finding[]> {
    return check(draft, this.#resources(), levels);
  }

  /** What the user is shown: at the court's levels, and without what has been dismissed. */
  proofread(draft: Draft, options: ProofreadingOptions): Promise<Finding[]> {
    return proofread(draft, this.#resources(), options);
  }

  dismissals(draft: Draft, path: string | undefined): Dismissals {
    return new Dismissals(draft, path);
  }

  format(draft: Draft): Edit[] {
    return format(draft);
  }

  appendix(draft: Draft): Appendix {
    return appendixOf(draft, this.#library);
  }

  terms(draft: Draft): Working[] {
    return workOutTerms(draft);
  }

  fees(draft: Draft): Working[] {
    return workOutFees(draft);
  }

  interest(draft: Draft): Working[] {
    return workOutInterest(draft);
  }

  predict(draft: Draft): Promise<Prediction> {
    return predictionOf(draft, this.#models);
  }

  opinions(draft: Draft): Promise<DefendantOpinion[]> {
    return opinionsOf(draft, this.#models);
  }

  /** The likely term, beside the penalty bands of the likeliest offence. */
  termRange({ terms, offences: [likeliest] }: Opinion): TermRange {
    return termRange(
      terms,
      likeliest && this.catalog.data.offences.find((offence) => covers(likeliest, offence)),
    );
  }

  /** In the draft's own offsets, weightiest first. */
  async decidingWords(facts: Excerpt, offence: Contender, encoder: EncoderName): Promise<WeightedSpan[]> {
    const words = await (await this.#models.predictorClient())?.predictor.words(facts.text, offence, encoder);
    return (words ?? []).map((word) => ({ ...word, ...facts.toSource(word) }));
  }

  suggest(draft: Draft): Suggestion[][] {
    return suggest(draft, this.#models);
  }

  definition(draft: Draft, offset: number): (Located & { paragraph?: number }) | undefined {
    const citation = citationAt(draft, offset);
    const located = citation && this.locate(draft, citation);
    return located && { ...located, paragraph: citation.paragraph };
  }

  /** The part of the draft that a cross-reference points to. */
  target(draft: Draft, offset: number): Span | undefined {
    return targetAt(draft, offset);
  }

  statutePage(law: string, version: Version): StatutePage {
    // A search wants many places on one page.
    if (this.#lastPage?.version !== version)
      this.#lastPage = { version, page: statutePage(this.read(""), law, version, this.#library) };
    return this.#lastPage.page;
  }

  references(draft: Draft, offset: number): Span[] {
    return referencesAt(draft, offset);
  }

  inlayHints(draft: Draft, visible: Span): InlayHint[] {
    return inlayHints(draft, visible);
  }

  outline(draft: Draft): OutlineItem[] {
    return outline(draft);
  }

  parties(draft: Draft): readonly Party[] {
    return this.jurisdiction.structure.findParties(draft);
  }

  /** What is ordered for each defendant, with the days of the term where they can be worked out. */
  orders(draft: Draft): (Order & Partial<TermDates>)[] {
    const { structure, terms } = this.jurisdiction;
    const dates = terms.datesByOrder?.(draft);
    return structure.findOrders(draft).map((order) => ({ ...order, ...dates?.get(order.start) }));
  }

  /** The day whose substantive law applies. */
  factDate(draft: Draft): string {
    return lawDate(draft, this.jurisdiction.criminal.code);
  }

  authorities(draft: Draft): AuthorityGroup[] {
    return tableOfAuthorities(draft, this.#models);
  }

  companions(draft: Draft, key: string | undefined): Companion[] {
    return companionsOf(draft, key, this.#models);
  }

  missedAuthorities(draft: Draft): Companion[] {
    return missedAuthorities(draft, this.#models);
  }

  lawMap(draft: Draft, wanted: WantedMap): VersionedMap {
    return versionedMap(draft, wanted, this.#models);
  }

  /** Undefined if the pack has no such graph. With a `folder`, the graph is also written there. */
  async describeGraph(kind: GraphKind, folder?: string): Promise<GraphDescription | undefined> {
    const graph = this.#models.graph(kind);
    const name = `${this.jurisdiction.id}-${kind}`;
    return graph && (await import("./graph/export")).describeGraph(graph, this.catalog, name, folder);
  }

  locate(draft: Draft, provision: Provision): Located | undefined {
    return locate(draft, provision, this.#library);
  }

  search(draft: Draft, query: string, isCancelled = (): boolean => false): Promise<SearchHit[]> {
    return searchProvisions(draft, {
      query,
      models: this.#models,
      library: this.#library,
      isCancelled,
    });
  }

  archiveEntry(document: Document, file: string): Entry {
    return entryOf(this.read(document.text, document.date), document, file);
  }

  /** For a pause in typing: what the archive and the models say of the draft is then ready for the next keystrokes. */
  prepare(draft: Draft): Promise<void> {
    return this.#models.prepare(draft);
  }

  similarCases(draft: Draft, question: CaseQuestion = {}): Promise<SimilarCases> {
    return similarCases(draft, this.#models.archive, question);
  }

  caseChoices(): CaseChoices {
    return caseChoices(this.#models.archive);
  }

  caseReport(draft: Draft, question: CaseQuestion, omitted: readonly string[] = []): Promise<Line[]> {
    return caseReport(draft, this.#models.archive, question, omitted);
  }

  archivedText(digest: string): string | undefined {
    return archivedText(this.#models.archive, digest);
  }

  async dispose(): Promise<void> {
    await this.#models.dispose();
  }

  #resources(): Resources {
    return { models: this.#models, library: this.#library };
  }
}
