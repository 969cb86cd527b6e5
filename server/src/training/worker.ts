// What a thread of the training pool runs.
import type { MessagePort } from "node:worker_threads";
import { fixToday } from "../draft/dates";
import { InputError } from "../system/input-error";
import { useUsersLanguage } from "../system/language";
import { answersOf } from "./answers";
import { citationExamplesOf } from "./citation-examples";
import { learnFromJudgments } from "./judgment-models";
import { labelsOf } from "./labels";
import type { Lane } from "./lanes";
import { explained } from "./stages";
import { trialOf } from "./trial";

const TASKS = { labelsOf, citationExamplesOf, learnFromJudgments, trialOf, answersOf };
export type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;

export interface Request {
  readonly name: TaskName;
  readonly input: unknown;
  readonly today: string;
  /** Takes the task's progress, and is closed when it ends. */
  readonly port: MessagePort;
}

/** An error would lose its class on the way to another thread. */
export type Reply = { readonly result: unknown } | { readonly refusal: string };

useUsersLanguage();

export default async function runTask({ name, input, today, port }: Request): Promise<Reply> {
  fixToday(today);
  const lane: Lane<unknown> = { report: (event) => port.postMessage(event) };
  try {
    return { result: await TASKS[name](input as never, lane) };
  } catch (error) {
    const cause = explained(error);
    if (cause instanceof InputError) return { refusal: cause.message };
    throw error;
  } finally {
    port.close();
  }
}
