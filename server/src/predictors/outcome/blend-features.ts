// The predictor is a blend: these are the features that it weighs for each offence, and for each term of an offence.
import type { TaskLogits } from "../../../../models/src/ladan";
import { type Bag, Linear } from "../../../../models/src/sparse";
import { type Matrix, softmax } from "../../../../models/src/math";
import { hashNgrams, TextMatch } from "../../../../models/src/text";
import type { Draft } from "../../draft/draft";
import type { CriminalLaw } from "../../draft/jurisdiction/criminal-law";
import type { CatalogData } from "../../law/catalog";
import { offenceKey, type Offence } from "../../law/penalty";
import { provisionKey } from "../../law/provision";
import type { PredictorModel, TaughtOffence } from "./model";
import { measuresOf, ngramsOf } from "./features";
import { lawfulTermClasses, TERM_CLASS_COUNT } from "./term-classes";
import { chargeWords } from "../../jurisdictions/model-text";

/** Each feature, with the weight that it has until held-out cases give a better one. */
export const OFFENCE_FEATURES = {
  ngrams: 3,
  ngramsIfRare: 0,
  networkCharge: 0.3,
  networkArticle: 0.1,
  networkIfRare: 0,
  cases: -0.3,
  untaught: -1,
  name: 2,
  nameIfRare: 1,
  nameCharacters: 1,
  keywords: 2,
  keywordsIfRare: 2,
};
export const TERM_FEATURES = {
  ngrams: 1,
  ordinal: 0.3,
  network: 0.3,
  usual: 0.3,
  overall: -0.3,
  unlawful: -20,
};

type FeatureRow<Names> = Readonly<Record<keyof Names, number>>;

export type PredictorParts = Omit<PredictorModel, "blends" | "confusions">;

export interface Candidate extends Offence {
  /** Its classes in the models. Absent for an offence that no training case had. */
  readonly taught?: TaughtOffence & { readonly label: number; readonly articleLabel: number };
}

/** One statement of facts, as the n-gram models and the network have read it. */
export interface Reading {
  readonly facts: string;
  readonly ngrams: Bag;
  readonly logits: TaskLogits;
}

/** All that is known of the offences without the network. The first is by label, and the rest are by candidate. */
export type SparseScores = Readonly<Record<"scores" | "name" | "nameCharacters" | "keywords", Float32Array>>;

/** Below this, a network's log-probability says only that it does not know the class. */
const LEAST_LOG = -10;

export class BlendFeatures {
  /** Every offence in the catalog, so that only lawful pairs of article and charge can be predicted. */
  readonly candidates: readonly Candidate[];
  readonly offenceModel: Linear;
  readonly #termModel: Linear;
  readonly #matches: Readonly<Record<"name" | "nameCharacters" | "keywords", TextMatch>>;
  readonly #overallTerms: readonly number[];

