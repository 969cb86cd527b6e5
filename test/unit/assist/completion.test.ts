import { describe, expect, it } from "vitest";
import { example } from "../../support/examples.mjs";
import {
  APPEAL,
  EQUALITY,
  LOAN,
  openToy as open,
  PRECEDENT,
  RULING,
  SUSPENDED,
  THEFT,
} from "../../support/toy-packs";

const SHOPLIFTING = example("shoplifting").replace(/被告人の判示所為.*/s, "被告人の判示所為は");

function complete(marked, date = undefined) {
  const { assistant, draft, cursor } = open(marked, date);
  return assistant.complete(draft, cursor);
}

const offered = (marked, date = undefined) => complete(marked, date)?.items.map(({ text }) => text) ?? [];

/** What follows the draft after accepting the first item. */
function accept(draft, typed) {
  const { start, end, items } = complete(draft + typed);
  const text = (draft + typed).replace("|", "");
  return text.slice(draft.length, start) + items[0].text + text.slice(end);
}

describe("accepting the first item", () => {
  it.each([
    ["依照《|", "依照《中华人民共和国刑法》"],
    ["依照《|》", "依照《中华人民共和国刑法》"],
    ["依照《》|", "依照《中华人民共和国刑法》"],
    ["依照《刑诉|》之规定", "依照《中华人民共和国刑事诉讼法》之规定"],
    ["依照《刑诉法解释|", "依照《最高人民法院关于适用〈中华人民共和国刑事诉讼法〉的解释》"],
    ["依照《反有组织|", "依照《中华人民共和国反有组织犯罪法》"],
    ["依照《xf|", "依照《中华人民共和国刑法》"],
    ["依照《xingfa|》", "依照《中华人民共和国刑法》"],
    ["依照xsssf|", "依照《中华人民共和国刑事诉讼法》"],
    ["依照《xingsu|", "依照《中华人民共和国刑事诉讼法》"],
    ["依照《刑法》zhapian|", "依照《刑法》第二百六十六条"],
    ["依照《刑法》第六十四条、daoqie|之规定", "依照《刑法》第六十四条、第二百六十四条之规定"],
    ["依照《刑法》|", "依照《刑法》第二百六十四条"],
    ["依照《刑法》第|", "依照《刑法》第二百六十四条"],
    ["依照《刑法》|之规定", "依照《刑法》第二百六十四条之规定"],
    ["依照《刑法》第|条", "依照《刑法》第二百六十四条"],
    ["依照《刑法》6|", "依照《刑法》第六条"],
    ["依照《刑法》２６６|", "依照《刑法》第二百六十六条"],
    ["依照《刑法》第二百二十四|", "依照《刑法》第二百二十四条"],
    ["依照《刑法》危险驾驶|", "依照《刑法》第一百三十三条之一"],
    ["依照《刑法》第二百六十四条、|", "依照《刑法》第二百六十四条、第六十七条"],
  ])("turns %s into %s", (typed, expected) => {
    expect(accept(THEFT, typed)).toBe(expected);
  });

  it.each([
    [SHOPLIFTING, "刑法|", "刑法235条"],
    [SHOPLIFTING, "刑法60条、235|", "刑法60条、235条"],
    [SHOPLIFTING, "刑法第60条及び同法電子計算機使用|", "刑法第60条及び同法第246条の2"],
    [SHOPLIFTING, "刑法六〇条及び刑法二〇四|", "刑法六〇条及び刑法二〇四条"],
    [example("damages").replace(/（民法.*/s, ""), "（民法|）。", "（民法７０９条）。"],
  ])("writes Japanese numbers as the draft does: %#", (draft, typed, expected) => {
    expect(accept(draft, typed)).toBe(expected);
  });
});

describe("nothing is offered", () => {
  it.each([
    "采用这种方法|",
    "到了第|",
    "手机、|",
    "双方签订《|",
    "依照《购销合同》第|",
    "依照《刑法》的规定|",
    "依照《刑法》\n|",
    "依照《刑法》第二百六十四条|",
    "依照《刑法》第二百六十四条第|",
    "依照《刑法》第六十七条处理，到了第|",
    "その方法|",
    "民法の|",
    "民法709条、|",
  ])("after %j", (typed) => {
    expect(offered((/[の]|709/.test(typed) ? SHOPLIFTING : THEFT) + typed)).toEqual([]);
  });
});

it.each([
  [`${SHOPLIFTING}刑事訴訟法（以下「刑訴法」という。）|`, /^\d+条/],
  [`${THEFT}依照《中华人民共和国刑法》（以下简称刑法）|`, /^第.+条/],
])("offers articles after a declared short name: %#", (marked, article) => {
  expect(offered(marked)[0]).toMatch(article);
});

