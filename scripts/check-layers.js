// Holds the direction of imports. Each top folder may import only the layers listed for it, and within any folder
// no two members, whether files or folders, may need each other. Imports of types count too.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./run.js";

const GAMES = ["sea", "hunt", "solitaire"];
const SHARED = ["core", ...GAMES, "i18n", "pictures"];
const MAY_IMPORT = {
  core: [],
  sea: ["core"],
  hunt: ["core"],
  solitaire: ["core", "sea"],
  i18n: ["core"],
  pictures: ["core", ...GAMES],
  wire: ["core", ...GAMES],
  entries: SHARED,
  node: ["core", ...GAMES, "wire"],
  server: [...SHARED, "wire", "node"],
  cli: [...SHARED, "wire", "node", "server"],
  web: [...SHARED, "wire"],
};

const source = process.argv[2] ?? join(root, "src");
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.startsWith("testing/"));
const withoutEnding = (path) => path.replace(/\.[jt]sx?$/, "");

function importsOf(file) {
  const text = readFileSync(join(source, file), "utf8");
  const found = text.matchAll(/(?:from |import |import\()"(\.[^"]*\.js)"/g);
  return [...found].map(([, path]) => withoutEnding(posix.join(posix.dirname(file), path)));
}

/** For each member of a folder, the other members that it needs, each with one import that shows it. */
const needs = new Map();
const faults = [];
for (const file of files) {
  const from = file.split("/");
  if (!(from[0] in MAY_IMPORT)) faults.push(`${file}: the layer ${from[0]} is not listed in scripts/check-layers.js`);
  for (const target of importsOf(file)) {
    const to = target.split("/");
    if (from[0] !== to[0] && MAY_IMPORT[from[0]]?.includes(to[0]) === false) {
      faults.push(`${file} imports ${target}, but ${from[0]} may not import ${to[0]}`);
    }
    const shared = from.findIndex((name, depth) => name !== to[depth] || depth === to.length - 1);
    const memberOf = (path) =>
      withoutEnding(path.slice(0, shared + 1).join("/")) + (path.length > shared + 1 ? "/" : "");
    if (!needs.has(memberOf(from))) needs.set(memberOf(from), new Map());
    needs.get(memberOf(from)).set(memberOf(to), `${file} imports ${target}`);
  }
}

const cleared = new Set();
function findCircles(member, path) {
  if (cleared.has(member)) return;
  if (path.includes(member)) {
    const circle = [...path.slice(path.indexOf(member)), member];
    const steps = circle.slice(1).map((next, index) => `\n  ${needs.get(circle[index]).get(next)}`);
    faults.push(`A circle, ${circle.join(" → ")}:${steps.join("")}`);
    return;
  }
  for (const next of needs.get(member)?.keys() ?? []) findCircles(next, [...path, member]);
  cleared.add(member);
}
for (const member of needs.keys()) findCircles(member, []);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
