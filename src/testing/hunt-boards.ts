import fc from "fast-check";
import { newGame, playMove } from "../hunt/game.js";
import { createRules } from "../hunt/game-file.js";
import { parsePosition } from "../hunt/notation/position.js";
import { legalMoves } from "../hunt/position.js";
import { presetRules } from "../hunt/presets.js";

export const french = presetRules("french-military");

export const position = (text, rules = french) => parsePosition(rules, text);

/** The game after these moves, from the start or from a position. */
export function played(moves, rules = french, from = undefined) {
  return moves
    .split(" ")
    .filter(Boolean)
    .reduce((game, move) => playMove(game, move), newGame(rules, from && position(from, rules)));
}

/** Plays to the end, or for `plies` moves, with `choose(game)` or else at random. */
export function playOut(start, random, choose = () => undefined, plies = Number.POSITIVE_INFINITY) {
  let game = start;
  while (!game.outcome && game.moves.length < plies) {
    game = playMove(game, choose(game) ?? random.pick(legalMoves(game.rules, game.position)));
  }
  return game;
}

/** Names that could be taken for a move number, a trap mark, a side or a property of every object. */
const NAMES = ["1", "2", "10", "A", "b", "x", "w", "Ж", "c3", "constructor"];

/** Small boards of any shape. With `advancing`, no line is level, so every White move is an advance. */
export function anyRules({ advancing = false } = {}) {
  return fc
    .record({
      heights: fc.array(fc.nat(3), { minLength: 4, maxLength: 8 }),
      joins: fc.array(fc.nat(9), { minLength: 28, maxLength: 28 }),
      density: fc.integer({ min: 2, max: 7 }),
      names: fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
      pieces: fc.integer({ min: 1, max: 3 }),
      escapes: fc.subarray([0, 1, 2, 3], { maxLength: 1 }),
      retreat: advancing ? fc.constant(false) : fc.boolean(),
      first: fc.constantFrom("white", "black"),
    })
    .map(({ heights, joins, density, names, pieces, escapes, retreat, first }) => {
      const pairs = heights.flatMap((_, b) => heights.slice(0, b).map((__, a) => [a, b]));
      const lines = pairs.filter(
        ([a, b], index) => joins[index] < density && !(advancing && heights[a] === heights[b]),
      );
      return createRules({
        points: Object.fromEntries(heights.map((y, x) => [names[x], [x, y]])),
        lines: lines.map((ends) => ends.map((end) => names[end])),
        white: names.slice(0, pieces),
        black: names[pieces],
        escape: escapes.map((index) => names[index]),
        retreat,
        first,
      });
    });
}

/** Small boards on a grid, under any mix of jumps, drops and the other rules. A full one has all its symmetry. */
export function anyJumpRules() {
  return fc
    .record({
      size: fc.constantFrom([5, 1], [3, 2], [4, 2], [3, 3], [3, 3]),
      joins: fc.array(fc.nat(9), { minLength: 36, maxLength: 36 }),
      density: fc.constantFrom(5, 7, 10, 10),
      diagonals: fc.boolean(),
      order: fc.shuffledSubarray([...Array(9).keys()], { minLength: 9 }),
      pieces: fc.integer({ min: 1, max: 5 }),
      inHand: fc.constantFrom(0, 0, 1, 2, 5),
      spare: fc.integer({ min: 0, max: 3 }),
      isDropped: fc.boolean(),
      escapes: fc.constantFrom(0, 0, 1),
      jumps: fc.constantFrom("none", "single", "chain", "chain"),
      mustJump: fc.boolean(),
      retreat: fc.boolean(),
      first: fc.constantFrom("white", "black"),
    })
    .map(
      ({
        size: [width, height],
        joins,
        density,
        diagonals,
        order,
        pieces,
        inHand,
        spare,
        isDropped,
        escapes,
        ...rest
      }) => {
        const places = Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
        const pairs = places.flatMap((_, b) => places.slice(0, b).map((__, a) => [a, b]));
        const lines = pairs.filter(([a, b], index) => {
          const gap = Math.hypot(places[a][0] - places[b][0], places[a][1] - places[b][1]);
          // The first two lines are always there, so that something runs straight.
          return gap < (diagonals ? 1.5 : 1.1) && (b <= 2 || joins[index] < density);
        });
        const names = order.filter((index) => index < places.length).map((index) => NAMES[index]);
        const hand = Math.min(pieces, inHand);
        const white = names.slice(1, 1 + pieces - hand);
        return createRules({
          points: Object.fromEntries(places.map((place, index) => [NAMES[index], place])),
          lines: lines.map((ends) => ends.map((end) => NAMES[end])),
          white,
          black: isDropped ? null : names[0],
          escape: names.slice(names.length - escapes),
          hand,
          fewest: Math.max(1, white.length + hand - spare),
          ...rest,
        });
      },
    );
}

/** A full grid of points `x_y`, with White's pieces from the bottom left and Black at the top right. */
export function gridFile(width, height, pieces) {
  const cells = Array.from({ length: width * height }, (_, index) => [index % width, Math.floor(index / width)]);
  const name = ([x, y]) => `${x}_${y}`;
  return {
    points: Object.fromEntries(cells.map((cell) => [name(cell), cell])),
    lines: cells.flatMap(([x, y]) => [
      ...(x > 0 ? [[name([x - 1, y]), name([x, y])]] : []),
      ...(y > 0 ? [[name([x, y - 1]), name([x, y])]] : []),
    ]),
    white: cells.slice(0, pieces).map(name),
    black: name(cells.at(-1)),
  };
}
