// All the arithmetic of prediction. It takes and gives plain data, so that it can run in a thread of its own.
import { LRUCache } from "lru-cache";
import { Inference } from "../../../../models/src/ladan/inference";
import type { EncoderName } from "../../../../models/src/ladan";
import { argMax } from "../../../../models/src/math";
import type { Bag } from "../../../../models/src/sparse";
import { addToGroup } from "../../../../models/src/text";
import { blend } from "../../../../models/src/blend";
import type { Draft } from "../../draft/draft";
import type { CriminalLaw, MadeOut } from "../../draft/jurisdiction/criminal-law";
import { sentencesIn, type Span } from "../../draft/span";
import { jurisdictionById } from "../../jurisdictions/registry";
import type { CatalogData } from "../../law/catalog";
import { type Contender, provisionKey } from "../../law/provision";
import type { PredictorModel } from "./model";
import { type Serialized, deserialize } from "../../storage/packs/serialize";
import { type Ranked, ranked, summed } from "../ranking";
import {
  articleClasses,
  type Candidate,
  BlendFeatures,
  networkSway,
  type SparseScores,
} from "./blend-features";
import { addPull, decidingPhrases, decidingWords, pullOf, type WeightedSpan } from "./evidence";
import { ngramsOf } from "./features";
import { withMadeOut } from "./made-out";
import { type Abstention, covers, type Prediction } from "./prediction";
import { TERM_CLASS_COUNT } from "./term-classes";

export interface PredictorSetup {
  readonly model: Serialized<PredictorModel>;
  readonly law: Pick<CatalogData, "offences" | "keywords">;
  readonly jurisdiction: string;
}

/** What the predictor knows before it is shown any facts. */
export interface Knowledge {
  readonly taught: readonly Contender[];
  /** By provision key: the articles that it has mixed up with this one, and then its neighbours in LADAN's graph. */
  readonly likenesses: ReadonlyMap<string, readonly string[]>;
}

/** What is made of the facts before the network reads them. */
interface Skimmed {
  /** Without what others did. */
  readonly own: string;
  readonly ngrams: Bag;
  readonly sparse: SparseScores;
  readonly madeOut: readonly MadeOut[];
}

const FEWEST_WORDS = 20;
const LEAST_CONFIDENCE = 0.5;
const LEAST_UNTAUGHT = 0.3;
const LISTED = 30;
const OFFENCES_SENTENCED = 3;
/** The n-gram model scores each charge on its own, from about −1 to 1. Above this, a further one may be present. */
const LEAST_FURTHER_SCORE = -0.5;
const MOST_COUNTS = 4;
/** Far more than a probability can gain from being worked out in single precision. */
const ROUNDING = 1e-3;

export class Predictor {
  readonly #features: BlendFeatures;
  readonly #criminal: CriminalLaw<Draft>;
  /** By candidate. */
  readonly #sways: readonly ReturnType<typeof networkSway>[];
  /** `predict` often follows `ceilings` on the same facts. */
  readonly #skimmed = new LRUCache<string, Skimmed>({ max: 1, memoMethod: (facts) => this.#skim(facts) });

  private constructor(
    private readonly model: PredictorModel,
    private readonly inference: Inference,
    { law, jurisdiction }: PredictorSetup,
  ) {
    this.#criminal = jurisdictionById(jurisdiction)!.criminal;
    this.#features = new BlendFeatures(model, law, this.#criminal);
    this.#sways = this.#features.candidates.map((candidate) => networkSway(candidate, model.blends.offence));
  }

  static async load(setup: PredictorSetup): Promise<Predictor> {
    const model = deserialize(setup.model);
    return new Predictor(model, await Inference.load(model.network), setup);
  }