describe("the ranking", () => {
  it("follows the draft", () => {
    const driving = "本院认为，被告人在道路上醉酒驾驶机动车，其行为已构成危险驾驶罪。";
    expect(offered(`${driving}依照《中华人民共和国刑法》|`)[0]).toBe("第一百三十三条之一");
  });

  it("puts the article of the conviction before that of the charge which the facts suggest", () => {
    const [theft, conversion] = ["第二百六十四条", "第二百七十条"];
    const firstOffence = (charge) =>
      offered(
        `${THEFT}依照《中华人民共和国刑法》|\n被告人何某犯${charge}，判处有期徒刑六个月。\n如不服本判决，可提出上诉。`,
      ).find((article) => [theft, conversion].includes(article));
    expect([firstOffence("盗窃罪"), firstOffence("侵占罪")]).toEqual([theft, conversion]);
  });

  it("gives each article its offence name or caption", () => {
    expect(complete(`${THEFT}依照《刑法》|`).items[0].caption).toBe("盗窃罪");
    expect(complete(`${SHOPLIFTING}刑法|`).items[0].caption).toBe("窃盗");
  });

  it("offers the law of the draft's day", () => {
    expect(offered(`${LOAN}依照《|`, "2027-01-01")[0]).toBe("《中华人民共和国民法典》");
    expect(offered(`${LOAN}依照《|`, "2016-01-01")[0]).toBe("《中华人民共和国合同法》");
    expect(offered(`${LOAN}依照《民法|`, "2016-01-01")).not.toContain("《中华人民共和国民法典》");
  });

  it("offers the numbers of the draft's day", () => {
    const appeal =
      "本院认为，原判认定事实清楚，证据确实、充分，量刑适当，上诉理由不能成立。依照《中华人民共和国刑事诉讼法》|";
    expect(offered(appeal, "2016-01-01")[0]).toBe("第二百二十五条");
    expect(offered(appeal, "2027-01-01")[0]).toBe("第二百三十六条");
  });

  it("offers no misspelt title, however often courts have written it", () => {
    expect(
      offered(`${THEFT}依照《人民共和刑法|`).filter((title) => !title.includes("中华人民共和国")),
    ).toEqual([]);
  });

  it("offers only articles that exist", () => {
    expect(offered(`${THEFT}依照《刑法》45|`).sort()).toEqual([
      "第四十五条",
      "第四百五十一条",
      "第四百五十二条",
      "第四百五十条",
    ]);
  });
});

describe("Japanese readings", () => {
  const DAMAGES = example("damages").replace(/民法.*/s, "");

  it.each([
    ["minpou|", "民法"],
    ["minp|", "民法"],
    ["みんぽう|", "民法"],
    ["kenpou|", "日本国憲法"],
  ])("%s", (typed, expected) => expect(accept(DAMAGES, typed)).toBe(expected));

  it.each(["そのほう|", "ほうほう|", "GPS|", "https://example|"])("stays closed after %s", (typed) => {
    expect(offered(DAMAGES + typed)).toEqual([]);
  });

  it("finds a provision by its caption alone, when asked", () => {
    const { assistant, draft, cursor } = open(`${DAMAGES}不法行為|`);
    const { start, items } = assistant.complete(draft, cursor, true);
    expect([assistant.complete(draft, cursor), cursor - start, items[0].text]).toEqual([
      undefined,
      4,
      "民法７０９条",
    ]);
  });
});

it("writes a precedent in the court's long form, in the draft's numerals", () => {
  expect(offered(`令和9年1月5日判決言渡\n${EQUALITY}最高裁|`)).toEqual([PRECEDENT]);
});

it("says which words of the draft an article is offered for", () => {
  const { assistant, draft } = open(`${THEFT}依照《刑法》`);
  const reasons = (article) =>
    assistant.reasons(draft, draft.text.length, { law: "中华人民共和国刑法", article }).join();
  expect([reasons("264"), reasons("67")]).toEqual([
    expect.stringMatching(/盗窃|窃取/),
    expect.stringMatching(/自首|如实|供述|投案/),
  ]);
});

it("suggests authority for a sentence", () => {
  const { assistant, draft } = open(example("damages"));
  const start = draft.text.indexOf("もっとも");
  const suggestion = assistant.suggestAuthorities(draft, { start, end: draft.text.length });
  expect(draft.text.slice(suggestion.start).trim()).toBe("。");
  expect(suggestion.items.slice(0, 3).map(({ text }) => text)).toContain("民法７２２条");
});

describe("the whole legal basis", () => {
  function propose(marked, date = undefined) {
    const { assistant, draft, cursor } = open(marked, date);
    return assistant.proposeBasis(draft, cursor);
  }

  it("follows the findings, offence first", async () => {
    expect(await propose(`${THEFT}依照|`)).toMatch(
      /^《中华人民共和国刑法》第二百六十四条、.*第六十七条第一款.*之规定，判决如下：$/,
    );
  });

  it("follows the orders, if they are there", async () => {
    const orders = `\n判决如下：\n${SUSPENDED}`;
    expect(
      [await propose(`${THEFT}依照|`), await propose(`${THEFT}依照|${orders}`)].map((clause) =>
        clause.includes("第七十二条"),
      ),
    ).toEqual([false, true]);
  });

  it("takes the numbers of the day", async () => {
    expect(await propose(`${APPEAL}依照|`, "2016-05-01")).toMatch(
      /刑事诉讼法》第二百二十五条第一款第一项之规定，裁定如下：$/,
    );
    expect(await propose(`${APPEAL}依照|`)).toMatch(
      /刑事诉讼法》第二百三十六条第一款第一项之规定，裁定如下：$/,
    );
    expect(await propose(`${LOAN}依照|`)).toMatch(/^《中华人民共和国民法典》/);
  });

  it("writes a Japanese closing formula, and 法令の適用", async () => {
    expect(await propose(`${RULING}|`)).toMatch(
      /^刑事訴訟法414条、386条1項3号により、主文のとおり決定する。$/,
    );
    expect(await propose(`${SHOPLIFTING.replace("被告人の判示所為は", "")}|`)).toBe(
      "罰条　刑法235条\n刑種の選択　拘禁刑を選択\n刑の執行猶予　刑法25条1項\n訴訟費用の不負担　刑事訴訟法181条1項ただし書",
    );
  });

  it.each(["应当依照|", "依照|约定履行。"])("is not offered at %s", async (typed) =>
    expect(await propose(THEFT + typed)).toBeUndefined(),
  );
});
