// Installs what is missing and builds what is stale, so that `npm start` and `npm test` work in a
// fresh clone. It runs before anything is installed, so it is plain JavaScript with no dependencies.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runNode } from "./run.js";

const BUILD_INPUTS = ["src", "package-lock.json", "tsconfig.json", "tsconfig.build.json", "vite.config.ts"];
const STAMP = join(root, "node_modules/.kletka-build");

const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

function isInstalled() {
  const { dependencies, devDependencies } = readJson("package.json");
  const { packages } = readJson("package-lock.json");
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  });
}

function install() {
  // A global install from git runs this script with npm's global settings and no dev dependencies.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|location|prefix|dry_run)$/i.test(name)),
  );
  runNode([process.env.npm_execpath, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], env);
}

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

if (!isInstalled()) install();
runNode(["scripts/build-wasm.js"]);
const hash = sourceHash();
const built = existsSync(join(root, "dist/cli/main.js")) && existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash;
if (!built) {
  runNode(["scripts/build.js"]);
  writeFileSync(STAMP, hash);
}
