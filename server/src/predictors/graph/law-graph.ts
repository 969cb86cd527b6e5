import { closeness, type Forecast, Graph, type Hyperedge } from "../../../../models/src/graph";
import { largest, listAt, type Lists, startsOf } from "../../../../models/src/math";
import type { GraphKind } from "../../law/graph-kind";
import type { GraphModel } from "./model";

/** `share` is that of the judgments that cite it too. A pairing that is only predicted has none. */
export interface Pairing {
  readonly node: number;
  readonly share?: number;
}

const MOST_PAIRINGS = 12;
/** Chosen on the validation judgments. The higher, the more only the most similar judgments count. */
const SIMILARITY_POWER = 5;

export function hyperedgesOf({ judgments }: GraphModel): Hyperedge[] {
  return Array.from(judgments.days, (day, index) => ({ day, nodes: [...listAt(judgments, index)] }));
}

/** Likeliest first. */
export function forecastsOf({ forecasts }: GraphModel, node: number): Forecast[] {
  return Array.from(listAt(forecasts, node), (partner, at) => ({
    partner,
    chance: forecasts.chances[forecasts.starts[node]! + at]!,
  }));
}

/** Who is cited with whom, in one kind of case. Nodes are indexes into the model's keys. */
export class LawGraph {
  /** The nodes from this one on have forecasts only. */
  readonly size: number;
  readonly #nodeOf: ReadonlyMap<string, number>;
  /** By node: the judgments that cite it. */
  readonly #citing: { readonly starts: Int32Array; readonly items: Int32Array };
  readonly #rarities: Float32Array;
  readonly #lengths: Float32Array;
  readonly #seen: Pairing[][] = [];
  #graph?: Graph;

  constructor(
    readonly kind: GraphKind,
    readonly model: GraphModel,
  ) {
    const { judgments } = model;
    this.size = model.layout.ranks.length;
    this.#nodeOf = new Map(model.keys.map((key, node) => [key, node]));
    const counts = model.keys.map(() => ({ length: 0 }));
    for (const node of judgments.items) counts[node]!.length++;
    this.#citing = { starts: startsOf(counts), items: new Int32Array(judgments.items.length) };
    this.#rarities = Float32Array.from(counts, ({ length }) =>
      Math.log(1 + judgments.days.length / (1 + length)),
    );
    const next = this.#citing.starts.slice();
    this.#lengths = new Float32Array(judgments.days.length).map((_, judgment) => {
      const nodes = listAt(judgments, judgment);
      for (const node of nodes) this.#citing.items[next[node]!++] = judgment;
      return nodes.reduce((sum, node) => sum + this.#rarities[node]!, 0);
    });
  }

  nodeOf(key: string): number | undefined {
    return this.#nodeOf.get(key);
  }

  /** The indexes of the judgments that cite a node, oldest first. */
  citing(node: number): Int32Array {
    return this.#citing.items.subarray(this.#citing.starts[node], this.#citing.starts[node + 1]);
  }

  /** With every link spelt out, which only a map or an export needs. */
  graph(): Graph {
    return (this.#graph ??= new Graph(this.size, hyperedgesOf(this.model)));
  }

  /** Closest first. */
  seenWith(node: number): Pairing[] {
    if (!this.#seen[node]) {
      const own = this.citing(node);
      const shared = this.#votes(own, () => 1).fill(0, node, node + 1);
      const closenesses = shared.map((count, other) =>
        count > 1 ? closeness(count, this.citing(other).length) : 0,
      );
      this.#seen[node] = largest(closenesses, MOST_PAIRINGS).map((other) => ({
        node: other,
        share: shared[other]! / own.length,
      }));
    }
    return this.#seen[node];
  }

  /**
   * Within its own community. The likeliest new partner of any well-known node is whatever the corpus is busiest
   * with, such as tax procedure, which is true and of no use to a drafter.
   */
  forecastsFor(node: number): Forecast[] {
    const { layout } = this.model;
    const isNear = (partner: number): boolean =>
      node >= this.size || layout.communities[partner] === layout.communities[node];
    return forecastsOf(this.model, node).filter(({ partner }) => isNear(partner));
  }

  /** What no judgment has cited with any of these nodes yet, likeliest first. */
  predictedWith(nodes: readonly number[]): Pairing[] {
    const chances = new Float32Array(this.model.keys.length);
    for (const { partner, chance } of nodes.flatMap((node) => this.forecastsFor(node)))
      chances[partner]! += chance;
    const isMet = new Uint8Array(this.#lengths.length);
    for (const node of nodes) for (const judgment of this.citing(node)) isMet[judgment] = 1;
    return largest(chances, MOST_PAIRINGS + nodes.length)
      .filter((node) => !nodes.includes(node) && !this.citing(node).some((judgment) => isMet[judgment]))
      .map((node) => ({ node }));
  }

  /**
   * What else is cited by the judgments that cite most nearly these nodes. Shares are among those that cite more.
   * The nodes in `first` lead the list if any of those judgments cites them.
   */
  seenWithAll(nodes: readonly number[], first: readonly number[] = []): Pairing[] {
    const overlaps = new Float32Array(this.#lengths.length);
    const similar: number[] = [];
    for (const node of nodes) {
      for (const judgment of this.citing(node)) {
        if (overlaps[judgment] === 0) similar.push(judgment);
        overlaps[judgment]! += this.#rarities[node]!;
      }
    }
    // One that cites nothing else has nothing to say.
    for (const judgment of similar)
      if (this.#lengths[judgment]! - overlaps[judgment]! < 0.01) overlaps[judgment] = 0;
    const weights = overlaps.map(
      (overlap, judgment) => overlap && (overlap / Math.sqrt(this.#lengths[judgment]!)) ** SIMILARITY_POWER,
    );
    const total = weights.reduce((sum, weight) => sum + weight, 1e-20);
    const shares = this.#votes(similar, (judgment) => weights[judgment]! / total);
    for (const node of nodes) shares[node] = 0;
    const listed = new Set([...first.filter((node) => shares[node]! > 0), ...largest(shares, MOST_PAIRINGS)]);
    return Array.from(listed, (node) => ({ node, share: shares[node]! }));
  }

  #votes(judgments: Iterable<number>, weightOf: (judgment: number) => number): Float32Array {
    const { starts, items }: Lists = this.model.judgments;
    const votes = new Float32Array(this.size);
    for (const judgment of judgments) {
      const weight = weightOf(judgment);
      for (let at = starts[judgment]!; at < starts[judgment + 1]!; at++) votes[items[at]!]! += weight;
    }
    return votes;
  }
}
