import type { Draft } from "../draft/draft";
import type { Provision } from "../law/provision";

/** 第二百二十四条 合同诈骗罪, with the number as the draft would write it. */
export function nameArticle(draft: Draft, provision: Provision): string {
  const number = draft.jurisdiction.style.articleWriter(draft)(provision.article);
  return `${number} ${draft.catalog.label(provision, draft.date)}`.trim();
}
