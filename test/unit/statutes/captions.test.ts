import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { jurisdictionById } from "../../../server/src/jurisdictions/registry";
import { captionedVersion } from "../../../server/src/law/captions";
import { Catalog } from "../../../server/src/law/catalog";
import { captionFolder } from "../../../server/src/storage/catalog/caption-files";
import { shippedCatalog } from "../../../server/src/storage/catalog/catalog-file";

const DAY = "2027-01-02";
const COUNTRY = "中华人民共和国";
const catalogOf = (id) => shippedCatalog(jurisdictionById(id));

describe.each(["cn", "jp"])("the caption files of %s", (id) => {
  const catalog = catalogOf(id);
  const titles = catalog.captions.titles();

  it("are one to a law", () => {
    const files = readdirSync(captionFolder(jurisdictionById(id))).filter((name) => name.endsWith(".tsv"));
    expect(titles.length).toBe(files.length);
  });

  // Japanese statutes have captions of their own, so those files have only the rows that add something.
  it("each match a version, and its article numbers", () => {
    const faults = titles.flatMap((title) => {
      const table = catalog.captions.table(title);
      const version = captionedVersion(table, catalog.packedVersions(title));
      if (!version) return `${title}: no version`;
      const strays = [...table.rows.keys()].filter(
        (own) => !version.articles.has(own) && !version.deleted.has(own),
      );
      const lacking = [...version.articles.keys()].filter(
        (own) => id === "cn" && !table.rows.get(own)?.caption,
      );
      return [...strays, ...lacking].map((article) => `${title} ${article}`);
    });
    expect(faults).toEqual([]);
  });
});

it("has the pinyin of every Chinese caption, as scripts/make-caption-sounds.mjs writes it", () => {
  const { captions } = catalogOf("cn");
  const text = captions
    .titles()
    .flatMap((title) => Array.from(captions.table(title).rows.values(), (row) => row.caption));
  expect(
    text
      .join("")
      .match(/\p{Script=Han}/gu)
      .filter((character) => !captions.sounds()[character]),
  ).toEqual([]);
});

it.each([
  ["民法典", "944", DAY, "业主支付物业费的义务"],
  ["刑法", "264", DAY, "盗窃罪"],
  ["刑法", "303", DAY, "赌博罪；开设赌场罪；组织参与国（境）外赌博罪"],
])("shows %s %s on %s as %s", (law, article, day, caption) => {
  expect(catalogOf("cn").shownCaption({ law: COUNTRY + law, article }, day)).toBe(caption);
});

// The statutes head a whole chapter of penalties 刑罰, or give it no caption.
it.each([
  ["覚醒剤取締法", "41-2", "覚醒剤の所持・譲渡・譲受の罪"],
  ["麻薬及び向精神薬取締法", "69-3", "麻薬・向精神薬等の没収"],
  ["道路交通法", "117-2-2", "無免許運転・酒気帯び運転等の罪"],
])("tells the penalty %s %s from its neighbours", (law, article, caption) => {
  expect(catalogOf("jp").shownCaption({ law, article }, DAY)).toBe(caption);
});

it("keeps our captions from the models", () => {
  expect(catalogOf("cn").caption({ law: `${COUNTRY}民法典`, article: "944" }, DAY)).toBe("");
});

describe("a file of one version", () => {
  const law = "灯塔法";
  const row = (number, counterpart) =>
    [number, "", "0", ...(counterpart === undefined ? [] : [counterpart])].join("\t");
  const versions = [
    { adopted: "2000-01-01", articles: [row("1", `${law}#2`), row("2", "")].join("\n") },
    { adopted: "2010-01-01", articles: [row("1", `${law}#2`), row("2", `${law}#3`)].join("\n") },
    { adopted: "2020-01-01", articles: [row("1"), row("2"), row("3")].join("\n") },
  ];
  const captionsOn = (adopted, day) => {
    const rows = new Map(
      ["点灯", "雾笛"].map((caption, at) => [String(at + 1), { caption, searchWords: [] }]),
    );
    const source = { table: () => ({ adopted, rows }) };
    const catalog = new Catalog(Catalog.of([{ title: law, versions }]).data, [], source);
    return ["1", "2", "3"].map((article) => catalog.shownCaption({ law, article }, day));
  };

  it.each([
    ["its own version, though its day is some weeks off", "2010-02-15", "2015-01-01", ["点灯", "雾笛", ""]],
    ["an older version through the renumbering", "2010-01-01", "2005-01-01", ["雾笛", "", ""]],
    ["a later version through the renumbering", "2010-01-01", "2025-01-01", ["", "点灯", "雾笛"]],
    ["no version with other numbers", "2020-02-15", "2025-01-01", ["", "", ""]],
    ["no version of another time", "2014-01-01", "2015-01-01", ["", "", ""]],
  ])("captions %s", (_, adopted, day, expected) => {
    expect(captionsOn(adopted, day)).toEqual(expected);
  });
});
