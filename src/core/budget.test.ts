import { expect, test } from "vitest";
import { budgetOf, DEFAULT_BUDGET, finiteMeter, Meter, SEARCH_BUDGET } from "./budget.js";

test("both spellings give one budget, and what is left out has its default", () => {
  expect(budgetOf({ budget: { work: 5 } })).toEqual({ ...DEFAULT_BUDGET, work: 5 });
  expect(budgetOf({ budget: { work: undefined } }, SEARCH_BUDGET)).toEqual(SEARCH_BUDGET);
});

test.each([Number.NaN, 0, -1, "5", null])("%s is no budget", (bad) => {
  for (const options of [{ budget: { work: bad } }, { budget: { memory: bad } }]) {
    expect(() => new Meter(options)).toThrow(expect.objectContaining({ code: "bad-budget" }));
  }
});

test("only a search that ends by itself may go without a limit", () => {
  const options = { budget: { work: Number.POSITIVE_INFINITY } };
  expect(() => new Meter(options).spend(1e30)).not.toThrow();
  expect(() => finiteMeter(options)).toThrow(expect.objectContaining({ code: "bad-budget" }));
});

test("a search is reported as it goes, and stopped just past its budget", () => {
  const reports = [];
  const meter = new Meter({ budget: { work: 1e7 }, onProgress: (...report) => reports.push(report) });
  for (let step = 0; step < 10; step++) meter.spend(1e6);
  expect(reports).toEqual([1e6, 5e6, 9e6].map((done) => [done, null]));
  expect(() => meter.spend(1)).toThrow(expect.objectContaining({ code: "search-too-long", params: { work: 1e7 } }));
});
