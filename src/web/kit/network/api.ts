import type { RemoteServer } from "../../../client/remote-server.js";
import { serverErrors } from "../../../i18n/errors/server.js";
import { addErrorWords } from "../settings.js";
import { server } from "./server.js";

addErrorWords(serverErrors);

export const ask: RemoteServer["ask"] = (...request) => server.ask(...request);

/** An id or a token from an address, without the full stop or bracket that a chat took for part of the link. */
export const idIn = (text: string): string => /^[\w-]{12}/.exec(text)?.[0] ?? text;
export const secretIn = (text: string): string => /^[\w-]{22}/.exec(text)?.[0] ?? text;

/** Text that nobody can guess. `crypto.randomUUID` is missing over plain HTTP. */
export function randomText(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
