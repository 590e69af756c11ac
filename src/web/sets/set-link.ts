import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { findPageLink } from "../../core/links.js";
import type { ProblemSet } from "../problems/own-problem.js";
import { digest } from "./digest.js";
import { formatSet, parseSet } from "./set-file.js";

/** They come last, where they also keep a link from ending in a dash, which messengers drop. */
const CHECK_SIGNS = 4;

/** A whole set in the signs that an address may hold: its file, deflated, in base64url, and then a check. */
export function packSet(set: ProblemSet): string {
  const bytes = deflateSync(strToU8(formatSet(set)), { level: 9 });
  const body = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return body + digest(body, CHECK_SIGNS);
}

export function unpackSet(packed: string): ProblemSet {
  // A sentence's last sign may have come along, and mail breaks long lines.
  const signs = packed.replace(/[^\w-]/g, "");
  const body = signs.slice(0, -CHECK_SIGNS);
  if (digest(body, CHECK_SIGNS) !== signs.slice(-CHECK_SIGNS)) throw new KletkaError("damaged-set-link");
  return parseSet(inflated(body));
}

function inflated(body: string): string {
  try {
    const bytes = strToU8(atob(body.replaceAll("-", "+").replaceAll("_", "/")), true);
    // A fixed buffer, so that a short link cannot fill the memory.
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(LIMITS.fileBytes) }));
  } catch {
    throw new KletkaError("damaged-set-link");
  }
}

/** Reads a set's file, or any text with a link to a set in it. */
export function readSet(text: string): ProblemSet {
  const packed = text.includes('"problems"') ? undefined : findPageLink(text)?.query.set;
  return packed === undefined ? parseSet(text) : unpackSet(packed);
}
