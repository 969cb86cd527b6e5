// The model that scores the candidates for a citation.
export { CandidateScorer, type ScorerWeights, type Window } from "./candidate-scorer";
export type { Encoding } from "./layers";
export type { Choice, Mark, Options } from "./options";
export type { ScorerTrainer } from "./trainer";
