import type { IncomingMessage } from "node:http";
import * as z from "zod/mini";
import { KletkaError } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { checked, fields, whole, word } from "../../core/schema.js";
import { decodeText } from "../../core/text.js";
import { NAME_LENGTH } from "../../wire/games.js";
import { SERVER_LIMITS } from "../support/limits.js";
import type { Attempt } from "./referee.js";

const SECRET_LENGTH = 16;

const text = (least: number, most: number): z.ZodMiniType<string> =>
  z.string().check(z.minLength(least), z.maxLength(most));

/** Control characters and direction overrides could garble the text around a name. All else is kept as typed. */
const name = z.pipe(
  text(0, NAME_LENGTH),
  z.transform((typed) => typed.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ").trim()),
);

const newGame = fields({
  game: word(["sea", "hunt"]),
  rules: z.optional(z.unknown()),
  name: z.optional(name),
  seat: z.optional(z.literal([0, 1])),
});

const joining = fields({
  invite: z.string(),
  name: z.optional(name),
  secret: z.optional(text(SECRET_LENGTH, SERVER_LIMITS.keyLength)),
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

export async function readNewGame(request: IncomingMessage): Promise<NewGame> {
  return checked(newGame, await readJson(request));
}

export async function readJoining(request: IncomingMessage): Promise<Joining> {
  return checked(joining, await readJson(request));
}

export async function readMove(request: IncomingMessage): Promise<Move> {
  const body = checked(move, await readJson(request));
  if ((body.move === undefined) === (body.grid === undefined)) throw new KletkaError("move-or-grid");
  const attempt = body.move === undefined ? { grid: body.grid! } : { move: body.move };
  return { key: String(body.key), seq: body.seq, attempt };
}

export function readToken({ headers }: IncomingMessage): string {
  const token = /^bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  if (!token) throw new KletkaError("no-token");
  return token;
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  return parseJson(decodeText(await readBody(request)));
}

/** Refuses a body as soon as its declared or its actual size passes the limit. */
function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const limit = SERVER_LIMITS.bodyBytes;
    const refuse = (): void => reject(new KletkaError("body-too-large", { kilobytes: limit / 1024 }));
    if (Number(request.headers["content-length"]) > limit) return refuse();
    const chunks: Buffer[] = [];
    let size = 0;
    const collect = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= limit) return void chunks.push(chunk);
      request.off("data", collect);
      refuse();
    };
    request.on("data", collect);
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(new KletkaError("json-cut-short")));
  });
}
