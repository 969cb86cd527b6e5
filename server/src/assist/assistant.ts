import type { Draft } from "../draft/draft";
import { readDraft } from "../draft/read-draft";
import type { Finding } from "../draft/rule";
import type { Span } from "../draft/span";
import { Catalog } from "../law/catalog";
import { Library } from "../law/library";
import type { Version } from "../law/version";
import type { Pack } from "../packs/pack";
import { check } from "./check";
import { complete } from "./completion";
import type { Completion } from "./completion/completion";
import { hover, type Hover } from "./hover";
import { Models } from "./models";
import { NO_PREDICTION, type Prediction } from "./predicting/predictor";
import { type AuthorityGroup, citationAt, referencesAt, tableOfAuthorities } from "./reading/authorities";
import { type InlayHint, inlayHints } from "./reading/inlay-hints";
import { outline, type OutlineItem } from "./reading/outline";
import { type SearchHit, searchProvisions } from "./reading/search";
import { type StatutePage, statutePage } from "./reading/statute-page";
import { locate, type Located } from "./reading/wording";
import { suggest, type Suggestion } from "./suggest";

/** All that Citewright does for a draft, from one pack and one library. */
export class Assistant {
  readonly catalog: Catalog;
  readonly models: Models;
  #lastPage?: { version: Version; page: StatutePage };

  constructor(
    readonly pack: Pack,
    readonly library = Library.EMPTY,
  ) {
    this.catalog = library.laws.length > 0 ? new Catalog(pack.catalog.data, library.laws) : pack.catalog;
    this.models = new Models({ ...pack, catalog: this.catalog });
  }

  read(text: string, date?: string): Draft {
    return readDraft(text, this.pack.jurisdiction, this.catalog, date);
  }

  complete(draft: Draft, cursor: number): Completion | undefined {
    return complete(draft, cursor, this.models);
  }

  hover(draft: Draft, offset: number): Promise<Hover | undefined> {
    return hover(draft, offset, this.models, this.library);
  }

  check(draft: Draft): Promise<Finding[]> {
    return check(draft, this.models);
  }

  async predict(draft: Draft): Promise<Prediction> {
    return (await this.models.predictor())?.predict(draft) ?? NO_PREDICTION;
  }

  suggest(draft: Draft): Suggestion[][] {
    return suggest(draft, this.models);
  }

  definition(draft: Draft, offset: number): (Located & { paragraph?: number }) | undefined {
    const citation = citationAt(draft, offset);
    const located = citation && locate(draft, citation, this.library);
    return located && { ...located, paragraph: citation.paragraph };
  }

  statutePage(law: string, version: Version): StatutePage {
    // A search wants many places on one page.
    if (this.#lastPage?.version !== version)
      this.#lastPage = { version, page: statutePage(this.read(""), law, version, this.library) };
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

  authorities(draft: Draft): AuthorityGroup[] {
    return tableOfAuthorities(draft);
  }

  search(draft: Draft, query: string, isCancelled = (): boolean => false): Promise<SearchHit[]> {
    return searchProvisions(draft, {
      query,
      usualLaws: this.models.ranker().laws,
      library: this.library,
      isCancelled,
    });
  }
}
