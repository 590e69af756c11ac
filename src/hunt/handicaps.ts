import { type Position, reserveOf } from "./position.js";
import type { Rules } from "./rules.js";

export interface Handicap {
  readonly without: readonly string[];
  readonly position: Position;
}

/** A position with each one, and then each two, of its white pieces taken away, so long as White can go on. */
export function handicapsOf(rules: Rules, position: Position): Handicap[] {
  const { white } = position;
  const { taken, needed } = reserveOf(rules, position);
  const pairs = white.flatMap((point, index) => white.slice(index + 1).map((other) => [point, other]));
  return [...white.map((point) => [point]), ...pairs]
    .filter(({ length }) => taken + length < needed)
    .map((without) => ({
      without,
      position: { ...position, white: white.filter((point) => !without.includes(point)) },
    }));
}