  constructor(
    model: PredictorParts,
    data: Pick<CatalogData, "offences" | "keywords">,
    private readonly criminal: CriminalLaw<Draft>,
  ) {
    const articles = articleClasses(model.offences);
    const taught = new Map(
      model.offences.map((offence, label) => [
        offenceKey(offence),
        Object.assign({}, offence, { label, articleLabel: articles.indexOf(provisionKey(offence)) }),
      ]),
    );
    // Under Node.js 20 a spread would give each a shape of its own, and every prediction would pay for that.
    this.candidates = data.offences.map((offence) =>
      Object.assign({}, offence, { taught: taught.get(offenceKey(offence)) }),
    );
    this.offenceModel = new Linear(model.offenceModel);
    this.#termModel = new Linear(model.termModel);
    const names = data.offences.map(({ charge }) => chargeWords(charge));
    this.#matches = {
      name: matchOf(names, 2),
      nameCharacters: matchOf(names, 1),
      keywords: matchOf(
        data.offences.map((offence) => data.keywords[provisionKey(offence)] ?? []),
        2,
      ),
    };
    this.#overallTerms = shares(
      Array.from({ length: TERM_CLASS_COUNT }, (_, term) =>
        model.offences.reduce((sum, { terms }) => sum + terms[term]!, 1),
      ),
    );
  }

  /** Of the offence model, and of the term model for no offence in particular. */
  linearScores(facts: string): Float32Array[] {
    const [ngrams, measures] = [
      ngramsOf(facts),
      measuresOf(this.criminal.measure(facts), { charge: "", bands: [] }),
    ];
    return [this.offenceModel.scores(ngrams), this.#termModel.scores(ngrams, measures)];
  }

  sparseScores(ngrams: Bag): SparseScores {
    return {
      scores: this.offenceModel.scores(ngrams),
      name: this.#matches.name.search()([ngrams]),
      nameCharacters: this.#matches.nameCharacters.search()([ngrams]),
      keywords: this.#matches.keywords.search()([ngrams]),
    };
  }

  /** A row for each candidate. Without `logits`, it is as if the network knew none of them. */
  forOffences(
    { ngrams, logits }: Pick<Reading, "ngrams"> & Partial<Reading>,
    { scores, name, nameCharacters, keywords } = this.sparseScores(ngrams),
  ): Matrix {
    const [charges, articles] = logits ? [logits.charge, logits.article].map(logProbabilities) : [];
    return matrixOf<typeof OFFENCE_FEATURES>(
      this.candidates.map(({ taught }, row) => {
        const rarity = rarityOf(taught);
        const ngrams = taught ? scores[taught.label]! + 1 : 0;
        const networkCharge = taught && charges ? charges[taught.label]! : 0;
        return {
          ngrams,
          ngramsIfRare: ngrams * rarity,
          networkCharge,
          networkArticle: taught && articles ? articles[taught.articleLabel]! : 0,
          networkIfRare: networkCharge * rarity,
          cases: Math.log1p(taught?.cases ?? 0),
          untaught: taught ? 0 : 1,
          name: name[row]!,
          nameIfRare: name[row]! * rarity,
          nameCharacters: nameCharacters[row]!,
          keywords: keywords[row]!,
          keywordsIfRare: keywords[row]! * rarity,
        };
      }),
    );
  }

  /** For any offence, a row for each term class. */
  forTerms({ facts, ngrams, logits }: Reading): (offence: Candidate) => Matrix {
    const fromNgrams = this.#termModel.scores(ngrams);
    const measures = this.criminal.measure(facts);
    const network = logProbabilities(logits.term);
    return (offence) => {
      const scores = this.#termModel.addedTo(fromNgrams, measuresOf(measures, offence));
      const usual = shares(
        this.#overallTerms.map((share, term) => 3 * share + (offence.taught?.terms[term] ?? 0)),
      );
      const lawful = lawfulTermClasses(offence);
      let ordinal = 0;
      return matrixOf<typeof TERM_FEATURES>(
        usual.map((share, term) => ({
          ngrams: scores[term]!,
          ordinal: (ordinal += scores[TERM_CLASS_COUNT + term]!),
          network: network[term]!,
          usual: Math.log(share),
          overall: Math.log(this.#overallTerms[term]!),
          unlawful: lawful.includes(term) ? 0 : 1,
        })),
      );
    };
  }
}

/** The network's article classes, as provision keys. Its charge classes are the offences themselves. */
export function articleClasses(offences: readonly TaughtOffence[]): string[] {
  return [...new Set(offences.map(provisionKey))];
}

/** The least and the most by which the network can multiply a candidate's odds in the blend, whatever the facts. */
export function networkSway(
  { taught }: Candidate,
  weights: readonly number[],
): { least: number; most: number } {
  const weightOf = (name: keyof typeof OFFENCE_FEATURES): number =>
    weights[Object.keys(OFFENCE_FEATURES).indexOf(name)]!;
  const own = taught
    ? [weightOf("networkCharge") + weightOf("networkIfRare") * rarityOf(taught), weightOf("networkArticle")]
    : [];
  const sway = (extreme: typeof Math.max): number =>
    Math.exp(-LEAST_LOG * own.reduce((sum, weight) => sum + extreme(0, weight), 0));
  return { least: sway(Math.min), most: sway(Math.max) };
}

function rarityOf(taught?: TaughtOffence): number {
  return 1 / Math.sqrt(1 + (taught?.cases ?? 0));
}

function matchOf(texts: readonly (readonly string[])[], ngramLength: number): TextMatch {
  return new TextMatch(texts.map((words) => words.flatMap((word) => hashNgrams(word, [ngramLength]))));
}

/** Counted up from `LEAST_LOG`. */
function logProbabilities(logits: Float32Array): Float32Array {
  return softmax(logits).map((p) => Math.max(0, Math.log(p) - LEAST_LOG));
}

function shares(counts: readonly number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => count / total);
}

/** Every row must list its features in the order of their table. */
function matrixOf<Names>(rows: readonly FeatureRow<Names>[]): Matrix {
  const columns = Object.keys(rows[0]!).length;
  const values = new Float32Array(rows.length * columns);
  let at = 0;
  for (const row of rows) for (const name in row) values[at++] = row[name];
  return { rows: rows.length, columns, values };
}
