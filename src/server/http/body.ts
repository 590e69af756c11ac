import type { IncomingMessage } from "node:http";
import getRawBody, { type RawBodyError } from "raw-body";
import * as z from "zod/mini";
import { KletkaError } from "../../core/errors.js";
import { parseJson } from "../../core/json.js";
import { checked } from "../../core/schema.js";
import { decodeText } from "../../core/text.js";
import { NAME_LENGTH } from "../../wire/games.js";
import { SERVER_LIMITS } from "../support/limits.js";

const SECRET_LENGTH = 16;

export const text = (least: number, most: number): z.ZodMiniType<string> =>
  z.string().check(z.minLength(least), z.maxLength(most));

/** Control characters and direction overrides could garble the text around a name. All else is kept as typed. */
export const label = (most: number): z.ZodMiniType<string> =>
  z.pipe(
    text(0, most),
    z.transform((typed) => typed.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ").trim()),
  );

export const playerName = label(NAME_LENGTH);

/** What a joiner makes up, so that a join whose reply was lost can be repeated. */
export const joinSecret = text(SECRET_LENGTH, SERVER_LIMITS.keyLength);

export function readToken({ headers }: IncomingMessage): string {
  const token = /^bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  if (!token) throw new KletkaError("no-token");
  return token;
}

export async function readJson<T>(request: IncomingMessage, schema: z.ZodMiniType<T>): Promise<T> {
  return checked(schema, parseJson(decodeText(await readBody(request))));
}

/** Refuses a body as soon as its declared or its actual size passes the limit. */
function readBody(request: IncomingMessage): Promise<Buffer> {
  const limit = SERVER_LIMITS.bodyBytes;
  return getRawBody(request, { limit, length: request.headers["content-length"] }).catch(({ type }: RawBodyError) => {
    // The rest is thrown away, so that a client that is still sending gets to read the refusal.
    request.resume();
    if (type === "entity.too.large") throw new KletkaError("body-too-large", { kilobytes: limit / 1024 });
    throw new KletkaError("json-cut-short");
  });
}
