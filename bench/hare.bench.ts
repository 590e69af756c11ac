// Catch the Hare beside baselines/hare.c, and what larger flocks of geese would cost.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { countPositions, createRules, presetRules } from "../src/hunt/index.js";
import { solvingBytes, tableBytes } from "../src/hunt/solver/layers.js";
import { compileBaseline, KLETKA, measureProcess, scratch } from "./tools.js";

const LIBRARY = new URL("../dist/hunt/index.js", import.meta.url).href;
const FLOCKS = [6, 7, 8];

const verdict = (met: boolean): string => (met ? "met" : "MISSED");

/** The processor time of a program, which other programs disturb less than they do the clock. */
function cpuSeconds(program: string, args: readonly string[], input = ""): { stdout: string; seconds: number } {
  const run = spawnSync("bash", ["-c", 'TIMEFORMAT="cpu %U %S"; time "$@"', "bash", program, ...args], {
    encoding: "utf8",
    input,
  });
  if (run.status !== 0) throw new Error(run.stderr);
  const [, user, system] = /cpu (\S+) (\S+)\s*$/.exec(run.stderr.replaceAll(",", "."))!;
  return { stdout: run.stdout, seconds: Number(user) + Number(system) };
}

function race(): void {
  const known = JSON.parse(readFileSync(new URL("../src/testing/hunt-jump-values.json", import.meta.url), "utf8"));
  const positions = Object.keys(known["catch-the-hare"]);
  const native = cpuSeconds(compileBaseline("hare.c"), positions);

  process.env.KLETKA_DATA = scratch;
  const command = [KLETKA, "hunt", "solve", "--game", "catch-the-hare"];
  const cold = measureProcess([...command, "--json", "--stats"]);
  const kept = measureProcess([...command, "--json"]);
  const requests = positions.map((position) => `${JSON.stringify({ position })}\n`).join("");
  const answers = cpuSeconds(process.execPath, [...command, "--stream"], requests)
    .stdout.trim()
    .split("\n");
  const ours = [cold.stdout, ...answers].map((line) => JSON.parse(line).plies ?? -1);
  const { whiteWins } = JSON.parse(cold.stdout).stats;
  if (String(ours) !== String(native.stdout.trim().split("\n")) || whiteWins !== 274_171_562)
    throw new Error("The solvers disagree");

  const ratio = cold.cpuMs / 1000 / native.seconds;
  console.log("Catch the Hare, every position. Processor time of one run each, whole process.");
  console.log(`  hare.c ${native.seconds.toFixed(1)} s, hunt solve ${(cold.cpuMs / 1000).toFixed(1)} s`);
  console.log(`  ${ratio.toFixed(2)}×, target 0.5×: ${verdict(ratio <= 0.5)}, and 0.2×: ${verdict(ratio <= 0.2)}`);
  console.log(`  Peak memory: ${cold.megabytes.toFixed(0)} MB, target 400: ${verdict(cold.megabytes <= 400)}`);
  console.log(`  From the kept table: ${(kept.cpuMs / 1000).toFixed(1)} s`);
}

function flocks(): void {
  const whole = presetRules("fox-and-geese");
  console.log("\nFox and Geese with fewer geese. Processor time of one run each.");
  for (const geese of FLOCKS) {
    const rules = createRules({ ...whole, white: whole.white.slice(0, geese) });
    const program = `import { createRules, solve } from ${JSON.stringify(LIBRARY)};
      console.log(solve(createRules(${JSON.stringify(rules)})).winsByDistance().reduce((sum, count) => sum + count, 0));`;
    const { stdout, cpuMs, megabytes } = measureProcess(["--input-type=module", "--eval", program]);
    const positions = Number(countPositions(rules));
    const size = `${positions.toLocaleString("en")} positions, ${((100 * Number(stdout)) / positions).toFixed(1)}% won`;
    console.log(
      `  ${geese}: ${size}, ${(cpuMs / 1000).toFixed(1)} s, ${((1e6 * cpuMs) / positions).toFixed(0)} ns each, ${megabytes.toFixed(0)} MB`,
    );
  }
  const [table, all] = [tableBytes(whole, 1), solvingBytes(whole)].map((bytes) => (bytes / 2 ** 30).toFixed(0));
  console.log(
    `  13: ${countPositions(whole).toLocaleString("en")} positions, a table of ${table} GB, at most ${all} GB to solve`,
  );
}

race();
flocks();
