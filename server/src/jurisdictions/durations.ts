import * as l10n from "@vscode/l10n";

export function lengthOfTime(months: number): string {
  if (months === Infinity) return l10n.t("life");
  return months % 12 === 0 ? l10n.t("{0} years", months / 12) : l10n.t("{0} months", months);
}
