import type { Draft } from "../draft/draft";
import { readDraft } from "../draft/read-draft";
import type { Finding } from "../draft/rule";
import type { Pack } from "../packs/pack";
import { check } from "./check";
import { complete } from "./completion";
import type { Completion } from "./completion/completion";
import { hover, type Hover } from "./hover";
import { Models } from "./models";
import { NO_PREDICTION, type Prediction } from "./predicting/predictor";
import { suggest, type Suggestion } from "./suggest";

/** All that Citewright does for a draft, from one pack. The front ends use nothing below this. */
export class Assistant {
  readonly models: Models;

  constructor(readonly pack: Pack) {
    this.models = new Models(pack);
  }

  read(text: string, date?: string): Draft {
    return readDraft(text, this.pack.jurisdiction, this.pack.catalog, date);
  }

  complete(draft: Draft, cursor: number): Completion | undefined {
    return complete(draft, cursor, this.models);
  }

  hover(draft: Draft, offset: number): Promise<Hover | undefined> {
    return hover(draft, offset, this.models);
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
}
