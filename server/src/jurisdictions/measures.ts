/** A name for each threshold that the largest value reaches, so that near amounts share most of theirs. */
export function steps(name: string, values: readonly number[], thresholds: readonly number[]): string[] {
  const largest = Math.max(...values.filter(Number.isFinite));
  return thresholds.filter((threshold) => largest >= threshold).map((threshold) => `${name} ≥ ${threshold}`);
}
