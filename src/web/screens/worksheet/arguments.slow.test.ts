import "../../../testing/page-in-node.js";
import { describe, expect, test } from "vitest";
import { presetRules } from "../../../hunt/presets.js";
import { checkHuntArgument, played } from "../../../testing/argument-checker/hunt.js";
import {
  cellsIn,
  checkFewestShots,
  checkLoneShip,
  checkRoom,
  checkSureCell,
} from "../../../testing/argument-checker/sea.js";
import { keyOf, referenceWins, successors } from "../../../testing/hunt-reference.js";
import { allLayouts, fittingLayouts } from "../../../testing/sea-brute-force.js";
import { examine } from "../../problems/examine.js";
import { answerEntry, citedEntries, problemEntry } from "../../problems/paper/sheet.js";
import { KINDS } from "./plan.js";

const { signal } = new AbortController();
/** A problem and its answer, as a sheet prints them. */
async function make(id, difficulty, index = 0, seed = 7) {
  const problem = await KINDS.find((kind) => kind.id === id).deal({ seed, index, difficulty, signal });
  const printed = { problem, answer: await examine(problem, signal) };
  const [asked, answered] = [problemEntry(printed), answerEntry(printed)];
  return {
    task: () => asked.text,
    picture: () => asked.figure,
    answer: () => answered.text,
    solution: () => answered.figure,
    reason: () => answered.reason,
    printed,
  };
}

const marked = ({ marks }, mark) => [...marks.keys()].filter((cell) => marks[cell] === mark);
const numberIn = (text) => Number(/\d+/.exec(text)[0]);

/** Splits steps where a new argument begins. */
function split(steps, begins) {
  const starts = [...steps.keys()].filter((at) => begins(steps[at]));
  return starts.map((start, index) => steps.slice(start, starts[index + 1]));
}

const FRENCH_WINS = referenceWins(presetRules("french-military"));

/** Only the French board has named positions, so no other needs the plain solver. */
function argued({ board, pieces }, toMove, steps) {
  const start = { ...pieces, toMove };
  return { board, start, winnerAt: checkHuntArgument(board, start, steps, FRENCH_WINS) };
}

const movesIn = (text) => text.match(/(?:\w+-|@)\w+/g);

/** `side` moves first, and wins after each move in the answer. */
const checkWin =
  (side) =>
  ({ picture, answer, reason }) => {
    const { board, start, winnerAt } = argued(picture().props, side, reason());
    return movesIn(answer()).every((move) => winnerAt(played(board, start, move)) === side);
  };

/** The same, and it loses after each other move. */
const checkOnlyMove =
  (side) =>
  ({ picture, answer, reason }) => {
    const { board, start, winnerAt } = argued(picture().props, side, reason());
    const saving = keyOf(played(board, start, movesIn(answer())[0]));
    return successors(board, start).every(
      (next) => winnerAt(next) && (winnerAt(next) === side) === (keyOf(next) === saving),
    );
  };

function trapsWithin(board, position, plies) {
  if (plies < 0 || board.escape.includes(position.black)) return false;
  const wins = (next) => trapsWithin(board, next, plies - 1);
  return position.toMove === "white"
    ? plies > 0 && successors(board, position).some(wins)
    : successors(board, position).every(wins);
}

/** The answer must name every first move that traps in time. */
function checkTrap(exercise) {
  const { board, pieces } = exercise.picture().props;
  const start = { ...pieces, toMove: "white" };
  const plies = 2 * numberIn(exercise.task()) - 2;
  const inTime = successors(board, start).filter((next) => trapsWithin(board, next, plies));
  const given = movesIn(exercise.answer()).map((move) => played(board, start, move));
  expect(given.map(keyOf).sort()).toEqual(inTime.map(keyOf).sort());
  return checkWin("white")(exercise);
}

function salvosOf({ task, picture }) {
  const rules = picture().props.board;
  const count = (line, word) => Number(new RegExp(`(\\d) ${word}`).exec(line)?.[1] ?? 0);
  const turnOf = (line) => {
    const [cells, hit] = [cellsIn(rules, line), count(line, "hit")];
    return { cells, miss: cells.length - hit, hit, sunk: 0 };
  };
  return { rules, turns: task().split("\n").slice(1).map(turnOf) };
}

