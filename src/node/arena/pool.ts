import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { KletkaError } from "../../core/errors.js";
import { BotProcess, type OnLine } from "./bot-process.js";
import type { Tasks } from "./tasks.js";

/** An outside bot. Each object gets processes of its own, so one command can play against itself. */
export interface Bot {
  readonly command: string;
  /** Milliseconds for each reply. */
  readonly timeout: number;
  /** Called for each process, and gives what hears its lines. */
  readonly trace?: () => OnLine;
}

/** Plays one game at a time. Its worker and its bots start when first needed, and stay so that caches stay warm. */
export class Lane {
  #worker: Worker | undefined;
  readonly #bots = new Map<Bot, BotProcess>();

  async run<Name extends keyof Tasks>(name: Name, ...args: Parameters<Tasks[Name]>): Promise<ReturnType<Tasks[Name]>> {
    this.#worker ??= new Worker(new URL("./worker.js", import.meta.url));
    this.#worker.postMessage({ name, args });
    const [{ result, error }] = await once(this.#worker, "message");
    if (error) throw KletkaError.from(error);
    return result;
  }

  processOf(bot: Bot): BotProcess {
    if (!this.#bots.has(bot)) this.#bots.set(bot, new BotProcess(bot.command, bot.trace?.()));
    return this.#bots.get(bot)!;
  }

  /** Ends a bot's process. Its next game gets a fresh one. */
  dismiss(bot: Bot): void {
    this.#bots.get(bot)?.kill();
    this.#bots.delete(bot);
  }

  async close(): Promise<void> {
    await Promise.all([this.#worker?.terminate(), ...[...this.#bots.values()].map((bot) => bot.close())]);
  }
}

/** Spreads jobs over lanes. Which lane takes a job has no bearing on its result. */
export class Pool {
  readonly #lanes: readonly Lane[];

  constructor(size: number) {
    this.#lanes = Array.from({ length: size }, () => new Lane());
  }

  /** The results, in the order of the jobs. After an error no job is started, and those under way are finished. */
  async map<Job, Result>(jobs: readonly Job[], work: (job: Job, lane: Lane) => Promise<Result>): Promise<Result[]> {
    const results = new Array<Result>(jobs.length);
    const errors: unknown[] = [];
    let next = 0;
    const drain = async (lane: Lane): Promise<void> => {
      while (next < jobs.length && errors.length === 0) {
        const index = next++;
        results[index] = await work(jobs[index]!, lane);
      }
    };
    await Promise.all(this.#lanes.map((lane) => drain(lane).catch((error) => errors.push(error))));
    if (errors.length > 0) throw errors[0];
    return results;
  }

  async close(): Promise<void> {
    await Promise.all(this.#lanes.map((lane) => lane.close()));
  }
}
