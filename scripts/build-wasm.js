// Compiles the sweep's AssemblyScript into a module of bytes, so that it needs no file to be fetched or read.
// It does nothing if that module is fresh.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const SOURCE = "assembly/narrow-passes.ts";
const OUTPUT = join(root, "src/sea/odds/sweep/cells/wasm-bytes.generated.ts");
const FLAGS = ["-O3", "--converge", "--enable", "simd", "--runtime", "stub", "--noAssert"];

const inputs = [SOURCE, "scripts/build-wasm.js", "node_modules/assemblyscript/package.json"];
const hash = inputs.reduce((sum, file) => sum.update(readFileSync(join(root, file))), createHash("sha256"));
const heading = `// Generated from ${SOURCE} by scripts/build-wasm.js: ${hash.digest("hex")}\n`;

if (!existsSync(OUTPUT) || !readFileSync(OUTPUT, "utf8").startsWith(heading)) {
  const { main } = await import("assemblyscript/asc");
  let bytes;
  const { error } = await main([SOURCE, "--baseDir", root, "--outFile", "passes.wasm", ...FLAGS], {
    stderr: process.stderr,
    writeFile: (_, contents) => {
      bytes = contents;
    },
  });
  if (error) throw error;
  writeFileSync(OUTPUT, `${heading}export const WASM_BYTES: readonly number[] = [${bytes.join(",")}];\n`);
}
