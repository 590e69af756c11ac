import type { IncomingMessage } from "node:http";
import * as z from "zod/mini";
import { KletkaError } from "../../core/errors.js";
import { fields, whole, word } from "../../core/schema.js";
import { ONLINE_GAMES, PACES } from "../../wire/games.js";
import { joinSecret, playerName, readJson, text } from "../http/body.js";
import { SERVER_LIMITS } from "../support/limits.js";
import type { Attempt } from "./referee.js";

const newGame = fields({
  game: word(ONLINE_GAMES),
  rules: z.optional(z.unknown()),
  name: z.optional(playerName),
  seat: z.optional(z.literal([0, 1])),
  pace: z.optional(word(PACES)),
});

const joining = fields({
  invite: z.string(),
  name: z.optional(playerName),
  secret: z.optional(joinSecret),
});

const move = fields({
  key: z.union([text(1, SERVER_LIMITS.keyLength), z.number()]),
  seq: z.optional(whole(0, Number.MAX_SAFE_INTEGER)),
  move: z.optional(z.string()),
  grid: z.optional(z.union([z.array(z.string()), z.string()])),
});

export type NewGame = z.infer<typeof newGame>;
export type Joining = z.infer<typeof joining>;

export interface Move {
  readonly key: string;
  readonly seq: number | undefined;
  readonly attempt: Attempt;
}

export function readNewGame(request: IncomingMessage): Promise<NewGame> {
  return readJson(request, newGame);
}

export function readJoining(request: IncomingMessage): Promise<Joining> {
  return readJson(request, joining);
}

export async function readMove(request: IncomingMessage): Promise<Move> {
  const body = await readJson(request, move);
  if ((body.move === undefined) === (body.grid === undefined)) throw new KletkaError("move-or-grid");
  const attempt = body.move === undefined ? { grid: body.grid! } : { move: body.move };
  return { key: String(body.key), seq: body.seq, attempt };
}
