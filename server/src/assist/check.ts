import type { Draft } from "../draft/draft";
import type { Finding, Rule } from "../draft/rule";
import type { Models } from "./models";
import { findConfusedArticles } from "./rules/confusable-article";
import { findImpossibleArticles, findUncataloguedArticles } from "./rules/unknown-article";

const RULES: readonly Rule<Models>[] = [
  { id: "no-such-article", severity: "error", find: findImpossibleArticles },
  { id: "confusable-article", severity: "warning", find: findConfusedArticles },
  { id: "article-not-in-catalog", severity: "hint", find: findUncataloguedArticles },
];

/** In the order of the text. */
export async function check(draft: Draft, models: Models): Promise<Finding[]> {
  const findings = RULES.map(async ({ id, severity, find }) =>
    (await find(draft, models)).map((problem) => ({ rule: id, severity, ...problem })),
  );
  return (await Promise.all(findings)).flat().sort((a, b) => a.start - b.start);
}
