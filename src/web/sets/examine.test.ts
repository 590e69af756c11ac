import "../../testing/page-in-node.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePosition as parseHunt } from "../../hunt/notation/position.js";
import { presetRules as huntRules } from "../../hunt/presets.js";
import { parsePosition } from "../../sea/notation/position.js";
import { PRESETS } from "../../sea/presets.js";
import { createRules } from "../../sea/rules-file.js";
import { createPuzzle } from "../../solitaire/puzzle-file.js";
import { checkHuntArgument } from "../../testing/argument-checker/hunt.js";
import { cellsIn, checkApart, checkFewestShots, checkPlan, checkSureCell } from "../../testing/argument-checker/sea.js";
import { everyPosition, keyOf, referenceWins } from "../../testing/hunt-reference.js";
import { bruteSalvos, openCells, shotIn, subsets } from "../../testing/proofs-brute-force.js";
import { allLayouts, fittingLayouts, smallPositions } from "../../testing/sea-brute-force.js";
import { OWN_TASKS } from "../games/tasks.js";
import { examine } from "../problems/examine.js";

const { signal } = new AbortController();
const examined = (id, given) => examine({ task: OWN_TASKS.find((task) => task.id === id), given }, signal);
const examineSea = (position, task, shots) => examined(task, { position, shots });
const at = (rules, text = "") => parsePosition(createRules(rules), text);

/** Runs `check` on random positions with a ship afloat. It returns a word for each case, and all `cases` must come up. */
async function onPositions(cases, check) {
  const seen = new Set();
  const property = fc.asyncProperty(smallPositions(), async (position) => {
    const layouts = fittingLayouts(position);
    const open = openCells(position.rules).filter((cell) => !shotIn(position).has(cell));
    fc.pre(layouts.length <= 60 && layouts[0]?.flat().some((cell) => open.includes(cell)) === true);
    seen.add(await check(position, layouts, open));
  });
  await fc.assert(property, { numRuns: 60 });
  expect([...seen]).toEqual(expect.arrayContaining(cases));
}

test("the sure cells are those of every layout, and their argument holds", () =>
  onPositions(["none", "some"], async (position, layouts, open) => {
    const sure = open.filter((cell) => layouts.every((fleet) => fleet.flat().includes(cell)));
    const { flaw, text, reason } = await examineSea(position, "sure-cell");
    expect([flaw === "no-answer", cellsIn(position.rules, text())]).toEqual([sure.length === 0, sure]);
    const steps = reason?.() ?? [];
    const starts = [...steps.keys()].filter((index) => !steps[index].depth);
    for (const [index, start] of starts.entries())
      expect(sure).toContain(checkSureCell(position, steps.slice(start, starts[index + 1])));
    return reason ? "some" : "none";
  }));

test("a win with no miss is found just where a search of every shot finds one, and its plan holds", () =>
  onPositions(["lost", "won"], async (position, layouts, open) => {
    const { flaw, reason } = await examineSea(position, "no-miss");
    if (reason && layouts.length <= 40 && !reason().some((step) => step.text.startsWith("Case")))
      checkPlan(position, reason());
    if (open.length > 7) return "large";
    const values = bruteSalvos(
      position,
      layouts,
      1,
      (_, misses) => -misses,
      (all) => Math.min(...all),
    );
    expect(flaw !== "no-answer").toBe(values.some(({ value }) => value === 0));
    return reason ? "won" : "lost";
  }));

test("the fewest shots that must hit are those of trying every set, and their bound holds", () =>
  onPositions(["lone", "apart"], async (position, layouts, open) => {
    const { best, text, figure, reason } = await examineSea(position, "hit-in", 1);
    const hitsAll = (cells) => layouts.every((fleet) => fleet.flat().some((cell) => cells.includes(cell)));
    const pattern = cellsIn(position.rules, text());
    expect([hitsAll(pattern), pattern.length]).toEqual([true, best.shots]);
    if (best.shots <= 4) expect(subsets(open, best.shots - 1).some(hitsAll)).toBe(false);
    if (best.shots === 1) return "sure";
    if (reason()[0].text.includes("these layouts")) {
      expect(checkApart(position, reason())).toBe(best.shots);
      return "apart";
    }
    const places = layouts.map((fleet) => fleet.flat().filter((cell) => open.includes(cell)));
    return checkFewestShots(places, pattern, figure().props, reason()) ? "lone" : "searched";
  }));

test("an L on 6×6 takes 18 shots, two in each of nine blocks", async () => {
  const position = at({ width: 6, height: 6, fleet: [["##", "#."]] });
  const { flaw, text, figure, reason } = await examineSea(position, "hit-in", 18);
  expect([flaw, reason()[0].text]).toEqual([undefined, expect.stringContaining("9×2 = 18")]);
  const pattern = cellsIn(position.rules, text());
  expect(checkFewestShots(allLayouts(position.rules).flat(), pattern, figure().props, reason())).toBe(true);
});

