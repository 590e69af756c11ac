import { boardOf, compareNames } from "./board.js";
import type { Move, Position } from "./position.js";
import { perRules, type Rules } from "./rules.js";

interface Mirror {
  position(position: Position): Position;
  move(move: Move): Move;
}

/** Coordinates this close, as a share of the board's width, are the same. People round what they type. */
const TOLERANCE = 1e-3;

/** The board's left-to-right reflection, or null unless it keeps the lines, White's steps, the jumps and the escape points. */
export const mirrorOf = perRules((rules: Rules): Mirror | null => {
  const { names, numbers, neighbours, whiteSteps, isEscape, leaps } = boardOf(rules);
  const places = names.map((name) => rules.points[name]!);
  const xs = places.map(([x]) => x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const near = (a: number, b: number): boolean => Math.abs(a - b) <= TOLERANCE * (right - left);
  const images = places.map(([x, y]) =>
    places.findIndex((other) => near(other[0], left + right - x) && near(other[1], y)),
  );

  const keeps = (lists: readonly (readonly number[])[], point: number): boolean =>
    lists[point]!.every((other) => lists[images[point]!]!.includes(images[other]!));
  const isSymmetry = images.every(
    (image, point) =>
      images[image] === point &&
      isEscape[image] === isEscape[point] &&
      keeps(neighbours, point) &&
      keeps(whiteSteps, point) &&
      leaps[point]!.every(({ over, to }) =>
        leaps[image]!.some((leap) => leap.over === images[over] && leap.to === images[to]),
      ),
  );
  if (!isSymmetry) return null;

  const reflect = (name: string): string => names[images[numbers.get(name)!]!]!;
  return {
    position: (position) => ({
      ...position,
      white: position.white.map(reflect).sort(compareNames),
      black: position.black && reflect(position.black),
    }),
    move: ({ from, to, landings, taken }) => ({
      from: from && reflect(from),
      to: reflect(to),
      ...(landings && { landings: landings.map(reflect), taken: taken?.map(reflect) }),
    }),
  };
});
