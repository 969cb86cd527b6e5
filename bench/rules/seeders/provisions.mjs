// Slips in the provisions of a Japanese judgment. Only current/jp/lower-courts has trials to put most of them in.
import { anywhere, slip } from "../seeding.mjs";

const applicationAt = (text) => text.indexOf("法令の適用");
const inApplication =
  (pattern, change) =>
  ({ text }, random) =>
    slip(text, pattern, change, random, applicationAt(text), text.indexOf("量刑の理由"));
const inOrders =
  (pattern, change) =>
  ({ text }, random) =>
    applicationAt(text) < 0
      ? undefined
      : slip(text, pattern, change, random, 0, text.indexOf("罪となるべき事実"));

export const SLIPS = {
  cn: {},
  jp: {
    "offence-provision": inApplication(
      "(?<=刑法(?:６０条，)?)２(?:３５|０５|４０)条(?:前段)?",
      () => "２５３条",
    ),
    "wrong-paragraph": inApplication("(?<=１８１条１項)ただし書", () => "本文"),
    "missing-provision": (record, random) =>
      anywhere(inApplication("(?<=刑法)(?:５６条１項|４５条前段)，", () => "")(record, random)),
    "unfounded-provision": (record, random) =>
      anywhere(inOrders("未決勾留日数.*\\n", () => "")(record, random)),
    "missing-element": (record, random) =>
      applicationAt(record.text) < 0
        ? undefined
        : anywhere(slip(record.text, "みだりに[、，]?", () => "", random)),
    "wrong-code": inApplication("刑事訴訟法(?=１８１条)", () => "民事訴訟法"),
    "sentence-differs": inApplication("(?<=未決勾留日数中)[０-９]+(?=日)", ([days]) => `１${days}`),
    "penalty-not-provided": (record, random) =>
      anywhere(inOrders("(?<=被告人を)懲役", () => "禁錮")(record, random)),
    "article-off-subject": ({ text }, random) =>
      slip(text, "(?<=民法)７０９条(?=に基づ[きく]，?不法行為)", () => "７０３条", random),
  },
};
