// What an archive unpacks to: a launcher, a few words, and everything else out of sight in `app`.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../run.js";

/** Development dependencies whose code or glyphs are built into the page. */
const IN_THE_PAGE = /^node_modules\/(?:@preact\/|@fontsource|preact$|comlink$|fflate$|idb$|partysocket$|workbox-core$)/;

const read = (path) => readFileSync(join(root, path), "utf8");
const forWindows = (text) => text.replace(/\r?\n/g, "\r\n");

/** Returns the path of `app`, which still lacks its Node. */
export function fillFolder(folder, { launcher }) {
  const app = join(folder, "app");
  mkdirSync(app, { recursive: true });
  for (const path of ["dist/bundle", "dist/web"]) {
    cpSync(join(root, path), join(app, path), { recursive: true, filter: (file) => !file.endsWith(".bytecode") });
  }
  const { name, version, type } = JSON.parse(read("package.json"));
  writeFileSync(join(app, "package.json"), `${JSON.stringify({ name, version, type }, null, 2)}\n`);
  writeFileSync(join(app, "licenses.txt"), licences());
  const text = read(`scripts/package/${launcher}`);
  writeFileSync(join(folder, launcher), launcher.endsWith(".cmd") ? forWindows(text) : text);
  writeFileSync(join(folder, "README.txt"), `\ufeff${forWindows(read("scripts/package/README.txt"))}`);
  return app;
}

function licences() {
  const theirs = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([path, { dev }]) => path && (!dev || IN_THE_PAGE.test(path)) && existsSync(join(root, path)))
    .map(([path, { version, license }]) => {
      const file = readdirSync(join(root, path)).find((name) => /^licen[cs]e/i.test(name));
      return `${path.split("node_modules/").at(-1)} ${version}\n\n${file ? read(`${path}/${file}`) : license}`;
    });
  return [`Kletka\n\n${read("LICENSE")}`, ...theirs].join(`\n${"-".repeat(80)}\n`);
}

/** A runtime that is given may be too old to have SQLite, so libsql goes with it, if this clone has that system's build. */
export function addLibsql(app, { libsql }) {
  const packages = [`@libsql/${libsql}`, "libsql", "@neon-rs/load", "detect-libc"].map(
    (name) => `node_modules/${name}`,
  );
  if (!existsSync(join(root, packages[0]))) return;
  for (const path of packages) cpSync(join(root, path), join(app, path), { recursive: true });
}
