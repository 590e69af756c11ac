import type { ErrorData } from "../core/errors.js";
import { describeFrom, lettersFor } from "./describe.js";
import { ERROR_MESSAGES } from "./errors/index.js";
import type { Language } from "./translate.js";

/** Puts an error in words: its place, then its cause. Cells are named in `letters`. */
export function describeError(
  error: ErrorData,
  language: Language = "en",
  letters: string = lettersFor(language),
): string {
  return describeFrom(ERROR_MESSAGES, error, language, letters);
}
