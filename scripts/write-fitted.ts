import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

/** Writes one file of src/sea/players/fitted, formatted as the linter wants it. */
export function writeFitted(name: string, source: string): void {
  const file = fileURLToPath(new URL(`../src/sea/players/fitted/${name}`, import.meta.url));
  writeFileSync(file, `${source}\n`);
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  execFileSync(process.execPath, [biome, "format", "--write", file]);
}
