// The hunt solvers: the sweep beside baselines/sheep.c, and the growth of retrograde analysis.

import { execFileSync } from "node:child_process";
import { sumOf } from "../src/core/sum.js";
import { countPositions, createRules, solve } from "../src/hunt/index.js";
import { gridFile } from "../src/testing/hunt-boards.js";
import { compileBaseline, KLETKA, measureProcess, median, timed } from "./tools.js";

const RUNS = 3;
const LIBRARY = new URL("../dist/hunt/index.js", import.meta.url).href;

const verdict = (met: boolean): string => (met ? "met" : "MISSED");

function expectPlies(stdout: string, plies: number): void {
  if (JSON.parse(stdout).plies !== plies) throw new Error(`Expected ${plies} plies, but got ${stdout}`);
}

/** The first solve in a fresh process, as on opening the page: nothing is compiled or stored yet. */
function coldSolveMs(preset: string): number {
  const program = `import { presetRules, solve } from ${JSON.stringify(LIBRARY)};
    const start = performance.now();
    solve(presetRules("${preset}"));
    console.log(performance.now() - start);`;
  return Number(measureProcess(["--input-type=module", "--eval", program]).stdout);
}

function wolfAndSheep(): void {
  const baseline = compileBaseline("sheep.c", ["-DSIDE=10"]);
  const runs = Array.from({ length: RUNS }, () => {
    const native = timed(() => execFileSync(baseline, ["f"], { encoding: "utf8" }));
    const [large, small] = ["wolf-and-sheep-10", "wolf-and-sheep"].map((game) =>
      measureProcess([KLETKA, "hunt", "solve", "--json", "--game", game]),
    );
    expectPlies(native.result, 72);
    expectPlies(large.stdout, 72);
    expectPlies(small.stdout, 44);
    return {
      native: native.ms,
      large: large.ms,
      small: small.ms,
      cold: coldSolveMs("wolf-and-sheep"),
      megabytes: large.megabytes,
    };
  });
  const [native, large, small, cold] = (["native", "large", "small", "cold"] as const).map((key) =>
    median(runs.map((run) => run[key])),
  );
  const megabytes = Math.max(...runs.map((run) => run.megabytes));
  const row = (label: string, ms: number, note = ""): void =>
    console.log(`  ${label.padEnd(34)}${ms.toFixed(0).padStart(6)} ms  ${(ms / native).toFixed(3)}×  ${note}`);

  console.log(`Wolf and Sheep. Wall time, median of ${RUNS} interleaved runs, each in a new process.`);
  console.log("The baseline searches from the start alone; the solver fills in every position.");
  row("sheep.c, 10×10", native);
  row("hunt solve, 10×10, whole process", large, `target 2×: ${verdict(large <= 2 * native)}`);
  row("hunt solve, 8×8, whole process", small, `target 0.2×: ${verdict(small < 0.2 * native)}`);
  row("solve() alone, 8×8, cold", cold, `a tenth of our own 10×10: ${verdict(cold < large / 10)}`);
  console.log(`  Peak memory on 10×10: ${megabytes.toFixed(0)} MB, target 500: ${verdict(megabytes <= 500)}`);
}

function winnerOf12(): void {
  const baseline = compileBaseline("sheep-winner.c");
  const native = timed(() => execFileSync(baseline, ["12"], { encoding: "utf8" }));
  const ours = measureProcess([KLETKA, "hunt", "solve", "--json", "--winner", "--game", "wolf-and-sheep-12"]);
  if (JSON.parse(ours.stdout).winner !== JSON.parse(native.result).f12) throw new Error("The winners differ");
  const ratio = ours.ms / native.ms;
  console.log("\nWho wins on 12×12. Wall time of one run each.");
  console.log(`  sheep-winner.c ${native.ms.toFixed(0)} ms, hunt solve --winner ${ours.ms.toFixed(0)} ms`);
  console.log(`  ${ratio.toFixed(2)}×, target 2×: ${verdict(ratio <= 2)}`);
  console.log(`  Peak memory: ${ours.megabytes.toFixed(0)} MB, target 2,048: ${verdict(ours.megabytes <= 2048)}`);
}

function measureGrid(width: number, height: number, retreat: boolean): { nanoseconds: number; bytes: number } {
  const rules = createRules({ ...gridFile(width, height, 3), retreat });
  const positions = Number(countPositions(rules));
  const times = Array.from({ length: RUNS }, () => timed(() => solve(rules)).ms);
  const program = `import { createRules, solve } from ${JSON.stringify(LIBRARY)};
    const before = process.memoryUsage().arrayBuffers;
    let peak = 0;
    const onProgress = () => (peak = Math.max(peak, process.memoryUsage().arrayBuffers - before));
    solve(createRules(${JSON.stringify(rules)}), { onProgress });
    console.log(peak);`;
  const bytes = Number(measureProcess(["--input-type=module", "--eval", program]).stdout) / positions;
  const nanoseconds = (1e6 * median(times)) / positions;
  const won = sumOf(solve(rules).winsByDistance());
  const size = `${positions.toLocaleString("en").padStart(10)} positions, ${((100 * won) / positions).toFixed(0).padStart(3)}% won`;
  console.log(`  ${width}×${height}  ${size}  ${nanoseconds.toFixed(1).padStart(6)} ns  ${bytes.toFixed(2)} bytes`);
  return { nanoseconds, bytes };
}

function sidewaysBoards(): void {
  console.log("\nRetrograde analysis of three white pieces on a square grid, for each position:");
  console.log(
    `warm wall time (median of ${RUNS}), and the peak size of the solver's arrays. Target: barely any growth.`,
  );
  solve(createRules({ ...gridFile(4, 11, 3), retreat: true }));
  for (const retreat of [false, true]) {
    console.log(retreat ? "White moves any way:" : "White moves up or sideways:");
    const [small, large] = [measureGrid(4, 11, retreat), measureGrid(4, 19, retreat)];
    const growth = (key: keyof typeof small): string => `${(large[key] / small[key]).toFixed(2)}×`;
    console.log(`  Growth: time ${growth("nanoseconds")}, bytes ${growth("bytes")}`);
  }
}

wolfAndSheep();
winnerOf12();
sidewaysBoards();
