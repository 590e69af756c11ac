import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import Negotiator from "negotiator";
import { KletkaError } from "../../core/errors.js";
import { LATIN_LETTERS } from "../../core/letters.js";
import { describeError } from "../../i18n/describe-error.js";
import { type Language, pickLanguage } from "../../i18n/translate.js";
import type { Refusal } from "../../wire/games.js";

/** Any other code is plain bad input, 400. */
const CODES_BY_STATUS = {
  401: ["no-token"],
  403: ["foreign-origin", "host-only", "not-your-room", "players-only", "wrong-code", "not-your-game", "wrong-invite"],
  404: ["no-such-player", "no-such-tournament", "no-such-room", "no-such-game", "no-such-route"],
  409: [
    "already-joined",
    "door-closed",
    "name-taken",
    "room-game",
    "room-over",
    "round-unfinished",
    "too-few-players",
    "already-placed",
    "game-cancelled",
    "game-held",
    "game-not-over",
    "game-over",
    "invite-used",
    "key-reused",
    "no-opponent",
    "not-your-turn",
    "nothing-to-claim",
    "stale-view",
    "still-placing",
    "too-soon-to-claim",
  ],
  413: ["room-too-long", "body-too-large", "game-too-long", "rules-too-large"],
  429: [
    "room-full",
    "too-many-guesses",
    "too-many-spectators",
    "server-full",
    "too-many-connections",
    "too-many-games",
    "too-many-requests",
    "too-many-tabs",
  ],
  500: ["damaged-room", "damaged-game", "server-bug"],
  503: ["no-database", "cannot-open-data", "not-saved"],
};

const STATUSES = new Map(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)])),
);

const LINGER_MS = 1000;

/** Hears of what the server's owner should know: a failing disk, or a bug. It is never given a request. */
export type OnTrouble = (error: unknown) => void;

export interface Reply {
  readonly status: number;
  readonly error: Refusal;
}

/** Words what was thrown, in the language that the request asks for. */
export function refusalOf(thrown: unknown, request: IncomingMessage | null, onTrouble: OnTrouble): Reply {
  const error = thrown instanceof KletkaError ? thrown : new KletkaError("server-bug");
  const { code, params, place } = error;
  const status = STATUSES.get(code) ?? 400;
  if (status >= 500 && code !== "no-database") onTrouble(thrown);
  const message = describeError(error, languageOf(request?.headers["accept-language"]), LATIN_LETTERS);
  return { status, error: { code, message, params, ...place } };
}

export function headersOf({ status, error: { params } }: Reply): Record<string, string> {
  if (status === 401) return { "WWW-Authenticate": "Bearer" };
  return status === 429 && params.seconds ? { "Retry-After": String(params.seconds) } : {};
}

/** Answers on a bare connection, which no route will ever see. */
export function turnAway(connection: Duplex, { status, error }: Reply): void {
  const body = JSON.stringify({ error });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    "Content-Type: application/json",
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  // Closing with the request unread would reset the connection, and the client might never see the reply.
  connection.on("error", () => connection.destroy()).resume();
  connection.end(`${head.join("\r\n")}\r\n\r\n${body}`);
  setTimeout(() => connection.destroy(), LINGER_MS).unref();
}

function languageOf(header: string | undefined): Language {
  return pickLanguage(new Negotiator({ headers: { "accept-language": header } }).languages());
}
