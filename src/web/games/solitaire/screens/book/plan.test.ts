import { expect, test } from "vitest";
import { makePuzzle, puzzleCode } from "../../../../../solitaire/index.js";
import { planOf, puzzlesOf, queryOf } from "./plan.js";

const make = async (grade, size, seed, index) => makePuzzle({ grade, size, seed, index });
const codesAt = async (query, maker = make) =>
  (await Promise.all(puzzlesOf(planOf(new URLSearchParams(query)), maker))).map(puzzleCode);

// Books are on paper with their addresses, so never rewrite these.
test("an address gives the same book in every release", async () => {
  expect(await codesAt("count=7&size=7,6&grades=hard,easy&seed=5")).toMatchInlineSnapshot(`
    [
      "322111-120214-032203-7l28-easy",
      "322111-050122-313021-20o15-easy",
      "3322111-1301413-3221113-w5w2l34r4-easy",
      "3322111-2041411-4013131-o17m12t17-easy",
      "322111-122131-120304-13b21w-hard",
      "322111-221131-321121-35o-hard",
      "3322111-1404031-1222132-w11l11r24-hard",
    ]
  `);
});

test("no puzzle comes twice", async () => {
  const stuttering = (grade, size, seed, index) => make(grade, size, seed, index >> 1);
  expect(await codesAt("count=3&size=6&grades=easy", stuttering)).toEqual(await codesAt("count=3&size=6&grades=easy"));
});

test("a plan is read back from its address, and nonsense is left out", () => {
  const plan = planOf(new URLSearchParams("count=900&size=8,99&grades=x&seed=-1&page=6&reasons=on&title=A%26B"));
  expect(plan).toMatchObject({ count: 200, sizes: [8], seed: 1, perPage: 6, reasons: true, title: "A&B" });
  expect(planOf(new URLSearchParams(queryOf(plan)))).toEqual(plan);
});
