import * as l10n from "@vscode/l10n";
import { type Draft, matchesIn } from "../../../../draft/draft";
import { type Problem, type Rule, spanOf } from "../../../../draft/rule";
import { APPEAL_COURT } from "../../../rule-headings";
import { findProceedings } from "../../proceedings";

/** The district and family courts under each high court: 下級裁判所の設立及び管轄区域に関する法律, 別表第五表. */
const DISTRICTS = Object.entries({
  東京: "東京 横浜 さいたま 千葉 水戸 宇都宮 前橋 静岡 甲府 長野 新潟",
  大阪: "大阪 京都 神戸 奈良 大津 和歌山",
  名古屋: "名古屋 津 岐阜 福井 金沢 富山",
  広島: "広島 山口 岡山 鳥取 松江",
  福岡: "福岡 佐賀 長崎 大分 熊本 鹿児島 宮崎 那覇",
  仙台: "仙台 福島 山形 盛岡 秋田 青森",
  札幌: "札幌 函館 旭川 釧路",
  高松: "高松 徳島 高知 松山",
});
const COURT_BELOW = /(?<=原審[・：]?)([\p{sc=Han}さいたま]{1,5}?)(地方|家庭|簡易)裁判所/gu;

export const appealCourt: Rule = { ...APPEAL_COURT, find: findWrongAppealCourt };

function findWrongAppealCourt(draft: Draft): Problem[] {
  const { court, instance } = findProceedings(draft);
  const [below] = court && instance === "appeal" ? matchesIn(draft, COURT_BELOW, "heading") : [];
  if (!court || !below || court.name.includes("知的財産")) return [];
  const [name, seat = "", level] = below.groups;
  // Only a summary court's civil cases go to a district court.
  const isForDistrict = level === "簡易" && draft.kind === "civil";
  const high =
    level === "簡易" ? "" : (DISTRICTS.find(([, seats]) => seats.split(" ").includes(seat))?.[0] ?? "");
  const above = isForDistrict ? "地方裁判所" : `${high}高等裁判所`;
  if (court.name.endsWith(above)) return [];
  return [
    {
      ...spanOf(court),
      message: l10n.t(
        "An appeal from {0} goes to {1} ({2}).",
        name,
        above,
        isForDistrict ? "裁判所法24条" : "裁判所法16条",
      ),
      related: { ...spanOf(below), message: l10n.t("The court below") },
    },
  ];
}
