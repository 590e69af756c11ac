import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { checkSeed } from "./arguments.js";

export interface Random {
  /** Uniform in [0, 1). */
  float(): number;
  /** A uniform whole number in [0, bound). */
  int(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/**
 * A repeatable stream named by a seed and a path, such as `createRandom(seed, game, move)`.
 * The name is hashed, because neighbouring seeds would otherwise give related streams.
 */
export function createRandom(seed: number, ...path: readonly (number | string)[]): Random {
  // A word has always served as a seed in plain JavaScript.
  if (typeof seed !== "string") checkSeed(seed);
  const name = [seed, ...path].join("/");
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(name, lane)));
  const int = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return {
    float: () => uniformFloat64(generator),
    int,
    pick: (items) => items[int(items.length)]!,
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = int(last + 1);
        [result[last], result[other]] = [result[other]!, result[last]!];
      }
      return result;
    },
  };
}

/** An unpredictable seed, for when the user gives none. */
export function freshSeed(): number {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high! >>> 11) * 2 ** 32 + low!;
}

function hash(text: string, lane: number): number {
  let state = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return state;
}
