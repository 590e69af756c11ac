import * as z from "zod/mini";
import { at, KletkaError } from "../core/errors.js";
import { checked, fields, whole, word } from "../core/schema.js";
import { gymHelp } from "../i18n/gym.js";
import type { Command } from "./command.js";
import type { Episode, Reply } from "./gym/episode.js";
import { EPISODES } from "./gym/episodes.js";
import { Output } from "./output.js";
import { answerLines } from "./stream.js";

const PLAIN_STEP = /^\{"step": ?"([\w :@-]{1,200})"\}\r?$/;
const REQUEST = fields({ reset: z.optional(z.unknown()), step: z.optional(z.string()) });
const RESET = z.looseObject({
  game: word(Object.keys(EPISODES) as (keyof typeof EPISODES)[]),
  seed: z.nullish(whole(0, Number.MAX_SAFE_INTEGER)),
  expert: z.optional(z.boolean()),
});

const written = new WeakMap<Reply, string>();

function jsonOf(reply: Reply): string {
  if (!Object.isFrozen(reply)) return JSON.stringify(reply);
  return written.get(reply) ?? written.set(reply, JSON.stringify(reply)).get(reply)!;
}

export const command: Command = {
  summary: gymHelp.summary,
  examples: ["kletka env"],

  run(context): Promise<void> {
    let episode: Episode | undefined;
    let nextSeed = context.seed;

    function start(reset: unknown): Episode {
      const { game, seed, expert = false, ...rest } = checked(RESET, reset);
      const started = EPISODES[game](rest, seed ?? nextSeed, expert);
      nextSeed = ((seed ?? nextSeed) + 1) % Number.MAX_SAFE_INTEGER;
      return started;
    }

    const answer = (request: object): object => {
      const { reset, step } = checked(REQUEST, request);
      if ((reset === undefined) === (step === undefined)) throw new KletkaError("reset-or-step");
      if (step === undefined) {
        episode = at({ field: "reset" }, () => start(reset));
        return episode.opening;
      }
      if (!episode) throw new KletkaError("reset-first");
      return episode.step(step);
    };

    // A step as programs write it skips the tolerant reader, which would cost more than the step.
    const quickly = (line: string): string | undefined => {
      const move = PLAIN_STEP.exec(line)?.[1];
      return move === undefined || !episode ? undefined : jsonOf(episode.step(move));
    };
    return answerLines({ ...context, out: new Output(context.out.t.language, true) }, answer, quickly);
  },
};
