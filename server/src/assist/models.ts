import type { Pack } from "../packs/pack";
import { unstow } from "../packs/stowed";
import { BasisWriter } from "./citing/basis";
import { CitationRanker } from "./citing/citation-ranker";
import { Adviser } from "./predicting/adviser";

/** A pack's models, each loaded when first asked for. */
export class Models {
  #ranker?: CitationRanker;
  #basisWriter?: BasisWriter;
  #adviser?: Promise<Adviser>;

  constructor(
    readonly pack: Pack,
    private readonly startAdviser = Adviser.inThisThread,
  ) {}

  ranker(): CitationRanker {
    return (this.#ranker ??= new CitationRanker(unstow(this.pack.citation), this.pack.catalog));
  }

  basisWriter(): BasisWriter {
    return (this.#basisWriter ??= new BasisWriter(unstow(this.pack.basis)));
  }

  /** Undefined if the pack has no predictor. */
  async adviser(): Promise<Adviser | undefined> {
    const { predictor: model, catalog, jurisdiction } = this.pack;
    const { offences, keywords } = catalog.data;
    return (
      model &&
      (this.#adviser ??= this.startAdviser({
        model,
        law: { offences, keywords },
        jurisdiction: jurisdiction.id,
      }))
    );
  }

  async dispose(): Promise<void> {
    await (await this.#adviser)?.dispose();
  }
}
