import { excerpt, KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import { isShipSign } from "../parts.js";
import { signFor } from "../signs.js";
import { readFleetWords } from "./fleet-words.js";

export interface WrittenFleet {
  readonly fleet: number[];
  /** It had products such as `2×3`, which can be read either way round, or names, which differ between books. */
  readonly guessed: boolean;
}

/** Reads lengths (`3 2 2`), products (`1×3, 2×2`), drawn ships (`<+> <> <>`) or words (`1 cruiser, 2 destroyers`). */
export function readFleet(text: string): WrittenFleet {
  if (/\p{L}{3}(?<!ooo)/iu.test(text)) return { fleet: readFleetWords(text).sort((a, b) => b - a), guessed: true };
  const words = text
    .replace(/(?<=\d) ?[x×х*] ?(?=\d)/giu, "×")
    .replace(/\.\s*$/, "")
    .split(/[\s,;|[\]()"]+|(?<=\d)[-–+](?=\d)/)
    .filter(Boolean);
  const refuse = (word: string): KletkaError => new KletkaError("not-a-fleet", { text: excerpt(word) });
  if (words.length > LIMITS.puzzleShips)
    throw new KletkaError("too-large", { kind: "array", limit: LIMITS.puzzleShips });
  const products: [number, number][] = [];
  const fleet: number[] = [];
  for (const word of words) {
    const [, first, second] = /^([1-9]\d?)(?:×([1-9]\d?))?$/.exec(word) ?? [];
    if (second) products.push([Number(first), Number(second)]);
    else if (first && Number(first) <= LIMITS.puzzleSide) fleet.push(Number(first));
    else if (/^[1-9]{2,52}$/.test(word) && words.length === 1) fleet.push(...[...word].map(Number));
    else if ([...word].every((sign) => isShipSign(signFor(sign)))) fleet.push([...word].length);
    else throw refuse(word);
  }
  // A length is named once, while counts repeat. Where that does not tell, the count comes first.
  const repeats = (side: number): boolean => new Set(products.map((pair) => pair[side])).size < products.length;
  const lengthFirst = repeats(1) && !repeats(0);
  for (const [first, second] of products) {
    fleet.push(...new Array<number>(lengthFirst ? second : first).fill(lengthFirst ? first : second));
  }
  if (fleet.length === 0) throw refuse(text.trim());
  return { fleet: fleet.sort((a, b) => b - a), guessed: products.length > 0 };
}
