import type { Pack } from "../packs/pack";
import { CitationRanker } from "./citing/citation-ranker";
import { Predictor } from "./predicting/predictor";

/** A pack's models, each loaded when first asked for. */
export class Models {
  #ranker?: CitationRanker;
  #predictor?: Promise<Predictor | undefined>;

  constructor(readonly pack: Pack) {}

  ranker(): CitationRanker {
    return (this.#ranker ??= new CitationRanker(this.pack.citationModel(), this.pack.catalog));
  }

  predictor(): Promise<Predictor | undefined> {
    return (this.#predictor ??= this.#loadPredictor());
  }

  async dispose(): Promise<void> {
    (await this.#predictor)?.dispose();
  }

  async #loadPredictor(): Promise<Predictor | undefined> {
    const model = this.pack.predictorModel();
    return model && Predictor.load(model);
  }
}
