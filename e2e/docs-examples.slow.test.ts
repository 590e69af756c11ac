import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { kletka, scratchFolder, testEnv } from "../src/testing/cli.js";
import { pages, ROOT } from "./manual.js";

const blocksOf = (language) =>
  pages.flatMap(({ page, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => ({ page, code })),
  );

const node = (args, cwd) => spawnSync(process.execPath, args, { cwd, env: testEnv(), encoding: "utf8", input: "" });

describe("programs", () => {
  const project = scratchFolder();
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/kletka"), "junction");
  const programs = blocksOf("ts").map((block, index) => ({ ...block, file: join(project, `example-${index}.mts`) }));
  for (const { file, code } of programs) writeFileSync(file, code);
  const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, types: [] };

  test("all have the right types", () => {
    const program = ts.createProgram(
      programs.map(({ file }) => file),
      { ...options, skipLibCheck: true },
    );
    expect(programs.length).toBeGreaterThan(2);
    expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
  });

  test.each(programs)("$page, program %#, prints what it says", ({ code, file }) => {
    writeFileSync(`${file}.mjs`, ts.transpileModule(code, { fileName: file, compilerOptions: options }).outputText);
    const { stdout, stderr } = node([`${file}.mjs`], project);
    const promised = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => line);
    expect({ stderr, printed: stdout.trimEnd().split("\n") }).toEqual({ stderr: "", printed: promised });
  });
});

describe("commands", () => {
  const commands = blocksOf("console").flatMap(({ page, code }) =>
    code
      .split(/^\$ /m)
      .slice(1)
      .map((run) => run.trimEnd().split("\n"))
      .map(([command, ...shown]) => ({ page, command, shown })),
  );

  test.each(commands)("$page: $command", ({ command, shown }) => {
    const [name, ...args] = [...command.matchAll(/"([^"]*)"|(\S+)/g)].map(([, quoted, bare]) => quoted ?? bare);
    expect(name).toBe("kletka");
    const { status, stdout, stderr } = kletka(args);
    expect(status, stderr).toBe(shown.some((line) => line.startsWith("kletka: ")) ? 2 : 0);
    let rest = stdout + stderr;
    for (const piece of shown.flatMap((line) => line.split("…")).map((text) => text.trim())) {
      expect(rest).toContain(piece);
      rest = rest.slice(rest.indexOf(piece) + piece.length);
    }
  });
});
