import * as z from "zod/mini";
import { LIMITS } from "../../core/limits.js";
import { fields, list, whole, word } from "../../core/schema.js";
import { ONLINE_GAMES } from "../../wire/games.js";
import { RACE_PROBLEMS } from "../../wire/race.js";
import {
  LINK_LENGTH,
  PROGRESS_ITEM_LENGTH,
  PROGRESS_STATES,
  plainCode,
  ROOM_FORMATS,
  TITLE_LENGTH,
} from "../../wire/rooms.js";
import { JUDGES } from "../games/sitting.js";
import { joinSecret, label, playerName, text } from "../http/body.js";
import { SERVER_LIMITS } from "../support/limits.js";

const title = label(TITLE_LENGTH);
const code = z.pipe(text(0, SERVER_LIMITS.keyLength), z.transform(plainCode));

/** The bodies of a room's requests. */
export const ROOM_BODIES = {
  create: fields({
    game: word(ONLINE_GAMES),
    rules: z.optional(z.unknown()),
    format: z.optional(word(ROOM_FORMATS)),
    rounds: z.nullish(whole(1, SERVER_LIMITS.roundsInRoom)),
    title: z.optional(title),
    clock: z.nullish(
      fields({
        seconds: whole(1, SERVER_LIMITS.clockSeconds),
        increment: z.optional(whole(0, SERVER_LIMITS.incrementSeconds)),
      }),
    ),
  }),
  find: fields({ code }),
  join: fields({ code, name: z.optional(playerName), secret: z.optional(joinSecret) }),
  rename: fields({ name: playerName }),
  door: fields({ open: z.boolean() }),
  settle: fields({ winner: z.nullable(z.union([z.literal([0, 1]), playerName])) }),
  assignment: fields({ title: z.optional(title), link: z.nullable(text(1, LINK_LENGTH)) }),
  race: fields({
    title: z.optional(title),
    problems: list(
      z.looseObject({ task: word(Object.keys(JUDGES)), question: z.optional(text(0, LIMITS.questionLength)) }),
      1,
      RACE_PROBLEMS,
    ),
  }),
  raceBoards: fields({ number: z.int(), boards: list(z.string(), 0, RACE_PROBLEMS) }),
  progress: fields({
    items: z.record(text(1, PROGRESS_ITEM_LENGTH), word(PROGRESS_STATES)),
    link: z.optional(text(1, LINK_LENGTH)),
  }),
};

export type RoomBody<Name extends keyof typeof ROOM_BODIES> = z.infer<(typeof ROOM_BODIES)[Name]>;