test("the 5×5 ending is argued as its lesson argues it", async () => {
  const position = at(PRESETS["endgame-5"]);
  const [sure, plan] = [await examineSea(position, "sure-cell"), await examineSea(position, "no-miss")];
  expect(sure.reason()[0].text).toContain("8 + 6 + 6 + 4 + 4 + 4 + 4 = 36");
  expect(checkSureCell(position, sure.reason())).toBe(0);
  const steps = plan.reason();
  const starts = [...steps.keys()].filter((index) => steps[index].text.startsWith("Case"));
  const covered = starts.flatMap((start, index) => {
    const answered = at(
      PRESETS["endgame-5"],
      steps[start].text.slice(8, -1).replaceAll(" —", "").replaceAll("; ", "\n"),
    );
    checkPlan(
      answered,
      steps.slice(start + 1, starts[index + 1]).map((step) => ({ ...step, depth: step.depth - 1 })),
    );
    return fittingLayouts(answered);
  });
  const turned = (cell) => 5 * (cell % 5) + 4 - Math.floor(cell / 5);
  const mirrored = (cell) => cell + 4 - 2 * (cell % 5);
  const all = new Map(covered.map((fleet) => [String(fleet.flat().sort()), fleet.flat()]));
  for (const cells of all.values())
    for (const image of [cells.map(turned), cells.map(mirrored)]) all.set(String(image.toSorted()), image);
  expect([all.size, steps.length < 40]).toEqual([fittingLayouts(position).length, true]);
  expect(JSON.stringify(plan.reason().map(({ text }) => text))).not.toContain("no short reason");
});

const POND = { width: 4, height: 4, fleet: [4] };

test.each([
  ["no-answer", PRESETS.classic, "", "sure-cell"],
  ["no-answer", PRESETS.classic, "a1 hit\nb1 miss", "no-miss"],
  ["no-answer", POND, "a1 miss\nb2 miss\nc3 miss\nd4 miss", "sure-cell"],
  ["no-answer", POND, "a1 hit\nb1 hit\nc1 hit\nd1 sunk", "no-miss"],
  ["no-answer", POND, "", "hit-in", 3],
  ["trivial", POND, "", "hit-in", 8],
  ["trivial", POND, "a1 hit\nb1 hit", "sure-cell"],
  ["trivial", POND, "a1 hit\nb1 hit", "no-miss"],
  ["unchecked", PRESETS.classic, "", "hit-in", 30],
  [undefined, POND, "", "hit-in", 4],
  [undefined, PRESETS["endgame-5"], "", "no-miss"],
  [undefined, PRESETS["endgame-5"], "", "sure-cell"],
])("Sea Battle's flaw %s, case %#", async (flaw, rules, text, task, shots) => {
  expect((await examineSea(at(rules, text), task, shots)).flaw).toBe(flaw);
});

const FRENCH = huntRules("french-military");
const examineHunt = (rules, position, side) => examined(side ? "win" : "who-wins", { rules, position, side });

test.each([
  [undefined, "1,3,A/5 w", "white"],
  ["no-answer", "1,3,A/5 w", "black"],
  [undefined, "4,5,6/8 b", undefined],
  ["trivial", "7,9,5/B w", "white"],
  ["trivial", "7,8,9/A w", undefined],
])("a hunt's flaw %s in %s", async (flaw, text, side) => {
  expect((await examineHunt(FRENCH, parseHunt(FRENCH, text), side)).flaw).toBe(flaw);
});

test.each(["french-military", "hare-and-hounds"])("arguments hold all over the board of %s", async (name) => {
  const rules = huntRules(name);
  const wins = referenceWins(rules);
  const positions = [...everyPosition(rules)].filter((_, index) => index % 101 === 0);
  let whole = 0;
  for (const position of positions) {
    const steps = (await examineHunt(rules, position)).reason();
    const proved = checkHuntArgument(rules, position, steps, wins)(position);
    if (!steps.some(({ text }) => /found by search|reached its limit/.test(text))) {
      expect(proved, keyOf(position)).toBe(wins.has(keyOf(position)) ? "white" : "black");
      whole++;
    }
  }
  expect(whole).toBeGreaterThan(0.8 * positions.length);
});

test.each([
  [undefined, { rows: [3, 0, 2, 1], columns: [2, 1, 2, 1], clues: ["<...", "....", "....", "...."], fleet: [3, 2, 1] }],
  ["trivial", { rows: [2, 0], columns: [1, 1], clues: ["<>", ".."], fleet: [2] }],
  ["ambiguous", { rows: [1, 0, 1], columns: [1, 0, 1], fleet: [1, 1] }],
  ["no-answer", { rows: [1, 1, 0], columns: [1, 1, 0], fleet: [1, 1] }],
])("a puzzle's flaw %s", async (flaw, file) => {
  expect((await examined("puzzle", createPuzzle(file))).flaw).toBe(flaw);
});
