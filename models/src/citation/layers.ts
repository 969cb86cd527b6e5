// The scorer's arithmetic, from the sums of its windows to the logits of some options. Training and inference share it.
import { addRowTo, dotRow, dotRows, type Matrix } from "../math";
import { type CompiledOptions, MARK } from "./options";

export interface Layers {
  /** [windows, size] */
  readonly gates: Matrix;
  /** [hidden, size], into and out of the one layer that lets windows interact. */
  readonly up: Matrix;
  readonly down: Matrix;
  /** [traits, size] */
  readonly outputs: Matrix;
}

/** A context, with what it was made from. */
export interface Encoding {
  readonly input: Float32Array;
  readonly hidden: Float32Array;
  readonly context: Float32Array;
}

/** `sums` has one for each window. */
export function encodingOf({ gates, up, down }: Layers, sums: readonly Float32Array[]): Encoding {
  const input = new Float32Array(gates.columns);
  for (let window = 0, at = 0; window < sums.length; window++)
    for (let column = 0, sum = sums[window]!; column < sum.length; column++)
      input[column]! += gates.values[at++]! * sum[column]!;
  // The first column of `up` and of `outputs` is a bias.
  input[0] = 1;
  const [hidden, context] = [new Float32Array(up.rows), input.slice()];
  for (let unit = 0; unit < up.rows; unit++)
    if ((hidden[unit] = Math.max(0, dotRow(up, unit, input))) > 0)
      addRowTo(context, down, unit, hidden[unit]!);
  context[0] = 1;
  return { input, hidden, context };
}

/** Carries a gradient with respect to the context back to the input. `onUnit` hears of each active unit's. */
export function backToInput(
  { up, down }: Layers,
  { hidden }: Encoding,
  ofContext: Float32Array,
  onUnit?: (unit: number, gradient: number) => void,
): Float32Array {
  ofContext[0] = 0;
  const ofInput = ofContext.slice();
  for (let unit = 0; unit < up.rows; unit++) {
    if (hidden[unit] === 0) continue;
    const gradient = dotRow(down, unit, ofContext);
    addRowTo(ofInput, up, unit, gradient);
    onUnit?.(unit, gradient);
  }
  ofInput[0] = 0;
  return ofInput;
}

/** For `marks`, see `compileMarks`. */
export function logitsOf(
  { outputs }: Layers,
  { context }: Encoding,
  { count, used, starts, columns }: CompiledOptions,
  marks: Float32Array,
): Float32Array {
  const [scores, logits] = [dotRows(outputs, used, context), new Float32Array(count)];
  for (let trait = 0, at = 0; trait < used.length; trait++)
    for (const end = starts[trait + 1]!; at < end; at++) logits[columns[at]!]! += scores[trait]!;
  // Marks of one trait mostly come together.
  for (let at = 0, row = -1, score = 0; at < marks.length; at += MARK.size) {
    if (marks[at + MARK.trait] !== row) score = dotRow(outputs, (row = marks[at + MARK.trait]! | 0), context);
    logits[marks[at + MARK.option]! | 0]! += marks[at + MARK.strength]! * score;
  }
  return logits;
}
