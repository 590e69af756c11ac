// The script behind `npm start`, in a stand-in project whose npm and build only say that they ran.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../src/testing/cli.js";

const { engines } = JSON.parse(readFileSync("package.json", "utf8"));
const NPM = `
import { mkdirSync, writeFileSync } from "node:fs";
console.log("installing");
mkdirSync("node_modules/vite", { recursive: true });
writeFileSync("node_modules/vite/package.json", '{ "version": "1.0.0" }');
writeFileSync("node_modules/vite/index.js", "");
process.exit(Number(process.env.NPM_STATUS));
`;

function clone() {
  const folder = scratchFolder();
  cpSync("scripts", join(folder, "scripts"), { recursive: true });
  mkdirSync(join(folder, "dist/cli"), { recursive: true });
  const files = {
    "package.json": JSON.stringify({ type: "module", engines, devDependencies: { vite: "1" } }),
    "package-lock.json": JSON.stringify({ packages: { "node_modules/vite": { version: "1.0.0" } } }),
    "scripts/build.js": 'console.log("building");',
    "dist/cli/main.js": "",
    "npm.js": NPM,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const ready = ({ node = "24.0.0", npmStatus = 0 } = {}) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${node}"})`;
    const env = { ...process.env, npm_execpath: join(folder, "npm.js"), NPM_STATUS: npmStatus };
    return spawnSync(process.execPath, ["--import", pretend, "scripts/ready.js"], {
      cwd: folder,
      env,
      encoding: "utf8",
    });
  };
  return { folder, ready };
}

test("a Node that cannot build is refused before anything is installed", () => {
  const { folder, ready } = clone();
  for (const node of ["18.20.0", "20.18.3", "21.7.0", "22.11.0"]) {
    expect(ready({ node })).toMatchObject({ status: 1, stderr: expect.stringContaining(`this is ${node}`) });
  }
  expect(existsSync(join(folder, "node_modules"))).toBe(false);
  expect(ready({ node: "22.12.0" }).stderr).toBe("installing\nbuilding\n");
  expect(ready({ node: "20.19.0" })).toMatchObject({ status: 0, stderr: "" });
});

test("an install that failed, or that lacks a native part, is made again", () => {
  const { folder, ready } = clone();
  expect(ready({ npmStatus: 7 }).status).toBe(7);
  expect(ready().stderr).toBe("installing\nbuilding\n");
  writeFileSync(join(folder, "node_modules/vite/index.js"), 'throw new Error("Cannot find native binding");');
  writeFileSync(join(folder, "node_modules/.kletka-build"), "stale");
  expect(ready().stderr).toBe("installing\nbuilding\n");
});
