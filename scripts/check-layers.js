// Holds the shape of the source. Imports of types and of styles count too.
// - Each top folder may import only the layers listed for it.
// - Within any folder no two members, whether files or folders, may need each other.
// - A screen is a leaf: nothing outside its folder imports from it.
// - Shared code neither imports a game nor names one. Only the lists of games do.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./run.js";

const GAMES = ["sea", "hunt", "solitaire"];
const ANY_GAME = GAMES.join("|");
const SHARED = ["core", ...GAMES, "i18n", "pictures"];
const MAY_IMPORT = {
  core: [],
  sea: ["core"],
  hunt: ["core"],
  solitaire: ["core", "sea"],
  i18n: ["core"],
  pictures: ["core", ...GAMES],
  wire: ["core", ...GAMES],
  client: ["core", "wire"],
  entries: SHARED,
  node: ["core", ...GAMES, "wire", "client"],
  server: [...SHARED, "wire", "node"],
  cli: [...SHARED, "wire", "client", "node", "server"],
  web: [...SHARED, "wire", "client"],
};

/** The shared files that a new game joins. docs/contributors/page.md says what each needs. */
const LISTS_OF_GAMES = [
  "core/record.ts",
  "pictures/index.ts",
  "wire/games.ts",
  "server/games/sitting.ts",
  "cli/commands.ts",
  "cli/guest/movers.ts",
  "cli/gym/episodes.ts",
  "web/games/index.ts",
];

/** `kletka join` takes the arena's flags for outside bots, which play only Sea Battle. */
const EXEMPT = ["cli/join.ts"];

/** A game's file has a folder or a name such as `sea` or `sea-view`. In the page it must be in the game's own folder. */
function isOfGame(path) {
  const before = path.startsWith("web/") ? "^web/games/" : "(^|/)";
  return path.startsWith("node/arena/") || new RegExp(`${before}(${ANY_GAME})([-./]|$)`).test(path);
}

/** As a string, a part of an address, a property or a key. */
const NAMES_A_GAME = new RegExp(`(?<=["'\`/.])(${ANY_GAME})(?![-\\w])|\\b(${ANY_GAME})(?=: )`);
const screenOf = (path) => /^web\/(.*\/)?screens\/[^/]+\//.exec(path)?.[0];

const source = process.argv[2] ?? join(root, "src");
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => /(?<!\.test)\.(tsx?|css)$/.test(file) && !file.startsWith("testing/"));
const withoutEnding = (path) => path.replace(/\.[jt]sx?$/, "");

const IMPORT = /(?:from |import |import\()"(\.[^"]*\.(?:js|css|json))"/g;
const COMMENT = /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/gm;

/** For each member of a folder, the other members that it needs, each with one import that shows it. */
const needs = new Map();
const faults = [];

function checkImport(file, target, isShared) {
  const [from, to] = [file.split("/"), target.split("/")];
  const refuse = (why) => faults.push(`${file} imports ${target}, but ${why}`);
  if (from[0] !== to[0] && MAY_IMPORT[from[0]]?.includes(to[0]) === false) refuse(`${from[0]} may not import ${to[0]}`);
  if (screenOf(target) && screenOf(target) !== screenOf(file)) refuse("a screen is a leaf");
  if (isShared && isOfGame(target)) refuse("shared code reaches a game only through a list of games");
  const shared = from.findIndex((name, depth) => name !== to[depth] || depth === to.length - 1);
  const memberOf = (path) => withoutEnding(path.slice(0, shared + 1).join("/")) + (path.length > shared + 1 ? "/" : "");
  if (!needs.has(memberOf(from))) needs.set(memberOf(from), new Map());
  needs.get(memberOf(from)).set(memberOf(to), `${file} imports ${target}`);
}

for (const file of files) {
  const [layer] = file.split("/");
  if (!(layer in MAY_IMPORT)) faults.push(`${file}: the layer ${layer} is not listed in scripts/check-layers.js`);
  const text = readFileSync(join(source, file), "utf8");
  // The catalogues hold every game's words.
  const isShared =
    !isOfGame(file) && layer !== "i18n" && ![...LISTS_OF_GAMES, ...EXEMPT].some((path) => file.startsWith(path));
  for (const [, path] of text.matchAll(IMPORT)) {
    checkImport(file, withoutEnding(posix.join(posix.dirname(file), path)), isShared);
  }
  const named = isShared && NAMES_A_GAME.exec(text.replace(IMPORT, "").replace(COMMENT, ""));
  if (named) faults.push(`${file} names ${named[0]}, but shared code asks a game's module`);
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
