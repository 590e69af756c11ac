// Packs the compiled command with its libraries into a few files, since loading hundreds took longer than most
// commands run. They lie as deep as the files that they replace, so paths from `import.meta.url` still hold.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { GROUPS } from "../dist/cli/commands.js";
import { root } from "./run.js";

const commands = Object.entries(GROUPS)
  .flatMap(([group, { members }]) => members.map((name) => (group ? `${group}/${name}` : name)))
  .filter((path) => !(path in GROUPS));

/** `program.ts` finds a command's file by its path, which a bundler cannot follow. */
const listCommands = {
  name: "list-commands",
  transform: {
    filter: { id: /cli[\\/]program\.js$/ },
    handler(code) {
      const table = commands.map((path) => `"${path}": () => import("./${path}.js")`).join(", ");
      const listed = code.replace(/import\(`\.\/\$\{(.+?)\}\.js`\)/, `({ ${table} })[$1]()`);
      return listed === code ? this.error("The import of a command was not found") : listed;
    },
  },
};

/** Commander needs this only for subcommands that are programs of their own, and we have none. */
const dropChildProcess = {
  name: "drop-child-process",
  transform: {
    filter: { id: /commander[\\/]lib[\\/]command\.js$/ },
    handler: (code) => code.replace("require('node:child_process')", "null"),
  },
};

await build({
  cwd: root,
  input: { run: "dist/cli/run.js", worker: "dist/node/arena/worker.js" },
  platform: "node",
  resolve: { mainFields: ["module", "main"] },
  external: ["bufferutil", "utf-8-validate"],
  plugins: [listCommands, dropChildProcess],
  output: {
    dir: "dist/bundle",
    cleanDir: true,
    // CommonJS loads in one go, and leaves alone the parts of Node that it does not use.
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    minify: { mangle: false },
  },
});
writeFileSync(join(root, "dist/bundle/package.json"), '{ "type": "commonjs" }\n');

const LOADER = join(root, "dist/bundle/kletka.js");
copyFileSync(join(root, "scripts/command-loader.cjs"), LOADER);
chmodSync(LOADER, 0o755);
writeFileSync(join(root, "dist/cli/main.js"), '#!/usr/bin/env node\nimport "../bundle/kletka.js";\n');

// Each run starts from the bytecode of the last, and adds to it.
const REHEARSAL = `const kletka = require(${JSON.stringify(LOADER)}); kletka.finished.then(kletka.saveBytecode);`;
for (const command of ["--help", "sea odds --rules endgame-5", "hunt solve"]) {
  execFileSync(process.execPath, ["-", ...command.split(" ")], { input: REHEARSAL });
}
