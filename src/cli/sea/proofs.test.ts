import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { kletka, scratchFile } from "../../testing/cli.js";
import { allLayouts, bruteTurns } from "../../testing/sea-brute-force.js";

const sea = (line, options) => kletka(["sea", ...line.split(" ")], options);
const refusal = (line, options) => {
  const { status, json } = sea(`${line} --json`, options);
  expect(status).toBe(2);
  return json[0].error;
};

describe("sea prove", () => {
  const ending = { width: 5, height: 5, fleet: [3, 2, 2, 1, 1, 1, 1] };
  const cellOf = (name) => (Number(name.slice(1)) - 1) * 5 + "abcde".indexOf(name[0]);

  test.each(["--rules endgame-5", "examples/problem-2.txt"])("solves Problem 2 from %s", (source) => {
    const [proof] = sea(`prove ${source} --json`).json;
    expect(proof).toMatchObject({ layouts: "36", misses: 0 });
    for (const layout of allLayouts(ending)) {
      const shot = new Set();
      for (let step = proof.strategy; step; ) {
        const [{ miss, sunk }] = bruteTurns(ending, layout, [step.cells.map(cellOf)], shot);
        expect(miss).toBe(0);
        step = step.branches.find(({ answer }) => answer.sunk === sunk).next;
      }
      expect(shot).toEqual(new Set(layout.flat()));
    }
  });

  test("draws a tree with one end for each layout, in the reader's language", () => {
    const { stdout } = sea("prove --rules endgame-5 --lang ru");
    expect(stdout).toContain("\nа1?\n├ убил: ");
    expect(stdout.match(/флот потоплен$/gm)).toHaveLength(36);
  });

  test("gives the best chance within so many misses", () => {
    const input = readFileSync("examples/last-ships.txt");
    const [found] = sea("prove - --misses 1 --json", { input }).json;
    expect(found).toMatchObject({ layouts: "20", wins: "8", chance: 0.4, best: expect.stringMatching(/^[a-d][12]$/) });
  });

  test("proposes a whole salvo", () => {
    const rules = scratchFile(JSON.stringify({ ...ending, salvo: 2 }), "rules.json");
    const [found] = kletka(["sea", "prove", "--rules", rules, "--misses", "1", "--json"]).json;
    expect(found.chance).toBe(1);
    expect(found.salvo).toHaveLength(2);
  });

  test("names what stops it", () => {
    expect(refusal("prove").code).toBe("too-many-layouts");
    expect(refusal("prove - --rules endgame-5", { input: "e1 sunk\na1 miss" })).toMatchObject({
      code: "no-layout",
      line: 2,
    });
  });
});

describe("sea cover", () => {
  test("lists every pattern by class, with the disjoint ships", () => {
    const [found] = sea("cover --ship 4 --json").json;
    expect(found).toMatchObject({ shots: 24, patterns: 4, classes: 2 });
    expect(found.examples.map((pattern) => `${pattern.class}:${pattern.cells.length}`).join()).toBe(
      "1:24,1:24,2:24,2:24",
    );
    expect(new Set(found.disjoint.flat()).size).toBe(96);
  });

  test("takes a size and a picture of a ship", () => {
    expect(sea("cover --ship ##/## --size 3").stdout).toContain("1 shot is sure to hit the ship");
    expect(refusal("cover --ship #.#").code).toBe("shape-disconnected");
    expect(refusal("cover --ship 5 --size 4").code).toBe("no-layout");
  });
});

describe("sea pack", () => {
  test("leaves 60 cells in 436 ways", () => {
    const [found] = sea("pack --json").json;
    expect(found).toMatchObject({ free: 60, arrangements: 436 });
    expect(new Set(found.examples.map(({ grid }) => grid.join())).size).toBe(436);
  });

  test("stops at its budget", () => {
    expect(refusal("pack --work 1").code).toBe("search-too-long");
  });
});
