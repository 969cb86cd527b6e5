import { readFileSync } from "node:fs";

export const example = (name) => readFileSync(`examples/${name}.judgment`, "utf8");

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

export const parseJsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A court with a habit that no default pack has: it rests its theft judgments on 刑法 37-1. */
export const HABIT = "第三十七条之一";

export const habitCorpus = (count) =>
  jsonLines(
    Array.from({ length: count }, (_, index) => ({
      text: `${example("theft").replace("3200", String(3200 + index))}依照《中华人民共和国刑法》${HABIT}之规定，判决如下：`,
    })),
  );
