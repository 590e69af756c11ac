import { KletkaError } from "../../../core/errors.js";
import type { Refusal } from "../../../wire/games.js";

const REPLY_WITHIN_MS = 10_000;

/** Relative to the page, so that the server may sit under any path. */
export const apiUrl = (path: string): URL => new URL(`api/${path}`, document.baseURI);

export const gamePath = (id: string): string => `games/${encodeURIComponent(id)}`;

export const roomPath = (id: string): string => `rooms/${encodeURIComponent(id)}`;

/** An id or a token from an address, without the full stop or bracket that a chat took for part of the link. */
export const idIn = (text: string): string => /^[\w-]{12}/.exec(text)?.[0] ?? text;
export const secretIn = (text: string): string => /^[\w-]{22}/.exec(text)?.[0] ?? text;

/** Text that nobody can guess. `crypto.randomUUID` is missing over plain HTTP. */
export function randomText(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The server's error as our own, so that the page words it in the reader's language and letters. */
export function errorOf({ code, params, field }: Refusal): KletkaError {
  return new KletkaError(code, params, field ? { field } : {});
}

export async function send(
  path: string,
  token?: string,
  body?: object,
  patienceMs = REPLY_WITHIN_MS,
): Promise<Response> {
  const request = {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    signal: AbortSignal.timeout(patienceMs),
  };
  try {
    return await fetch(apiUrl(path), request);
  } catch {
    throw new KletkaError("server-unreachable");
  }
}

/** Gets, or with a body posts. A reply that is not ours, such as a proxy's 502, counts as none. */
export async function ask<T>(path: string, token?: string, body?: object, patienceMs?: number): Promise<T> {
  const response = await send(path, token, body, patienceMs);
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw reply?.error?.params ? errorOf(reply.error) : new KletkaError("server-unreachable");
}