/** Each reads a problem and its answer as they are printed, and returns whether the argument is whole. */
const CHECKS = {
  "sea-search"({ answer, solution, reason }) {
    const drawn = solution().props;
    expect(marked(drawn, "hit")).toHaveLength(numberIn(answer()));
    return checkFewestShots(allLayouts(drawn.board).flat(), marked(drawn, "hit"), drawn, reason());
  },
  "sea-pack"({ answer, solution, reason }) {
    const { board, ships, shaded } = solution().props;
    const far = (a, b) =>
      Math.abs((a % board.width) - (b % board.width)) > 1 ||
      Math.abs(Math.floor(a / board.width) - Math.floor(b / board.width)) > 1;
    expect(ships.map(({ length }) => length).sort()).toEqual(board.fleet.toSorted());
    const clear = (cells, of) => cells.every((a) => of.flat().every((b) => far(a, b)));
    expect(
      ships.every((ship) =>
        clear(
          ship,
          ships.filter((other) => other !== ship),
        ),
      ) && clear(shaded, ships),
    ).toBe(true);
    expect(shaded).toHaveLength(numberIn(answer()));
    const isWhole = checkRoom(board, reason()) === shaded.length;
    expect(reason().at(-1).text.includes("only by a full search")).toBe(!isWhole);
    return isWhole;
  },
  "sea-sure"({ picture, answer, reason }) {
    const { board: rules, ...drawn } = picture().props;
    const position = {
      rules,
      turns: marked(drawn, "miss").map((cell) => ({ cells: [cell], miss: 1, hit: 0, sunk: 0 })),
    };
    const layouts = fittingLayouts(position);
    const sure = layouts[0].flat().filter((cell) => layouts.every((fleet) => fleet.flat().includes(cell)));
    const proved = split(reason(), ({ depth }) => !depth).map((steps) => checkSureCell(position, steps));
    expect([cellsIn(rules, answer()).sort(), proved.sort()]).toEqual([sure.sort(), sure]);
    return true;
  },
  "sea-salvo"(exercise) {
    const position = salvosOf(exercise);
    expect(checkLoneShip(position, exercise.reason())).toEqual([cellsIn(position.rules, exercise.answer())]);
    return true;
  },
  "hunt-trap": checkTrap,
  "hunt-escape": checkOnlyMove("black"),
  "wolf-line": checkOnlyMove("white"),
  "wolf-trap": checkTrap,
  "jump-guard": checkTrap,
  "jump-star": checkTrap,
  "wolf-break": checkWin("black"),
  "wolf-small": checkWin("black"),
  "hunt-who"({ picture, answer, reason }) {
    const parts = split(reason(), ({ text }) => text.endsWith("to move:"));
    return ["white", "black"].every((toMove, at) => {
      const steps = parts[at].slice(1).map(({ text, depth }) => ({ text, depth: depth - 1 }));
      const { start, winnerAt } = argued(picture().props, toMove, steps);
      return winnerAt(start) === (answer().split("\n")[at].includes("Black wins") ? "black" : "white");
    });
  },
};

describe.each(Object.entries(CHECKS))("%s", (id, check) => {
  test("every graded problem has a whole argument that holds, and harder ones have longer ones", async () => {
    const lengths = [];
    for (const difficulty of ["easy", "medium", "hard"]) {
      const exercises = await Promise.all([0, 1, 2, 3, 4].map((index) => make(id, difficulty, index)));
      for (const exercise of exercises) expect(check(exercise), exercise.answer()).toBe(true);
      const shots = ({ answer }) => (id === "sea-search" ? numberIn(answer()) : 0);
      lengths.push(
        exercises.reduce(
          (sum, each) => sum + shots(each) * 1000 + JSON.stringify(each.reason().map(({ text }) => text)).length,
          0,
        ),
      );
    }
    expect(lengths[2]).toBeGreaterThan(lengths[0]);
  });

  test("an ungraded problem says nothing false, and owns up where it leans on a search", async () => {
    for (let index = 0; index < 6; index++) {
      const exercise = await make(id, undefined, index);
      expect(check(exercise)).toBe(!exercise.reason().some(({ text }) => text.includes("search")));
    }
  });
});

test("a hard French sheet draws and proves, once, each position that it names", async () => {
  const dealt = ["hunt-trap", "hunt-escape", "hunt-who"].flatMap((id) =>
    [0, 1, 2, 3, 4, 5].map((index) => make(id, "hard", index)),
  );
  const printed = (await Promise.all(dealt)).map((each) => each.printed);
  const cited = citedEntries(printed);
  const names = [...printed.map(answerEntry), ...cited].flatMap(({ reason }) =>
    reason.flatMap(
      ({ text }) => /— ([\w-]+)(?: \(mirrored\))?: (White traps|Black wins)/.exec(text)?.slice(1).join() ?? [],
    ),
  );
  const proved = cited.map(({ text, figure, reason }) => {
    const [, name, side, value] = /^(.*), with (\w+) to move: (White traps|Black wins)/.exec(text);
    const { board, start, winnerAt } = argued(figure.props, side.toLowerCase(), reason);
    expect(`${start.white}/${start.black}`).toBe(board.named[name]);
    expect(winnerAt(start), text).toBe(value.split(" ")[0].toLowerCase());
    return `${name},${value}`;
  });
  expect(proved).toContain("Unit,White traps");
  expect(proved.sort()).toEqual([...new Set(names)].sort());
});

test.each([
  ["sea-sure", "a case left out", (steps) => steps.slice(0, -1)],
  ["sea-salvo", "a salvo left out", (steps) => steps.filter(({ text }) => !text.includes("another answer"))],
  ["sea-pack", "a wrong count", (steps) => steps.with(0, { text: steps[0].text.replace("= ", "= 1") })],
  ["sea-search", "a wrong sum", (steps) => steps.with(0, { text: steps[0].text.replace(/\d+(\D*)$/, "99$1") })],
  ["hunt-trap", "a defence left out", (steps) => steps.slice(0, -1)],
  [
    "hunt-escape",
    "a losing move left out",
    (steps) =>
      steps.toSpliced(
        steps.findLastIndex(({ text }) => text.includes("—")),
        1,
      ),
  ],
])("the checker of %s refuses %s", async (id, _, spoil) => {
  const exercise = await make(id, "hard");
  const accepts = async () => CHECKS[id]({ ...exercise, reason: () => spoil(exercise.reason()) });
  expect(await accepts().catch(() => false)).toBe(false);
});
