import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { LIMITS } from "../../../core/limits.js";
import { digest } from "./digest.js";

/** They come last, where they also keep a link from ending in a dash, which messengers drop. */
const CHECK_SIGNS = 4;

/** A text in the signs that an address may hold: deflated, in base64url, and then a check. */
export function pack(text: string): string {
  const bytes = deflateSync(strToU8(text), { level: 9 });
  const body = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return body + digest(body, CHECK_SIGNS);
}

/** Null if the signs were changed or cut short. */
export function unpack(packed: string): string | null {
  // Mail breaks long lines, and what follows a link in a chat may have come along. The check tells which happened.
  const pieces = packed.split(/[^\w-]+/);
  return unpackSigns(pieces.join("")) ?? unpackSigns(pieces[0]!);
}

function unpackSigns(signs: string): string | null {
  const body = signs.slice(0, -CHECK_SIGNS);
  if (digest(body, CHECK_SIGNS) !== signs.slice(-CHECK_SIGNS)) return null;
  try {
    const bytes = strToU8(atob(body.replaceAll("-", "+").replaceAll("_", "/")), true);
    // A fixed buffer, so that a short link cannot fill the memory.
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(LIMITS.fileBytes) }));
  } catch {
    return null;
  }
}
