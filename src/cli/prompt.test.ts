import { PassThrough } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { KletkaError } from "../core/errors.js";
import { INTERRUPTED, Prompt } from "./prompt.js";

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

function promptOn(isTTY) {
  const keyboard = Object.assign(new PassThrough(), { isTTY });
  vi.spyOn(process, "stdin", "get").mockReturnValue(keyboard);
  const stream = Object.assign(new PassThrough(), { isTTY });
  const warnings = [];
  const out = {
    stream,
    line: (text) => stream.write(`${text}\n`),
    warn: (text) => warnings.push(text),
    describe: ({ code }) => code,
  };
  return { keyboard, warnings, prompt: new Prompt(out) };
}

test.each([
  ["UTF-8 with a BOM", Buffer.from("\ufeffд5\r\n\u00a0да")],
  ["UTF-16", Buffer.from("\ufeffд5\r\nда\r\n", "utf16le")],
  ["Windows-1251", Buffer.from([0xe4, 0x35, 0x0d, 0x0a, 0xe4, 0xe0])],
])("piped answers in %s are read, however the bytes arrive", async (_, bytes) => {
  const { keyboard, prompt } = promptOn(false);
  for (const byte of bytes) keyboard.write(Buffer.of(byte));
  keyboard.end();
  expect([await prompt.ask("?"), await prompt.ask("?"), await prompt.ask("?")]).toEqual(["д5", "да", null]);
});

test("a pipe that is not text gives our error", async () => {
  const { keyboard, prompt } = promptOn(false);
  keyboard.end("a\0b\n");
  await expect(prompt.ask("?")).rejects.toMatchObject({ code: "not-text" });
});

test("a refused answer is explained and asked again", async () => {
  const { keyboard, prompt, warnings } = promptOn(false);
  keyboard.end("no\nyes\n");
  const read = (answer) => {
    if (answer !== "yes") throw new KletkaError("bad-value");
    return 1;
  };
  expect(await prompt.askUntil("?", read)).toBe(1);
  expect(warnings).toEqual(["bad-value"]);
});

test("on a terminal a hot key needs no Enter, but only at the start of a line", async () => {
  const { keyboard, prompt } = promptOn(true);
  const typed = (keys) => {
    const answer = prompt.ask("?", ["1", "2"]);
    keyboard.write(keys);
    return answer;
  };
  expect(await typed("1")).toBe("1");
  expect(await typed("a12\r")).toBe("a12");
  expect(await typed("1. d5 hit\r")).toBe("1. d5 hit");
  expect([await typed("21"), await typed("")]).toEqual(["2", "1"]);
  prompt.close();
});

test("Ctrl-C ends the questions, even with lines typed ahead", async () => {
  const { keyboard, prompt } = promptOn(true);
  const first = prompt.ask("?");
  keyboard.write("a\rb\r\x03");
  await first;
  expect(await prompt.ask("?")).toBeNull();
  expect(process.exitCode).toBe(INTERRUPTED);
});
