// Makes sure of a Node that can build, and of a whole install. It runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));

/** `range` is like `^20.19.0 || >=22.12.0`. */
function satisfies(version, range) {
  const [major, minor] = version.split(".").map(Number);
  return range.split("||").some((part) => {
    const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes(">=");
  });
}

/** On any other Node, npm leaves out the bundler's native part without a word. */
export function checkNode() {
  const range = readJson("package.json").engines.node;
  if (satisfies(process.versions.node, range)) return;
  const found = process.versions.node;
  console.error(`Kletka needs Node ${range}, and this is ${found}. Install a newer Node and try again.`);
  console.error(`Для «Клетки» нужен Node ${range}, а здесь ${found}. Установите Node поновее и повторите команду.`);
  process.exit(1);
}

export function isInstalled() {
  const { dependencies, devDependencies } = readJson("package.json");
  const { packages } = readJson("package-lock.json");
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  });
}

/** False after an install that was cut short, or made by another Node or on another system. */
export function bundlerLoads() {
  const args = ["--input-type=module", "--eval", 'await import("vite")'];
  return spawnSync(process.execPath, args, { cwd: root, stdio: "ignore" }).status === 0;
}

export function install() {
  // A global install from git runs this script with npm's global settings and no dev dependencies.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|location|prefix|dry_run)$/i.test(name)),
  );
  const args = [process.env.npm_execpath, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  const { status } = spawnSync(process.execPath, args, { cwd: root, env, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  // Half an install must not pass for a whole one next time.
  rmSync(join(root, "node_modules"), { recursive: true, force: true });
  process.exit(status ?? 1);
}
