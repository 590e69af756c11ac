import { createRandom } from "../../../core/random.js";
import { CODE_SIGNS } from "../../../wire/rooms.js";

/** A few signs that depend on all of `text`, and are the same in every release. They catch slips, not forgery. */
export function digest(text: string, length: number): string {
  const random = createRandom(0, "digest", text);
  return Array.from({ length }, () => CODE_SIGNS[random.int(CODE_SIGNS.length)]).join("");
}

/** A digest long enough to stand for its text among many thousands. */
export const fingerprint = (text: string): string => digest(text, 14);
