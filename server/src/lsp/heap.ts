// V8 sizes its heap for a program that has the machine to itself. An LSP client starts us with no flags of ours,
// so these are the ones that can be set while running.
import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

/** A half of the young generation doubles until it holds more than this. V8 would go on to 16 MB. */
const YOUNG_BYTES = 3 * 2 ** 20;
const OLD_GROWTH_PERCENT = 20;

export function restrainHeap(): void {
  setFlagsFromString(`--heap-growing-percent=${OLD_GROWTH_PERCENT}`);
  setFlagsFromString("--semi-space-growth-factor=1");
  // Again after each collection, because starting a thread puts the factor back.
  new PerformanceObserver(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    // Not `space_size`, which counts one half or both.
    const capacity = young ? young.space_used_size + young.space_available_size : 0;
    setFlagsFromString(`--semi-space-growth-factor=${capacity < YOUNG_BYTES ? 2 : 1}`);
  }).observe({ type: "gc" });
}
