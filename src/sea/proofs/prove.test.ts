import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { errorOf } from "../../testing/errors.js";
import { bruteSalvos, openCells, shotIn, sum } from "../../testing/proofs-brute-force.js";
import { allLayouts, bruteSalvo, fittingLayouts, smallPositions } from "../../testing/sea-brute-force.js";
import { emptyPosition, singleShot } from "../position.js";
import { PRESETS } from "../presets.js";
import { symmetryClasses } from "../symmetry.js";
import { bestChance, prove } from "./prove.js";
import { checkStrategy } from "./strategy.js";

const ending = emptyPosition(PRESETS["endgame-5"]);
const layouts = allLayouts(ending.rules);

test("Problem 2: 36 layouts, 5 up to symmetry, a ship in every corner, and no miss", () => {
  const proof = prove(ending);
  expect(proof).toMatchObject({ layouts: 36n, misses: 0 });
  expect(checkStrategy(ending, proof.strategy, layouts)).toBe(0);
  expect(symmetryClasses(ending.rules, layouts)).toHaveLength(5);
  expect(layouts.every((layout) => [0, 4, 20, 24].every((cell) => layout.flat().includes(cell)))).toBe(true);
});

test("a lone boat can be the last cell tried", () => {
  const position = emptyPosition({ ...PRESETS.classic, fleet: [1] });
  expect(prove(position)).toMatchObject({ layouts: 100n, misses: 99 });
  expect(bestChance(position, 24)).toMatchObject({ wins: 25n, chance: 0.25 });
  expect(bestChance(position, 500).chance).toBe(1);
});

test("the fewest misses and the best chances are those of trying every salvo", () => {
  fc.assert(
    fc.property(smallPositions(), fc.nat(3), (position, allowed) => {
      const { rules } = position;
      const shot = shotIn(position);
      fc.pre(openCells(rules).length - shot.size <= 7);
      const fitting = fittingLayouts(position);
      fc.pre(fitting.length > 1 && fitting[0].flat().some((cell) => !shot.has(cell)));
      const size = bruteSalvo(rules, fitting[0]);
      fc.pre(!rules.tellEachShot || size <= 2 || openCells(rules).length - shot.size <= 6);
      const most = (options) => Math.max(...options.map(({ value }) => value));

      const worst = (values) => Math.min(...values);
      const guarantees = bruteSalvos(position, fitting, size, (_, misses) => 100 - misses, worst);
      const proof = prove(position);
      expect(proof).toMatchObject({ layouts: BigInt(fitting.length), misses: 100 - most(guarantees) });
      expect(checkStrategy(position, proof.strategy, fitting)).toBe(proof.misses);

      const wins = bruteSalvos(position, fitting, size, (alive, misses) => (misses <= allowed ? alive.length : 0), sum);
      const best = bestChance(position, allowed);
      expect(best.wins).toBe(BigInt(most(wins)));
      expect(wins.find(({ cells }) => String(cells) === String(best.cells)).value).toBe(most(wins));
    }),
    { numRuns: 60 },
  );
});

test("a finished game needs no strategy", () => {
  const position = { rules: { ...ending.rules, fleet: [1] }, turns: [singleShot(3, "sunk")] };
  expect(prove(position)).toEqual({ layouts: 1n, misses: 0, strategy: null });
  expect(bestChance(position, 0)).toMatchObject({ chance: 1, cells: [] });
});

test("each refusal names its cause", () => {
  expect(errorOf(() => prove(emptyPosition(PRESETS.classic))).code).toBe("too-many-layouts");
  expect(errorOf(() => prove({ ...ending, turns: [singleShot(0, "miss")] })).code).toBe("no-layout");
  expect(errorOf(() => prove(ending, { budget: { work: 1000 } })).code).toBe("search-too-long");
  expect(errorOf(() => bestChance(ending, -1)).code).toBe("bad-misses");
});

describe("the checker", () => {
  const { strategy } = prove(ending);

  test("finds a missing branch", () => {
    const cut = { ...strategy, branches: strategy.branches.slice(1) };
    expect(errorOf(() => checkStrategy(ending, cut, layouts)).code).toBe("strategy-incomplete");
  });

  test("finds an illegal shot", () => {
    const again = { ...strategy, branches: strategy.branches.map(({ answer }) => ({ answer, next: strategy })) };
    expect(errorOf(() => checkStrategy(ending, again, layouts)).code).toBe("repeated-shot");
  });

  test("counts the misses itself", () => {
    const branches = [{ answer: { miss: 1, hit: 0, sunk: 0 }, next: strategy }];
    expect(checkStrategy(ending, { cells: [6], layouts: 36, misses: 0, branches }, layouts)).toBe(1);
  });
});
