import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { french, played, position } from "../testing/hunt-boards.js";
import { resign } from "./game.js";
import { createRules } from "./game-file.js";
import { formatMove } from "./notation/move.js";
import { parseLine } from "./notation/parse-line.js";
import { resignedWin, reviewLine, reviewMove, thrownWin } from "./review.js";
import { solve } from "./solver/solve.js";

const solution = solve(french);
const lines = JSON.parse(readFileSync(new URL("../testing/hunt-article-lines.json", import.meta.url), "utf8"));

function review(text, from) {
  const { start, moves } = parseLine(french, text, position(from));
  return reviewLine(solution, start, moves);
}

test.each(lines)("the article's line from $position: $moves", ({ from, moves, verdicts, reaches, plies }) => {
  const reviewed = review(moves, from);
  expect(reviewed.map(({ verdict }) => verdict).join(" ")).toBe(verdicts);
  expect(reviewed.at(-1).plies).toBe(plies);
  expect(played(moves, french, from).position).toEqual(position(reaches));
});

test("either side can blunder, and is shown the better moves and the named position reached", () => {
  const shown = review("1-4 5-8", "1,A,3/5 w").map(({ verdict, better }) => [verdict, better.map(formatMove)]);
  expect(shown).toEqual([
    ["blunder", ["A-2"]],
    ["blunder", ["5-1"]],
  ]);
  expect(review("8-7 1-4", "1,5,9/8 b").map(({ reaches }) => reaches)).toEqual([
    null,
    { name: "Trapezium", mirrored: true },
  ]);
});

test("the move that threw the win away is a side's last blunder, with the moves that kept it", () => {
  const { start, moves } = parseLine(french, "1. A-2 5-9 2. 3-5 9-B 3. 1-4 B-8");
  const thrown = thrownWin(solution, start, moves, "white");
  expect(thrown).toMatchObject({ before: { winner: "white" }, after: { winner: "black" }, move: moves[thrown.index] });
  const winners = thrown.keeping.map((move) => reviewMove(solution, thrown.position, move).winner);
  expect(new Set(winners)).toEqual(new Set(["white"]));
  expect(thrownWin(solution, start, moves.slice(0, 2), "white")).toBeNull();
});

test("resigning a won position is told as that, and an earlier blunder is not blamed", () => {
  const game = resign(played("1-4 5-8"), "white");
  expect(thrownWin(solution, game.positions[0], game.moves, "white")).toBeNull();
  const { side, value, move } = resignedWin(solution, game);
  expect([side, value.winner, reviewMove(solution, game, move).verdict]).toEqual(["white", "white", "best"]);
  expect(resignedWin(solution, resign(played("1-4"), "white"))).toBeNull();
});

test("a move that leaves too little time is a blunder", () => {
  const limited = solve(createRules({ ...french, moveLimit: 12 }));
  const { start, moves } = parseLine(french, "1. 1-2");
  expect(reviewLine(limited, start, moves)[0]).toMatchObject({ verdict: "blunder", winner: "black" });
});
