import * as l10n from "@vscode/l10n";
import type { Draft } from "../draft/draft";
import { offsetsAfter, undoing } from "../draft/edits";
import { reread } from "../draft/read-draft";
import { applyEdits, type Edit, type Finding, type Level, type Rule } from "../draft/rule";
import type { Span } from "../draft/span";
import type { Voice } from "../draft/jurisdiction/voices";
import { voiceAt } from "../draft/voice";
import { InputError, traceOf } from "../system/input-error";
import { oneForEachCause } from "./overlaps";
import { withOnlySureRepair } from "./repairs";
import { rulesOf } from "./rules";
import type { Resources } from "./rules/resources";
import { type Survey, WITHOUT_OPINIONS } from "./safe-edit";
import { withSafeRepairs } from "./safe-repairs";

/** By rule, where they differ from the rule's own. */
export type Levels = Readonly<Record<string, Level | undefined>>;

/** The court puts what others say into its own words, and so may slip there too. */
const WRITTEN_BY_THE_COURT: readonly Voice[] = ["court", "submission", "recital"];

/** In the order of the text. `pause` is awaited before each rule: it may let other work in, or throw to give up. */
export async function check(
  draft: Draft,
  resources: Resources,
  levels: Levels = {},
  pause?: () => Promise<void>,
  survey?: Survey,
): Promise<Finding[]> {
  const rules = rulesOf(draft.jurisdiction);
  const isOn = ({ id, level }: Rule<Resources>): boolean => (levels[id] ?? level) !== "off";
  const run = async (own: Draft, chosen: readonly Rule<Resources>[]): Promise<Finding[]> => {
    const lists: Finding[][] = [];
    for (const rule of chosen) {
      await pause?.();
      lists.push(await findingsOf(rule, levels[rule.id] ?? rule.level, own, resources));
    }
    return lists.flat();
  };
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  const subjectOf = ({ rule, failure }: Finding): string =>
    failure ? rule : (byId.get(rule)!.subject ?? rule);

  // A citation is read as it was meant even where a court does not want to hear of the slip.
  const slips = await withSafeRepairs(
    draft,
    await run(
      draft,
      rules.filter(({ repairsFirst }) => repairsFirst),
    ),
  );
  const edits = oneForEachCause(slips, subjectOf).flatMap(({ fix, suggestion }) => fix ?? suggestion ?? []);
  const meant = edits.length > 0 ? reread(draft, applyEdits(draft.text, edits)) : draft;
  const isAskedFor = ({ id, subject }: Rule<Resources>): boolean =>
    survey?.like?.some((finding) => finding.rule === id || subjectOf(finding) === (subject ?? id)) ?? true;
  const rest = rules.filter((rule) => !rule.repairsFirst && isOn(rule) && isAskedFor(rule));
  const judges = rest.filter(({ id }) => !(id in WITHOUT_OPINIONS));
  const found = await run(meant, rest);
  const others = survey
    ? found
    : await withSafeRepairs(meant, found, (own, only) =>
        run(own, only ? judges.filter(({ id, subject = id }) => subject === subjectOf(only)) : judges),
      );
  return oneForEachCause(
    [...slips.filter(({ rule }) => isOn(byId.get(rule)!)), ...others.map(beforeEdits(draft, edits))],
    subjectOf,
  );
}

/** A class, because an object's own getter is slow to make, and one is needed for each rule. */
class WatchedResources implements Resources {
  hasAskedModels = false;
  readonly library;
  readonly thresholds;

  constructor(private readonly resources: Resources) {
    this.library = resources.library;
    this.thresholds = resources.thresholds;
  }

  get models(): Resources["models"] {
    this.hasAskedModels = true;
    return this.resources.models;
  }
}

/** A rule that fails costs its own findings, and leaves one that says so. */
async function findingsOf(
  { id, voices = WRITTEN_BY_THE_COURT, find }: Rule<Resources>,
  level: Level,
  draft: Draft,
  resources: Resources,
): Promise<Finding[]> {
  const watched = new WatchedResources(resources);
  const severity = level === "off" ? "hint" : level;
  try {
    return (await find(draft, watched))
      .filter((problem) => voices.includes(voiceAt(draft, problem)))
      .map((problem) => ({
        rule: id,
        severity,
        ...withOnlySureRepair(draft, problem, watched.hasAskedModels),
      }));
  } catch (error) {
    const message = l10n.t("The rule {0} failed, so this draft has not been checked by it.", id);
    const isBadInput = error instanceof InputError;
    return [
      {
        rule: id,
        severity: "warning",
        start: 0,
        end: Math.min(1, draft.text.length),
        message: isBadInput ? `${message} ${error.message}` : message,
        failure: { isBadInput, cause: isBadInput ? error.message : traceOf(error) },
      },
    ];
  }
}

/** Carries a finding in the edited text back to the text as it was. */
function beforeEdits({ text }: Draft, edits: readonly Edit[]): (finding: Finding) => Finding {
  const offsetBefore = offsetsAfter(undoing(text, edits));
  const moved = <Item extends Span>(item: Item): Item => ({
    ...item,
    start: offsetBefore(item.start),
    end: offsetBefore(item.end),
  });
  return ({ related, fix, suggestion, ...finding }) => ({
    ...moved(finding),
    related: related && moved(related),
    fix: fix && moved(fix),
    suggestion: suggestion && moved(suggestion),
  });
}
