import { expect, test } from "vitest";
import { replay } from "../../../../../hunt/game.js";
import { formatMove } from "../../../../../hunt/notation/move.js";
import { formatPosition, parsePosition } from "../../../../../hunt/notation/position.js";
import { legalMoves, positionAfter, startPosition } from "../../../../../hunt/position.js";
import { solve } from "../../../../../hunt/solver/solve.js";
import { isLine, isStraight } from "../../goals.js";
import { CHESSBOARD, SMALL_BOARD } from "./boards.js";
import { dealWolf } from "./dealing.js";

const [large, small] = [solve(CHESSBOARD), solve(SMALL_BOARD)];
const winningMoves = (solution, text) => {
  const position = parsePosition(solution.rules, text);
  return solution
    .moves(position)
    .flatMap(({ move, winner }) => (winner === position.toMove ? [formatMove(move)] : []))
    .sort();
};

const SNAKE = "a1-b2 c1-d2 e1-f2 g1-h2 h2-g3 f2-e3 d2-c3 b2-a3".split(" ");

test("a line is what the snake's moves make, with the wolf in front", () => {
  let position = { ...startPosition(CHESSBOARD), toMove: "white" };
  for (const [index, text] of SNAKE.entries()) {
    const keeping = legalMoves(CHESSBOARD, position).filter((move) => isLine(positionAfter(position, move)));
    expect(keeping.map(formatMove)).toEqual([text]);
    position = { ...positionAfter(position, keeping[0]), toMove: "white" };
    expect(isStraight(position)).toBe(index % 4 === 3);
  }
  expect([isLine, isStraight].map((holds) => holds({ ...position, black: "d2" }))).toEqual([false, false]);
});

test("the lessons' three bends, and the trap at the edge, are all that stops the snake in a real game", () => {
  const stopped = [];
  let flock = startPosition(CHESSBOARD);
  for (const [made, text] of SNAKE.entries()) {
    for (const black of Object.keys(CHESSBOARD.points)) {
      // The wolf starts on rank 8, and has made one move more than the sheep.
      const position = { ...flock, black, toMove: "white" };
      if (flock.white.includes(black) || (Number(black[1]) + made) % 2 === 0 || !isLine(position)) continue;
      if (!winningMoves(large, formatPosition(position)).includes(text)) stopped.push(formatPosition(position));
    }
    const [from, to] = text.split("-");
    flock = positionAfter({ ...flock, toMove: "white" }, { from, to });
  }
  expect(stopped).toEqual(["b2,c1,e1,g1/d2 w", "b2,d2,f2,g1/h2 w", "b2,d2,f2,h2/g3 w", "b2,d2,e3,g3/c3 w"]);
});

test("whoever brings the sheep into line has kept the win, wherever the wolf stands", () => {
  const seen = new Map([["", { ...startPosition(CHESSBOARD), toMove: "white" }]]);
  let checked = 0;
  for (const flock of seen.values()) {
    for (const move of legalMoves(CHESSBOARD, flock)) {
      const next = { ...positionAfter(flock, move), toMove: "white" };
      if (isLine(next)) seen.set(next.white.join(), next);
    }
    for (const black of Object.keys(CHESSBOARD.points).filter((square) => !flock.white.includes(square))) {
      const position = { ...flock, black, toMove: "black" };
      const height = flock.white.reduce((sum, square) => sum + Number(square[1]), Number(black[1]));
      if (height % 2 === 1 || !isLine(position) || flock.white.some((square) => square[1] === "8")) continue;
      expect(large.value(position).winner, formatPosition(position)).toBe("white");
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(100);
});

test.each([
  [large, "b2,d2,e3,h2/f4 b", "f4-g3"],
  [large, "b2,c1,e1,g1/d2 w", "g1-f2"],
  [large, "b2,d2,f2,h2/g3 w", "b2-c3 d2-e3"],
  [large, "b2,d2,e3,g3/c3 w", "e3-d4 g3-f4"],
  [small, "b2,d2,e3/d4 b", "d4-c3"],
  [small, "b2,d2,e3/c3 w", ""],
  [small, "a1,c1,e1/d6 b", "d6-c5 d6-e5"],
  [small, "a1,c1,e1/d6 w", "a1-b2 c1-d2 e1-d2 e1-f2"],
])("the winning moves are as the lessons say (%#)", (solution, position, moves) => {
  expect(winningMoves(solution, position).join(" ")).toBe(moves);
});

test("the first bend is mended as the lesson tells, and on 6×6 the snake walks into the third", () => {
  const after = (rules, from, moves) => replay(rules, parsePosition(rules, from), moves.split(" ")).position;
  expect(isLine(after(CHESSBOARD, "b2,c1,e1,g1/d2 w", "g1-f2 d2-e3 c1-d2 e3-f4 f2-g3 f4-e3 e1-f2"))).toBe(true);
  const bent = after(SMALL_BOARD, "a1,c1,e1/d6 b", "d6-c5 a1-b2 c5-d4 c1-d2 d4-c3 e1-f2 c3-d4 f2-e3");
  expect(formatPosition(bent)).toBe("b2,d2,e3/d4 b");
});

// A worksheet's address must give the same problems in every release.
test.each([
  ["line", "a5,d6,e5,g5/c7 w; b4,c5,e5,f4/h6 w"],
  ["trap", "a5,d6,f4,g5/g7 w; c3,c5,d4,g5/h8 w"],
  ["break", "a3,c1,d2,h2/f6 b; a3,d2,e1,f4/f6 b"],
  ["small", "c3,d2,e1/d6 b; b2,c3,d4/c5 b"],
])("sheet 1 of the kind %s never changes", (kind, positions) => {
  expect([0, 1].map((index) => formatPosition(dealWolf(kind, 1, index).position)).join("; ")).toBe(positions);
});
