import "../../../../testing/page-in-node.js";
import { expect, test } from "vitest";
import { newGame, playMove } from "../../../../hunt/game.js";
import { formatMove } from "../../../../hunt/notation/move.js";
import { formatPosition } from "../../../../hunt/notation/position.js";
import { hintFor } from "../../../../hunt/opponent/computer.js";
import { stubbornMove } from "../../../../hunt/opponent/stubborn.js";
import { perRules } from "../../../../hunt/rules.js";
import { solve } from "../../../../hunt/solver/solve.js";
import { COURSES } from "../../courses.js";
import { movesToGoal, repliesIn } from "../goals.js";
import { finishOf, isAchieved } from "../tasks/finish.js";
import { win } from "../tasks/win.js";

const solved = perRules(solve);

const STEPS = COURSES.flatMap(({ lessons }) => lessons).flatMap(({ id, steps }) =>
  steps.flatMap((step) => (step.problem?.task === win ? [[`${id}/${step.id}`, step.problem.given]] : [])),
);

const hintIn = (game, { goal }) =>
  goal ? movesToGoal(solved(game.rules), game.position, goal)[0] : hintFor(game, solved(game.rules));

test("the lessons' games are all here", () => {
  expect(STEPS).toHaveLength(39);
});

test.each(STEPS)("following the hints does the task of %s", (_, given) => {
  const aim = { learner: given.side, goal: given.goal };
  const seen = new Set();
  // A goal is near enough to try every defence. A whole game meets the page's own.
  const replies = (game) =>
    given.goal ? repliesIn(game.rules, game.position, given.goal) : [stubbornMove(game, 1, solved(game.rules))];
  (function follow(game) {
    if (finishOf(game, aim)) return expect(isAchieved(game, aim), game.moves.map(formatMove).join(" ")).toBe(true);
    if (given.goal && seen.has(formatPosition(game.position))) return;
    seen.add(formatPosition(game.position));
    for (const move of game.position.toMove === given.side ? [hintIn(game, given)] : replies(game))
      follow(playMove(game, move));
  })(newGame(given.rules, given.position));
});

test("the hint starts the next rank from the edge, as the lesson says", () => {
  const given = Object.fromEntries(STEPS)["wolf-line/turn"];
  expect(formatMove(hintIn(newGame(given.rules, given.position), given))).toBe("h2-g3");
});
