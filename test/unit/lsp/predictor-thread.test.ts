import { afterEach, expect, it, vi } from "vitest";
import { Models } from "../../../server/src/predictors/models";
import { IDLE_MS, predictInOwnThread } from "../../../server/src/predictors/outcome/own-thread";
import { packFor } from "../../support/drafts";
import { THEFT } from "../../support/toy-packs";

afterEach(() => void vi.useRealTimers());

it("stops the predictor's thread when it has had no work, and starts another when it is needed", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const models = new Models(packFor("cn"), predictInOwnThread);
  const first = await models.predictorClient();
  vi.advanceTimersByTime(IDLE_MS - 1);
  const prediction = await first.predictor.predict(THEFT);
  vi.advanceTimersByTime(IDLE_MS - 1);
  expect(await models.predictorClient()).toBe(first);

  vi.advanceTimersByTime(1);
  const second = await models.predictorClient();
  expect(second).not.toBe(first);
  expect(await first.predictor.predict(THEFT)).toEqual(prediction);

  vi.advanceTimersByTime(IDLE_MS / 2);
  await expect(first.predictor.predict(THEFT)).rejects.toThrow(/exit code/);
  expect(await models.predictorClient()).toBe(second);
  expect(await second.predict(THEFT)).toEqual(prediction);
  await models.dispose();
});

it("answers a check that is under way when the pack or the library changes, and then stops", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const models = new Models(packFor("cn"), predictInOwnThread);
  const { predictor } = await models.predictorClient();
  const prediction = await predictor.predict(THEFT);
  await models.dispose();
  expect(await predictor.predict(THEFT)).toEqual(prediction);

  vi.advanceTimersByTime(IDLE_MS / 2);
  await expect(predictor.predict(THEFT)).rejects.toThrow(/exit code/);
});