  knowledge(): Knowledge {
    const { offences, confusions, network } = this.model;
    const articles = articleClasses(offences);
    const likenesses = new Map<string, string[]>();
    for (const [a, b] of confusions) {
      addToGroup(likenesses, a, b);
      addToGroup(likenesses, b, a);
    }
    // Direct edges only: communities chain too far to be of use to a reader.
    for (const [article, neighbours] of network.description.graph.neighbours.entries())
      for (const neighbour of neighbours) addToGroup(likenesses, articles[article]!, articles[neighbour]!);
    const current = new Set(this.#features.candidates.map(provisionKey));
    for (const [key, others] of likenesses)
      likenesses.set(
        key,
        others.filter((other) => current.has(other)),
      );
    return { taught: offences, likenesses };
  }

  /** What each part makes of the facts before they are blended. No catalog bears on it. */
  scores(facts: string): Float32Array[] {
    const { article, charge, term } = this.inference.logits(facts);
    return [article, charge, term, ...this.#features.linearScores(facts)];
  }

  predict(facts: string): Prediction {
    const { blends } = this.model;
    const { own, ngrams, sparse, madeOut } = this.#skimmed.memo(facts);
    const reading = { facts: own, ngrams, logits: this.inference.logits(own) };
    const { candidates } = this.#features;
    const likely = ranked(
      candidates.map((candidate) => ({ candidate })),
      withMadeOut(candidates, blend(this.#features.forOffences(reading, sparse), blends.offence), madeOut),
    );
    const offences = likely
      .slice(0, LISTED)
      .map(({ candidate: { law, article, charge }, p }) => ({ law, article, charge, p }));
    const articles = summed(
      offences.map(({ law, article, p }) => ({ law, article, p })),
      provisionKey,
    );

    const termFeatures = this.#features.forTerms(reading);
    const sentenced = likely.slice(0, OFFENCES_SENTENCED);
    const total = sentenced.reduce((sum, { p }) => sum + p, 0);
    const terms = new Float32Array(TERM_CLASS_COUNT);
    for (const { candidate, p } of sentenced)
      blend(termFeatures(candidate), blends.term).forEach(
        (share, term) => (terms[term]! += (share * p) / total),
      );
    return {
      offences,
      articles,
      charges: summed(
        offences.map(({ charge, p }) => ({ charge, p })),
        ({ charge }) => charge,
      ),
      terms: ranked(
        Array.from(terms, (_, term) => ({ class: term })),
        terms,
      ),
      abstention: abstentionOf(reading.logits.words, likely, articles[0]!.p, madeOut),
    };
  }

  /** For each contender, a probability that `predict` cannot exceed. It is far quicker, since the network is not run. */
  ceilings(facts: string, contenders: readonly Contender[]): number[] {
    const { ngrams, sparse, madeOut } = this.#skimmed.memo(facts);
    if (madeOut.length > 0) return contenders.map(() => 1);
    const shares = blend(this.#features.forOffences({ ngrams }, sparse), this.model.blends.offence);
    return contenders.map((contender) => {
      let [own, others] = [0, 0];
      this.#features.candidates.forEach((candidate, row) => {
        if (covers(contender, candidate)) own += shares[row]! * this.#sways[row]!.most;
        else others += shares[row]! * this.#sways[row]!.least;
      });
      return Math.min(1, own / (own + others) + ROUNDING);
    });
  }

  /** If the facts seem to hold several charges, the sentences that tell of each. */
  divide(facts: string): Span[][] {
    const { offenceModel } = this.#features;
    const scores = offenceModel.scores(ngramsOf(facts));
    const labels = [...scores.keys()]
      .filter((label) => scores[label]! > LEAST_FURTHER_SCORE)
      .sort((a, b) => scores[b]! - scores[a]!)
      .slice(0, MOST_COUNTS);
    if (labels.length < 2) return [];
    const parts = labels.map((): Span[] => []);
    for (const sentence of sentencesIn(facts)) {
      const own = offenceModel.scores(ngramsOf(facts.slice(sentence.start, sentence.end)));
      parts[argMax(labels.map((label) => own[label]!))]!.push(sentence);
    }
    return parts.filter(({ length }) => length > 0);
  }

  /** The words that speak for an offence, as one of the network's encoders attends to them. */
  words(facts: string, offence: Contender, encoder: EncoderName): WeightedSpan[] {
    const article = this.#features.candidates.find((candidate) => covers(offence, candidate))?.taught
      ?.articleLabel;
    return decidingWords(this.inference.attention(facts, encoder, article), this.#pull(facts, offence, []));
  }

  /** For each contender, the phrases that favour it over the others. */
  phrases(facts: string, contenders: readonly Contender[]): string[][] {
    return contenders.map((own) =>
      decidingPhrases(
        facts,
        this.#pull(
          facts,
          own,
          contenders.filter((other) => other !== own),
        ),
      ),
    );
  }

  dispose(): void {
    this.inference.dispose();
  }

  #skim(facts: string): Skimmed {
    const own = this.#criminal.withoutOthersActs?.(facts) ?? facts;
    const ngrams = ngramsOf(own);
    return { own, ngrams, sparse: this.#features.sparseScores(ngrams), madeOut: this.#madeOut(facts) };
  }

  #pull(facts: string, own: Contender, others: readonly Contender[]): Float32Array {
    const labelWeights = Float32Array.from(this.model.offences, (offence) =>
      covers(own, offence) ? 1 : others.some((other) => covers(other, offence)) ? -1 / others.length : 0,
    );
    const pull = pullOf(facts, this.#features.offenceModel, labelWeights);
    for (const { charge, spans } of this.#madeOut(facts))
      if (
        this.#features.candidates.some((candidate) => candidate.charge === charge && covers(own, candidate))
      )
        addPull(pull, spans);
    return pull;
  }

  #madeOut(facts: string): MadeOut[] {
    return this.#criminal.offencesMadeOut?.(facts) ?? [];
  }
}

function abstentionOf(
  words: number,
  likely: Ranked<{ candidate: Candidate }>[],
  confidence: number,
  madeOut: readonly MadeOut[],
): Abstention | undefined {
  if (words < FEWEST_WORDS) return "thin-facts";
  const isKnown = ({ taught, charge }: Candidate): boolean =>
    taught !== undefined || madeOut.some((offence) => offence.charge === charge);
  const untaught = likely.reduce((sum, { candidate, p }) => sum + (isKnown(candidate) ? 0 : p), 0);
  if (untaught >= LEAST_UNTAUGHT) return "untaught";
  return confidence < LEAST_CONFIDENCE ? "unsure" : undefined;
}
