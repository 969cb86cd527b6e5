// Models train side by side, each in a lane of its own. The user is shown one lane at a time.
import * as l10n from "@vscode/l10n";
import type { Progress } from "../../../models/src/training";
import { duration, type TrainingReporter } from "./reporter";

/** The first event of a lane has no stage, and gives its estimate. */
export interface LaneEvent {
  readonly secondsLeft: number;
  readonly step?: { readonly stage: string; readonly progress: Progress };
}

export interface Lane<Event = LaneEvent> {
  readonly report: (event: Event) => void;
  /** Aborted when another lane has failed. */
  readonly signal?: AbortSignal;
}

/** The lanes are shown in the order given, and begun in the reverse, so the first may be one that holds this thread. */
export async function runLanes(
  runs: readonly ((lane: Lane) => Promise<void>)[],
  reporter: TrainingReporter,
): Promise<void> {
  const lanes = runs.map(() => ({
    secondsLeft: NaN,
    isDone: false,
    unshown: [] as NonNullable<LaneEvent["step"]>[],
  }));
  let isEstimated = false;
  function show(): void {
    const secondsLeft = Math.max(...lanes.map((lane) => lane.secondsLeft));
    if (Number.isNaN(secondsLeft)) return;
    if (!isEstimated) reporter.note(l10n.t("Learning will take about {0}.", duration(secondsLeft)));
    isEstimated = true;
    for (const { unshown, isDone } of lanes) {
      for (const { stage, progress } of unshown.splice(0))
        reporter.progress(stage, { ...progress, secondsLeft: Math.round(secondsLeft) });
      if (!isDone) return;
    }
  }

  const failure = new AbortController();
  const { signal } = failure;
  await Promise.all(
    [...lanes.entries()].reverse().map(async ([index, lane]) => {
      const report = ({ secondsLeft, step }: LaneEvent): void => {
        lane.secondsLeft = secondsLeft;
        if (step) lane.unshown.push(step);
        if (!signal.aborted) show();
      };
      try {
        signal.throwIfAborted();
        await runs[index]!({ report, signal });
        lane.isDone = true;
        report({ secondsLeft: 0 });
      } catch (error) {
        failure.abort(error);
      }
    }),
  );
  signal.throwIfAborted();
}
