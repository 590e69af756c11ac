import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { createRandom } from "../../../../core/random.js";
import { bruteCounts, smallPositions, smallRules } from "../../../../testing/sea-brute-force.js";
import { placementsOf } from "../../../geometry.js";
import { emptyPosition } from "../../../position.js";
import { PRESETS } from "../../../presets.js";

const { Module, Instance } = WebAssembly;
function refuse() {
  throw new WebAssembly.CompileError("Refused by the content security policy");
}

/** A fresh copy of the sweep, which finds this in place of WebAssembly. */
async function sweepWith(webAssembly) {
  vi.resetModules();
  const { buildSweep } = await import("../sweep.js");
  const { constraintsOf } = await import("../../../constraints.js");
  vi.stubGlobal("WebAssembly", webAssembly);
  return (position) => buildSweep(constraintsOf(position), { work: 1e9, memory: 2e8 });
}
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["with WebAssembly", { Module, Instance }],
  ["where it is forbidden", { Module: refuse, Instance }],
  ["where it gets no memory", { Module, Instance: refuse }],
  ["where it is missing", undefined],
])("the sweep counts as the brute force does %s", async (_, webAssembly) => {
  const sweepOf = await sweepWith(webAssembly);
  const rules = smallRules(fc.constant(1)).filter(({ touching }) => touching !== "anywhere");
  const property = fc.property(smallPositions(rules), (position) => {
    expect(sweepOf(position).tally().layouts).toBe(BigInt(bruteCounts(position).layouts));
  });
  fc.assert(property, { numRuns: 25 });
});

test("both kinds of pass give the classic fleet the same counts, weighted shares and fleets", async () => {
  const rules = { ...PRESETS.classic, width: 8, height: 8 };
  const weights = placementsOf(rules).map(({ id }) => 1 + (id % 7) / 3);
  const results = async (webAssembly) => {
    const sweep = (await sweepWith(webAssembly))(emptyPosition(rules));
    return { plain: sweep.tally(), weighted: sweep.tally(weights), fleets: sweep.sample(createRandom(1), 5) };
  };
  const instances = [];
  const instance = new Proxy(Instance, {
    construct: (_, args) => instances[instances.push(new Instance(...args)) - 1],
  });
  const [fast, slow] = [await results({ Module, Instance: instance }), await results(undefined)];
  expect(instances[0].exports.memory.buffer.byteLength).toBeGreaterThan(1e6);
  expect(fast.plain.layouts).toBe(20_774_262_284n);
  expect([fast.plain, fast.fleets]).toEqual([slow.plain, slow.fleets]);
  for (const [id, share] of fast.weighted.shares.entries()) expect(share).toBeCloseTo(slow.weighted.shares[id], 12);
});
