import { createRandom } from "../../../core/random.js";

/** Ten small letters and digits that depend on all of `text`, and are the same in every release. */
export function digestOf(text: string): string {
  const random = createRandom(0, text);
  return Array.from({ length: 10 }, () => random.int(36).toString(36)).join("");
}
