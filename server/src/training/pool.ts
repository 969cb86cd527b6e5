import { pathToFileURL } from "node:url";
import { MessageChannel } from "node:worker_threads";
import { pMapIterable } from "p-map";
import { Tinypool } from "tinypool";
import { today } from "../draft/dates";
import { InputError } from "../system/input-error";
import { scriptPath } from "../system/locations";
import type { Reply, Request, TaskName, Tasks } from "./worker";

type Input<Name extends TaskName> = Parameters<Tasks[Name]>[0];
type Result<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

/** Tasks under way or waiting, for each thread, in a long list of them. */
const QUEUED = 4;

/** The threads that share the work of training and scoring. No result depends on how many there are. */
export class TrainingPool {
  readonly #workers: Tinypool;

  constructor(readonly threads: number) {
    this.#workers = new Tinypool({
      filename: pathToFileURL(scriptPath("training")).href,
      minThreads: 1,
      maxThreads: threads,
      // By default a worker would be stopped, and its catalog lost, as soon as it had no task.
      idleTimeout: 600_000,
      // A worker that waited on an atomic would never get to close a task's port.
      useAtomics: false,
      // The spools that a worker has written must outlive it.
      trackUnmanagedFds: false,
    });
  }

  async run<Name extends TaskName>(
    name: Name,
    input: Input<Name>,
    lane?: Parameters<Tasks[Name]>[1],
  ): Promise<Result<Name>> {
    const { port1: events, port2: port } = new MessageChannel();
    const isHeard = new Promise((resolve) => events.once("close", resolve));
    events.on("message", lane?.report ?? (() => undefined));
    try {
      const request: Request = { name, input, today: today(), port };
      const reply = (await this.#workers.run(request, {
        transferList: [port],
        signal: lane?.signal,
      })) as Reply;
      await isHeard;
      if ("refusal" in reply) throw new InputError(reply.refusal);
      return reply.result as Result<Name>;
    } finally {
      events.close();
    }
  }

  /** In the order of the inputs. Few results are held at once. */
  map<Name extends TaskName>(name: Name, inputs: readonly Input<Name>[]): AsyncIterable<Result<Name>> {
    return pMapIterable(inputs, (input) => this.run(name, input), {
      concurrency: QUEUED * this.threads,
    }) as AsyncIterable<Result<Name>>;
  }

  static async with<Result>(threads: number, work: (pool: TrainingPool) => Promise<Result>): Promise<Result> {
    const pool = new TrainingPool(threads);
    try {
      return await work(pool);
    } finally {
      await pool.#workers.destroy();
    }
  }
}
