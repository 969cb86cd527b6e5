import { expect, it } from "vitest";
import { chineseNumeral, parseNumeral, positionalKanji } from "../../../server/src/draft/numerals";

it.each([
  [10, "十"],
  [15, "十五"],
  [20, "二十"],
  [101, "一百零一"],
  [110, "一百一十"],
  [264, "二百六十四"],
  [1000, "一千"],
  [1010, "一千零一十"],
  [1079, "一千零七十九"],
])("writes %i as %s", (value, numeral) => {
  expect(chineseNumeral(value)).toBe(numeral);
});

it.each([chineseNumeral, positionalKanji, String])("reads back every number that %o writes", (write) => {
  const values = Array.from({ length: 9999 }, (_, index) => index + 1);
  expect(values.map((value) => parseNumeral(write(value)))).toEqual(values);
});
