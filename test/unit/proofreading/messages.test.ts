// The wording of findings whose number or penalty needs a sentence of its own.
import { expect, it } from "vitest";
import { open } from "../../support/drafts";

const DRIVING = `某县人民法院
刑事判决书
本院认为，被告人何某醉酒驾驶机动车，其行为已构成危险驾驶罪。
依照《中华人民共和国刑法》第一百三十三条之一之规定，判决如下：
被告人何某犯危险驾驶罪，判处有期徒刑八个月，并处罚金人民币二千元。`;

it.each([
  ["依照《中华人民共和国刑法》第二百六十四条第二款", "has no paragraph 2: it has only one paragraph."],
  ["依照《中华人民共和国刑法》第六十七条第四款", "has no paragraph 4: it has 3 paragraphs."],
  [DRIVING, "nothing graver than 拘役 is available (刑法 第一百三十三条之一)."],
  [`${DRIVING}\n如不服本判决，可在接到判决书的第二日起十五日内提出上诉。`, "is 10 days (刑事诉讼法第230条)."],
])("words its finding in plain English: %#", async (text, words) => {
  const { assistant, draft } = open(text);
  expect((await assistant.check(draft)).map(({ message }) => message)).toContainEqual(
    expect.stringContaining(words),
  );
});
