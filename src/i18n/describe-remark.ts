import type { Remark } from "../core/remarks.js";
import { describeFrom, lettersFor } from "./describe.js";
import { remarkWords } from "./remarks.js";
import type { Language } from "./translate.js";

/** Puts in words what a reader skipped or assumed, in the form of an error. */
export function describeRemark(
  remark: Remark,
  language: Language = "en",
  letters: string = lettersFor(language),
): string {
  return describeFrom(remarkWords, remark, language, letters);
}
