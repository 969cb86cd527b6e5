import { readFileSync } from "node:fs";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { expect, it } from "vitest";

await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(readFileSync("syntaxes/judgment.tmLanguage.json", "utf8")),
}).loadGrammar("text.judgment");

/** The line with each scoped token written as {text:kind}. */
function highlight(line) {
  return grammar
    .tokenizeLine(line, textmate.INITIAL)
    .tokens.map(({ startIndex, endIndex, scopes }) => {
      const text = line.slice(startIndex, endIndex);
      return scopes.length > 1 ? `{${text}:${scopes.at(-1).split(".").at(-2)}}` : text;
    })
    .join("");
}

it.each([
  "{刑 事 判 决 书:title}",
  "{主　　文:section}",
  "{（罪となるべき事実）:section}",
  "{第２　当裁判所の判断:numbered}",
  "{本院认为:inline}，理由不能成立。",
  "依照{《中华人民共和国刑法》:title}{第一百三十三条之一第一款第（二）项:provision}、{第六十四条:provision}之规定",
  "{《关于适用《民法典》的解释》:title}",
  "これは{刑法:title}{２５条の２第１項:provision}、{６０条:provision}及び{同条2項:provision}による。",
  "{2026年10月9日:date}，{二〇二七年一月四日:date}，{令和元年５月７日:date}",
  "价值{3,200.50元:amount}、{86万元:amount}、{8万4000円:amount}",
  "查获香烟二十条，店は北1条にある。その理由は主文のとおり。",
])("%s", (expected) => {
  expect(highlight(expected.replace(/\{|:\w+\}/g, ""))).toBe(expected);
});
