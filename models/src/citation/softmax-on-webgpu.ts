// The part of the scorer's step on WebGPU that is no product of matrices: a softmax over each choice's own options.
import type * as tf from "@tensorflow/tfjs-core";
import { startsOf, transposed } from "../math";
import { runShader } from "../tensor/backends/shader";
import { type CompiledOptions, MARK } from "./options";
import { NEGLIGIBLE_ERROR, type ScorerBatch } from "./trainer";

const THREADS = 64;
const CHOICE_FIELDS = ["example", "list", "answer", "marksStart", "marksEnd"] as const;
/** A list's options by trait, and its traits by option. Both have their starts. */
const LIST_PARTS = ["traitRows", "optionStarts", "options", "traitStarts", "traits"] as const;

/** One array, since a shader has few. It begins with where each part of each list lies in it. */
export function packedLists(lists: readonly CompiledOptions[]): Int32Array {
  const parts = lists.flatMap((list) => {
    const byOption = transposed(list, list.count);
    const own = {
      traitRows: list.used,
      optionStarts: list.starts,
      options: list.columns,
      traitStarts: byOption.starts,
      traits: byOption.columns,
    };
    return LIST_PARTS.map((name) => own[name]);
  });
  const places = startsOf(parts).map((start) => start + parts.length + 1);
  const packed = new Int32Array(places.at(-1)!);
  packed.set(places);
  parts.forEach((part, index) => packed.set(part, places[index]));
  return packed;
}

/**
 * From each example's score for every trait, gives each choice's loss, and its gradient with respect to those scores.
 * `widest` is the most options that a list has.
 */
export function traitErrors(
  scores: tf.Tensor2D,
  { choices, marks }: ScorerBatch,
  lists: tf.Tensor,
  widest: number,
): Record<"losses" | "ofTraits", tf.Tensor2D> {
  const [count, allTraits] = [choices.length, scores.shape[1]];
  const fields = Int32Array.from(choices.flatMap((choice) => CHOICE_FIELDS.map((name) => choice[name])));
  const declared = (names: readonly string[], array: string, row: string): string =>
    names.map((name, at) => `let ${name} = ${array}[${names.length} * ${row} + ${at}];`).join("\n");
  const forOwnOptions = `for (var option = thread; option < optionCount; option += ${THREADS})`;
  const forMarks = `for (var mark = marksStart; mark < marksEnd; mark += ${MARK.size})`;
  const [markedOption, markedRow, strength] = [
    `i32(marks[mark + ${MARK.option}])`,
    `i32(marks[mark + ${MARK.trait}])`,
    `marks[mark + ${MARK.strength}]`,
  ];
  return runShader({
    inputs: { scores, fields, marks, lists },
    outputs: { losses: [count, 1], errors: [count, widest], ofTraits: [count, allTraits] },
    sizes: { widest, allTraits },
    declarations: `var<workgroup> maxima: array<f32, ${THREADS}>; var<workgroup> totals: array<f32, ${THREADS}>;`,
    main: /* wgsl */ `
      let choice = workgroup.x;
      ${declared(CHOICE_FIELDS, "fields", "choice")}
      ${declared(LIST_PARTS, "lists", "list")}
      let traitCount = optionStarts - traitRows;
      let optionCount = traits - traitStarts - 1;
      let ownScores = example * allTraits;
      let ownErrors = choice * widest;
      let ownTraits = choice * allTraits;

      var most = -1e30f;
      ${forOwnOptions} {
        var logit = 0.0;
        for (var i = lists[traitStarts + option]; i < lists[traitStarts + option + 1]; i++) {
          logit += scores[ownScores + lists[traitRows + lists[traits + i]]];
        }
        ${forMarks} {
          if (${markedOption} == option) { logit += ${strength} * scores[ownScores + ${markedRow}]; }
        }
        errors[ownErrors + option] = logit;
        most = max(most, logit);
      }
      maxima[thread] = most;
      workgroupBarrier();
      for (var other = 0; other < ${THREADS}; other++) { most = max(most, maxima[other]); }
      var total = 0.0;
      ${forOwnOptions} { total += exp(errors[ownErrors + option] - most); }
      totals[thread] = total;
      workgroupBarrier();
      total = 0.0;
      for (var other = 0; other < ${THREADS}; other++) { total += totals[other]; }
      ${forOwnOptions} {
        let probability = exp(errors[ownErrors + option] - most) / total;
        if (option == answer) { losses[choice] = -log(probability + 1e-9); }
        errors[ownErrors + option] = probability - f32(option == answer);
      }

      for (var row = thread; row < allTraits; row += ${THREADS}) { ofTraits[ownTraits + row] = 0.0; }
      storageBarrier();
      for (var at = thread; at < traitCount; at += ${THREADS}) {
        var error = 0.0;
        for (var i = lists[optionStarts + at]; i < lists[optionStarts + at + 1]; i++) {
          error += errors[ownErrors + lists[options + i]];
        }
        if (abs(error) > ${NEGLIGIBLE_ERROR}) { ofTraits[ownTraits + lists[traitRows + at]] = error; }
      }
      storageBarrier();
      // Each row has one thread, so that the sums are taken in a fixed order.
      ${forMarks} {
        if (${markedRow} % ${THREADS} == thread) {
          ofTraits[ownTraits + ${markedRow}] += ${strength} * errors[ownErrors + ${markedOption}];
        }
      }`,
    workgroups: [count],
    threads: THREADS,
  });
}
