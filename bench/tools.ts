import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const KLETKA = join(import.meta.dirname, "../dist/bundle/kletka.js");

export const scratch = mkdtempSync(join(tmpdir(), "kletka-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function timed<T>(run: () => T): { result: T; ms: number } {
  const start = performance.now();
  const result = run();
  return { result, ms: performance.now() - start };
}

/** Compiles a file from `baselines/`, and returns the program's path. */
export function compileBaseline(source: string, flags: readonly string[] = []): string {
  const program = join(scratch, [source, ...flags].join("").replace(/\W/g, "-"));
  const file = join(import.meta.dirname, "baselines", source);
  execFileSync(source.endsWith(".cpp") ? "g++" : "gcc", ["-O3", "-march=native", ...flags, "-o", program, file]);
  return program;
}

const REPORT_PEAK = `data:text/javascript,process.on("exit",()=>console.error("usage",JSON.stringify(process.resourceUsage())))`;

/** Runs Node in a process of its own, and reports its wall time, processor time and peak resident memory. */
export function measureProcess(args: readonly string[]): {
  stdout: string;
  ms: number;
  cpuMs: number;
  megabytes: number;
} {
  const { result, ms } = timed(() =>
    spawnSync(process.execPath, ["--import", REPORT_PEAK, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
  if (result.status !== 0) throw new Error(result.stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(/usage (.*)/.exec(result.stderr)![1]!);
  return { stdout: result.stdout, ms, cpuMs: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}
