import { boardOf } from "../board.js";
import type { Rules } from "../rules.js";
import { HEADER_BYTES, layerSizes, tableBytes } from "./layers.js";

/** Raise it whenever the same rules would give other bytes. Old tables are then simply not found. */
const FORMAT = 1;

/** Two multiplicative hashes. Each step is one to one, so a change to any single word is sure to show. */
function hash(words: ArrayLike<number>, [first, second]: readonly [number, number]): [number, number] {
  let [a, b] = [first | 0, second | 0];
  for (let index = 0; index < words.length; index++) {
    a = Math.imul(a ^ words[index]!, 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b + a, 0x85ebca6b);
  }
  return [a, b];
}

/** All that a table depends on. The start and the limits are no part of it, so handicap games share one. */
function identityOf(rules: Rules): [number, number] {
  const { neighbours, whiteSteps, leaps, isEscape, chains, mustJump } = boardOf(rules);
  const text = JSON.stringify([FORMAT, neighbours, whiteSteps, leaps, isEscape, chains, mustJump, layerSizes(rules)]);
  return hash(
    Array.from(text, (char) => char.charCodeAt(0)),
    [1, 2],
  );
}

/** What to call the table of these rules in a cache. */
export const tableName = (rules: Rules): string =>
  identityOf(rules)
    .map((word) => (word >>> 0).toString(16).padStart(8, "0"))
    .join("");

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / 4);

const checksumOf = (rules: Rules, bytes: Uint8Array): number[] =>
  hash(wordsOf(bytes).subarray(HEADER_BYTES / 4), identityOf(rules));

/** Writes the checksum into a table, so that it can be kept. */
export function sealed(rules: Rules, bytes: Uint8Array): Uint8Array {
  wordsOf(bytes).set(checksumOf(rules, bytes));
  return bytes;
}

/** The width of a kept table's cells, or undefined if it is damaged or belongs to other rules. */
export function soundWidth(rules: Rules, bytes: Uint8Array): number | undefined {
  const width = [1, 2].find((each) => tableBytes(rules, each) === bytes.length);
  if (!width || bytes.byteOffset % 4 !== 0) return undefined;
  return checksumOf(rules, bytes).every((word, index) => word === wordsOf(bytes)[index]) ? width : undefined;
}
