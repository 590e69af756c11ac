// Installs what is missing and builds what is stale, so that `npm start` and `npm test` work in a
// fresh clone. It runs before anything is installed, so it is plain JavaScript with no dependencies.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundlerLoads, checkNode, install, isInstalled } from "./install.js";
import { root, runNode } from "./run.js";

const BUILD_INPUTS = [
  "src",
  "assembly",
  "scripts",
  "package-lock.json",
  "tsconfig.json",
  "tsconfig.build.json",
  "vite.config.ts",
];
const STAMP = join(root, "node_modules/.kletka-build");

function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function sourceHash() {
  const hash = createHash("sha256");
  for (const file of BUILD_INPUTS.flatMap((input) => filesUnder(join(root, input)))) {
    if (!/\.test\.tsx?$/.test(file)) hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function isBuilt() {
  return (
    existsSync(join(root, "dist/cli/main.js")) && existsSync(STAMP) && readFileSync(STAMP, "utf8") === sourceHash()
  );
}

checkNode();
if (!isInstalled() || !(isBuilt() || bundlerLoads())) install();
if (!isBuilt()) {
  runNode(["scripts/build.js"]);
  writeFileSync(STAMP, sourceHash());
}
