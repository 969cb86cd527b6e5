import * as l10n from "@vscode/l10n";
import { addToGroup, tally } from "../../../../../models/src/text";
import { type Draft, perDraft, sectionAt } from "../../../draft/draft";
import { type Mention, mentionsOf } from "../../../draft/mentions";
import { type Problem, type Rule, spanOf } from "../../../draft/rule";
import { sentenceAround, textBefore } from "../../../draft/span";

/** Enough for a role and its qualifier. */
const LEAD = 6;

export const partyRole: Rule = {
  id: "party-role",
  level: "warning",
  description: () => l10n.t("A party is given another party's role."),
  subject: "party",
  find: (draft) => mentionsOf(draft).flatMap((mention) => judgeRole(draft, mention) ?? []),
};

const listedRoles = perDraft((draft) => {
  const parties = draft.jurisdiction.structure.findParties(draft);
  const byName = new Map<string, string[]>();
  for (const { name, role, otherRoles } of parties)
    for (const own of [role, ...otherRoles]) addToGroup(byName, name, own);
  return { byName, counts: tally(parties.map(({ role }) => role)) };
});

function judgeRole(draft: Draft, { party, name, at, start, end }: Mention): Problem | undefined {
  const { plain } = draft;
  const { roles, names } = draft.jurisdiction.litigation;
  const lead = roles.beforeName.exec(textBefore(plain.text, at, LEAD));
  if (!lead || lead[2]) return undefined;
  const written = lead[1]!;
  const family = roles.families.find((own) => own.includes(written)) ?? [];
  const { byName, counts } = listedRoles(draft);
  const own = byName
    .get(party.name)!
    .map(roles.plainRole)
    .filter((role) => family.includes(role));
  if (!own[0] || own.includes(written)) return undefined;
  // Two entries of the list have run together.
  if (roles.families.flat().some((role) => party.name.indexOf(role) > 0)) return undefined;
  // Where both sides appeal, each answers the other.
  if (
    party.otherRoles.length > 0 &&
    party.side === "claimant" &&
    own[0] === party.role &&
    counts.get(party.role)! > 1
  )
    return undefined;
  // 张某 is the start of 张某甲.
  if (names.anonymised.test(name) && names.anonymised.test(plain.text[at + name.length] ?? ""))
    return undefined;
  const { before, after } = sentenceAround(plain.text, { start: at, end: at });
  if (sectionAt(draft, start).kind !== "orders" && roles.otherCase.test(before + after)) return undefined;
  const role = plain.spanToSource({ start: at - written.length, end: at });
  return {
    start: role.start,
    end,
    message: l10n.t("{0} is the {1}, not the {2}.", name, own[0], written),
    related: { ...spanOf(party), message: l10n.t("The party") },
    suggestion: { ...role, text: own[0] },
  };
}
