// The entry point of a thread that shares a large batch.
import { parentPort, workerData } from "node:worker_threads";
import { serve } from "../../../../models/src/devices/rpc";
import { useUsersLanguage } from "../language";
import { type Job, type Plan, Runner } from "./runner";

useUsersLanguage();
const runner = new Runner(workerData as Plan);
let last: Promise<unknown> = Promise.resolve();
serve({ run: (job: Job) => (last = last.then(() => runner.run(job))) }, parentPort!);
