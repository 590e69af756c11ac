import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { publint } from "publint";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { scratchFolder, testEnv } from "../src/testing/cli.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const project = scratchFolder();
const installed = join(project, "node_modules/kletka");

function run(command, args, cwd = project) {
  const env = testEnv({ NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS });
  const options = { cwd, env, encoding: "utf8", shell: process.platform === "win32" && command === "npm" };
  const { status, stdout, stderr } = spawnSync(command, args, options);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

const kletka = (...args) => JSON.parse(run("npm", ["exec", "--no", "--", "kletka", ...args, "--json"]));

const PROGRAM = `
import { presetRules as huntRules, solve, startPosition } from "kletka/hunt";
import { emptyPosition, odds, presetRules } from "kletka/sea";
const layouts = odds(emptyPosition(presetRules("endgame-5"))).layouts;
console.log(String(layouts), solve(huntRules()).value(startPosition(huntRules())).plies);
`;

beforeAll(() => {
  // The build is fresh already, and other tests are using it.
  run("npm", ["pack", "--ignore-scripts", "--pack-destination", project], ROOT);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`]);
}, 300_000);

test("the installed command solves, in its workers too", () => {
  expect(kletka("sea", "odds", "--rules", "endgame-5").layouts).toBe("36");
  expect(kletka("hunt", "solve").plies).toBe(23);
  const arena = kletka(
    "sea",
    "arena",
    "--rules=endgame-5",
    "--shooters=admiral",
    "--placers=uniform",
    "--games=4",
    "--workers=2",
  );
  expect(JSON.stringify(arena)).toContain('"mean":11,');
});

test("it serves the page and referees a game", async () => {
  const args = [join(installed, "dist/cli/main.js"), "serve", "--port", "0", "--json"];
  const server = spawn(process.execPath, args, { cwd: project, env: testEnv() });
  try {
    const [line] = await once(createInterface({ input: server.stdout }), "line");
    const { url } = JSON.parse(line);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");
    const body = JSON.stringify({ game: "sea", rules: "classic" });
    const created = await fetch(new URL("api/games", url), { method: "POST", body });
    expect(await created.json()).toHaveProperty("invite");
  } finally {
    server.kill();
    await once(server, "exit");
  }
});

test("the library imports in Node, with types", () => {
  writeFileSync(join(project, "main.js"), PROGRAM);
  expect(run(process.execPath, ["main.js"])).toBe("36 23\n");
  const misuse =
    '// @ts-expect-error\npresetRules("chess");\nconst count: bigint | null = layouts;\nconsole.log(count);';
  writeFileSync(join(project, "typed.ts"), PROGRAM + misuse);
  run(process.execPath, [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "typed.ts",
  ]);
});

test("in Node an error's message is an English sentence", () => {
  const program = 'import { parseCell, presetRules } from "kletka/sea";\ntry { parseCell(presetRules(), "a11"); }';
  writeFileSync(join(project, "error.js"), `${program} catch (error) { console.log(error.message); }`);
  expect(run(process.execPath, ["error.js"])).toMatch(/^“a11” is .* board.*\.\n$/);
});

test("every relative link in the READMEs leads to a file that was installed", () => {
  const text = ["README.md", "README.ru.md"].map((name) => readFileSync(join(installed, name), "utf8")).join("");
  const links = [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) => path);
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test("Vite bundles the library with no server, terminal or page code", async () => {
  writeFileSync(join(project, "page.js"), PROGRAM);
  const settings = { rolldownOptions: { input: join(project, "page.js"), output: { entryFileNames: "page.js" } } };
  const { output } = await build({ root: project, configFile: false, logLevel: "silent", build: settings });
  const sources = output[0].moduleIds.filter((id) => id.includes("node_modules/") || id.includes("external"));
  const parts = new Set(sources.map((id) => /.*node_modules\/(kletka\/dist\/\w+|[^/]+)/.exec(id)?.[1] ?? id));
  const allowed = ["kletka/dist/core", "kletka/dist/sea", "kletka/dist/hunt", "zod", "pure-rand", "jsonc-parser"];
  expect([...parts].filter((part) => !allowed.includes(part))).toEqual([]);
  expect(run(process.execPath, ["dist/page.js"])).toBe("36 23\n");
});

test("publint finds nothing", async () => {
  expect((await publint({ pkgDir: installed, pack: false })).messages).toEqual([]);
});
