// `npm run bench` runs every *.bench.ts here, each in its own process. `npm run bench -- odds hunt` picks some.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

const SUFFIX = ".bench.ts";
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
/** These take an hour or more, so they run only by name. */
const LONG = ["master"];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all.filter((name) => !LONG.includes(name));

const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

/** The load's clients stand for other machines, so their own garbage collection should not take the server's core. */
const NODE_FLAGS: Record<string, string[]> = {
  "server-load": ["--initial-old-space-size=2048", "--single-threaded-gc"],
};

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n== ${name}`);
  const file = join(import.meta.dirname, name + SUFFIX);
  if (
    spawnSync(process.execPath, [...(NODE_FLAGS[name] ?? []), "--import", "tsx", file], { stdio: "inherit" }).status !==
    0
  )
    process.exitCode = 1;
}
