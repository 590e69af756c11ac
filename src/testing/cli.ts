import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterEveryFile } from "./clean-up.js";

/** The built command. `npm test` builds it first. */
export const KLETKA = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

let made = null;
function scratch() {
  made ??= mkdtempSync(join(tmpdir(), "kletka-test-"));
  return made;
}
afterEveryFile(() => {
  if (made) rmSync(made, { recursive: true, force: true });
  made = null;
});

export const scratchFolder = () => mkdtempSync(join(scratch(), "case-"));

export function scratchFile(content, name = "input.txt") {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

/** English, no colour, and a data folder that the test file has to itself. */
export const testEnv = (env = {}) => ({
  ...process.env,
  LC_ALL: "en_US.UTF-8",
  FORCE_COLOR: "0",
  // Node reads these at every start, which can take longer than the command.
  NODE_EXTRA_CA_CERTS: undefined,
  KLETKA_DATA: join(scratch(), "data"),
  ...env,
});

/** Runs the command to its end. `json` holds the lines of stdout, parsed, when `--json` was given. */
export function kletka(args, { input = "", env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [KLETKA, ...args], {
    input,
    env: testEnv(env),
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  const lines = args.includes("--json") ? stdout.split("\n").filter(Boolean) : [];
  return { status, stdout, stderr, json: lines.map((line) => JSON.parse(line)) };
}
