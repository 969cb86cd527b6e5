import { describe, expect, it } from "vitest";
import { jurisdictionById } from "../../../server/src/jurisdictions/registry";
import { Catalog } from "../../../server/src/law/catalog";
import { buildCatalog } from "../../../server/src/statutes/build-catalog";
import { readLawSources } from "../../../server/src/statutes/read-sources";
import { assistantFor } from "../../support/drafts";
import { scratchFolder } from "../../support/scratch";

async function catalogOf(id, files) {
  const jurisdiction = jurisdictionById(id);
  return new Catalog(
    buildCatalog(await readLawSources([scratchFolder(files)], jurisdiction), jurisdiction).data,
  );
}

describe("a catalog built from an invented Chinese law", () => {
  const law = "中华人民共和国灯塔法";
  const [light, fog, visitors] = [
    "守塔人应当在日落以前点亮灯火。",
    "遇有大雾，每隔十分钟鸣笛一次。",
    "游客登塔须经许可并且购买门票。",
  ];
  const files = {
    [`${law}.txt`]: `2001年1月2日通过，自2001年3月1日起施行。 第一章　值守 第一条　${light} 第二条　${fog} 第三条　煤油由港务局供给。`,
    "灯塔法(2020).md":
      `# ${law}\n\n2020年5月6日 修正\n\n## 第一章 值 守\n\n第一条 ${light}\n\n第一条之一 依照第一条 的规定办理。\n\n第二条 ${visitors}\n\n第三条 ${fog}`.replace(
        "依照第一条 ",
        "依照第一条",
      ),
  };

  it("has each version's articles, and never takes adoption for commencement", async () => {
    const versions = (await catalogOf("cn", files)).versions(law);
    expect(versions.map(({ commences, articles }) => [commences, [...articles.keys()]])).toEqual([
      ["2001-03-01", ["1", "2", "3"]],
      [undefined, ["1", "1-1", "2", "3"]],
    ]);
  });

  it("follows an article that moved, and not one that was dropped", async () => {
    const catalog = await catalogOf("cn", files);
    const today = catalog.lineage({ law, article: "3" }, "2027-01-01");
    expect(catalog.lineage({ law, article: "2" }, "2010-01-01")).toBe(today);
    expect(catalog.lineage({ law, article: "3" }, "2010-01-01")).not.toBe(today);
  });

  it("holds headings but no wording", async () => {
    const catalog = await catalogOf("cn", files);
    expect(catalog.label({ law, article: "1" }, "2027-01-01")).toBe("值守");
    expect(JSON.stringify(catalog.data)).not.toContain("日落");
  });
});

it("reads captions, branches and deletions from e-Gov XML", async () => {
  const article = (number, caption, sentence) =>
    `<Article Num="${number}">${caption && `<ArticleCaption>（${caption}）</ArticleCaption>`}<Paragraph Num="1"><Sentence>${sentence}</Sentence></Paragraph></Article>`;
  const main =
    article("1", "点<Ruby>灯<Rt>とう</Rt></Ruby>", "灯をともす。") +
    article("1_2", "", "朝は消す。") +
    article("2", "", "削除");
  const xml = `<Law><LawBody><LawTitle Kana="とうだいほう">灯台法</LawTitle><MainProvision><Chapter Num="1"><ChapterTitle>第一章　総則</ChapterTitle>${main}</Chapter></MainProvision><SupplProvision>${article("9", "", "附則。")}</SupplProvision></LawBody></Law>`;
  const [version] = (await catalogOf("jp", { "500AC0000000001_20200401_000000000000000.xml": xml })).versions(
    "灯台法",
  );
  expect(version.commences).toBe("2020-04-01");
  expect([...version.articles.values()]).toEqual([
    { number: "1", caption: "点灯", heading: "総則" },
    { number: "1-2", caption: "点灯", heading: "総則" },
  ]);
});

describe("the default catalog", () => {
  it.each([
    ["刑事诉讼法", "195 225 99 53 208", "刑事诉讼法", "200 236 101 55 214"],
    ["民事诉讼法", "64 144 170 200 253", "民事诉讼法", "67 147 177 211 264"],
    ["合同法", "60 107 206", "民法典", "509 577 675"],
    ["刑法", "133-1 142 264 383", "刑法", "133-1 142 264 383"],
  ])("carries %s %s of 2017 to %s %s", (oldLaw, oldNumbers, newLaw, newNumbers) => {
    const { catalog } = assistantFor("cn").pack;
    const lineages = (law, numbers, date) =>
      numbers.split(" ").map((article) => catalog.lineage({ law: `中华人民共和国${law}`, article }, date));
    expect(lineages(oldLaw, oldNumbers, "2017-12-01")).toEqual(lineages(newLaw, newNumbers, "2027-01-01"));
  });

  it.each(["cn", "jp"])("has every article that %s's confusable pairs and captions name", (id) => {
    const { catalog, jurisdiction } = assistantFor(id).pack;
    const named = [
      ...jurisdiction.confusables.flatMap(({ law, articles }) => articles.map((article) => [law, article])),
      ...Object.keys(jurisdiction.sources.captions).map((key) => key.split("#")),
    ];
    expect(named.filter(([law, article]) => !catalog.article({ law, article }, "2027-01-01"))).toEqual([]);
  });
});
