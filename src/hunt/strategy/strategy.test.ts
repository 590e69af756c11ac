import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { anyRules, french, position } from "../../testing/hunt-boards.js";
import { newGame, playMove } from "../game.js";
import { mirrorOf } from "../mirror.js";
import { legalMoves } from "../position.js";
import { presetRules } from "../presets.js";
import { solve } from "../solver/solve.js";
import { checkStrategy } from "./check.js";
import { findStrategy } from "./find.js";
import { outlineStrategy } from "./outline.js";

const solution = solve(french);

/** Follows a written section with the referee, as a reader would, and demands a line for each Black move. */
function follow(rules, sections, game, lines) {
  const [{ depth }] = lines;
  const own = lines.filter((line) => line.depth === depth);
  if (game.position.toMove === "black")
    expect(own.map(({ moves }) => moves[0])).toEqual(expect.arrayContaining(legalMoves(rules, game.position)));
  for (const [index, line] of own.entries()) {
    let after = game;
    for (const [ply, move] of line.moves.entries()) {
      if (ply > 0 && after.position.toMove === "black") expect(legalMoves(rules, after.position)).toEqual([move]);
      after = playMove(after, move);
    }
    const below = lines.slice(lines.indexOf(line) + 1, own[index + 1] ? lines.indexOf(own[index + 1]) : undefined);
    if (line.end === "trap") expect(after.outcome.reason).toBe("trapped");
    else if (line.end === "choice") follow(rules, sections, after, below);
    else {
      const target = sections[line.end.section].position;
      expect(after.position).toEqual(line.end.mirrored ? mirrorOf(rules).position(target) : target);
    }
  }
}

test.each([
  ["french-military", 23],
  ["hare-and-hounds-23", 65],
  ["bear", 39],
  ["wolf-and-sheep", 44],
])("the strategy for %s wins in %i plies, and so does its outline", (name, plies) => {
  const rules = presetRules(name);
  const strategy = findStrategy(solve(rules));
  expect(checkStrategy(rules, structuredClone(strategy)).plies).toBe(plies);
  const sections = outlineStrategy(rules, strategy);
  for (const [index, section] of sections.entries()) {
    follow(rules, sections, newGame(rules, section.position), section.lines);
    expect(section.lines.filter(({ end }) => end.section <= index)).toEqual([]);
  }
});

test("the five won named positions head sections of the French strategy, each once", () => {
  const names = outlineStrategy(french, findStrategy(solution)).flatMap(({ name }) => name?.name ?? []);
  expect(names).toEqual(["Arrow", "Quasi-unit", "Line", "Unit", "Trapezium"]);
});

test("a strategy from a longest win of any board passes the checker", () => {
  fc.assert(
    fc.property(anyRules(), (rules) => {
      const solved = solve(rules);
      const plies = solved.winsByDistance().length - 1;
      fc.pre(plies >= 0);
      const [from] = solved.positionsAt(plies);
      expect(checkStrategy(rules, findStrategy(solved, from)).plies).toBe(plies);
    }),
  );
});

test("a lost position has no strategy", () => {
  expect(errorOf(() => findStrategy(solution, position("4,5,6/8 b"))).code).toBe("not-won");
});

describe("the checker", () => {
  const strategy = findStrategy(solution, position("5,6,7/9 b"));
  const why = (broken) => errorOf(() => checkStrategy(french, broken)).params.why;

  test("counts the defences", () => {
    expect(checkStrategy(french, strategy)).toEqual({ defences: 2n, plies: 6 });
  });

  test.each([
    ["unanswered", (replies) => replies.pop()],
    ["illegal", (replies) => Object.assign(replies[0], { white: { from: "5", to: "2" } })],
    ["astray", (replies) => Object.assign(replies[0], { white: { from: "5", to: "4" } })],
    ["astray", (replies) => Object.assign(replies[0], { next: 99 })],
  ])("finds a reply that is %s", (fault, spoil) => {
    const broken = structuredClone(strategy);
    spoil(broken.nodes[0].replies);
    expect(why(broken)).toBe(fault);
  });

  test("finds a strategy that only goes round in a circle", () => {
    const move = (text) => ({ from: text[0], to: text[1] });
    const node = (text, black, white, next) => ({
      position: position(text),
      replies: [{ black: move(black), white: move(white), next, mirrored: false }],
    });
    const nodes = [node("5,7,9/B b", "B8", "54", 1), node("4,7,9/8 b", "8B", "45", 0)];
    const corridor = { ...french, lines: french.lines.filter((ends) => String(ends) !== "5,8") };
    const error = errorOf(() => checkStrategy(corridor, { start: nodes[0].position, opening: null, nodes }));
    expect(error.params.why).toBe("circle");
  });
});
