import { excerpt, hasCode, KletkaError } from "../../core/errors.js";

/** Runs `read`. A line without a digit was hardly meant as a cell, so its refusal points to the help instead. */
export function readingShot<T>(line: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "not-a-cell") && !/\d/.test(line))
      throw new KletkaError("not-understood", { text: excerpt(line) });
    throw error;
  }
}
