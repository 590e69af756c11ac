import { createInterface, type Interface } from "node:readline";
import { Transform } from "node:stream";
import { KletkaError } from "../core/errors.js";
import { LIMITS } from "../core/limits.js";
import { decodeText, tidyText } from "../core/text.js";
import type { Output } from "./output.js";

export const INTERRUPTED = 130;

/** Asks questions on a terminal, or reads the answers from a pipe. */
export class Prompt {
  readonly #out: Output;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  #closed = false;
  #interrupted = false;
  /** Lines that were typed ahead, before their question was asked. */
  #waiting = 0;
  #hotKeys: readonly string[] = [];

  constructor(out: Output) {
    this.#out = out;
    const { stdin } = process;
    if (stdin.isTTY) out.keyboard = stdin;
    this.#reader = stdin.isTTY
      ? createInterface({ input: stdin, output: out.stream })
      : createInterface({ input: stdin.pipe(decodingStream()), crlfDelay: Number.POSITIVE_INFINITY });
    this.#lines = this.#reader[Symbol.asyncIterator]();
    this.#reader.on("close", () => {
      this.#closed = true;
    });
    this.#reader.on("line", () => this.#waiting++);
    this.#reader.on("SIGINT", this.#interrupt);
    if (stdin.isTTY) stdin.on("keypress", this.#onKey);
  }

  /**
   * The next line, trimmed, or null after Ctrl-C or the end of input.
   * On a terminal, one of `hotKeys` typed first on the line answers at once, with no Enter.
   */
  async ask(question: string, hotKeys: readonly string[] = []): Promise<string | null> {
    if (this.#interrupted) return null;
    const live = process.stdin.isTTY && !this.#closed && this.#waiting === 0;
    this.#hotKeys = hotKeys;
    // Behind a pipe Ctrl-C comes as a signal. It is caught only here, so that it still stops long work at once.
    process.once("SIGINT", this.#interrupt);
    if (live) {
      this.#reader.setPrompt(`${question} `);
      this.#reader.prompt(true);
    } else this.#out.stream.write(`${question} `);
    const { done, value } = await this.#lines.next().finally(() => process.off("SIGINT", this.#interrupt));
    if (!done) this.#waiting--;
    this.#hotKeys = [];
    if (done || !live) this.#out.line(done ? "" : value.replace(/\p{Cc}/gu, " "));
    return done ? null : tidyText(value).trim();
  }

  /** Asks until `read` accepts the answer. Each refusal is explained, and nothing is lost. */
  async askUntil<T>(question: string, read: (answer: string) => T, hotKeys?: readonly string[]): Promise<T | null> {
    for (;;) {
      const answer = await this.ask(question, hotKeys);
      if (answer === null) return null;
      try {
        return read(answer);
      } catch (error) {
        if (!(error instanceof KletkaError)) throw error;
        this.#out.warn(this.#out.describe(error));
      }
    }
  }

  close(): void {
    process.stdin.off("keypress", this.#onKey);
    this.#reader.close();
    if (!process.stdin.isTTY) process.stdin.destroy();
  }

  readonly #interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    this.#interrupted = true;
    this.close();
  };

  readonly #onKey = (): void => {
    // Pasted text comes all at once, and the wait keeps the 1 of “1. d5 hit” from being taken for a key.
    if (this.#hotKeys.length > 0) setImmediate(this.#submitHotKeys);
  };

  readonly #submitHotKeys = (): void => {
    const keys = [...this.#reader.line.toLowerCase()];
    if (this.#closed || keys.length === 0 || !keys.every((key) => this.#hotKeys.includes(key))) return;
    if (keys.length === 1) this.#reader.write("\n");
    else {
      this.#reader.write(null, { ctrl: true, name: "u" });
      this.#reader.write(`${keys.join("\n")}\n`);
    }
  };
}

/** Decodes piped answers like any user's file, a run of whole lines at a time. */
function decodingStream(): Transform {
  let pending = Buffer.alloc(0);
  const take = (length: number): string => {
    const bytes = pending.subarray(0, length);
    pending = pending.subarray(length);
    return decodeText(bytes);
  };
  const attempt = (done: (error?: Error | null, text?: string) => void, length: number): void => {
    try {
      done(null, length > 0 ? take(length) : undefined);
    } catch (error) {
      done(error as Error);
    }
  };
  return new Transform({
    transform(chunk: Buffer, _, done): void {
      pending = Buffer.concat([pending, chunk]);
      // UTF-16 has its mark only at the start, so it is decoded whole. It comes from files, never from a dialogue.
      const wholeLines = /^(fffe|feff)/.test(pending.toString("hex", 0, 2)) ? 0 : pending.lastIndexOf("\n") + 1;
      attempt(done, pending.length > LIMITS.fileBytes ? pending.length : wholeLines);
    },
    flush: (done) => attempt(done, pending.length),
  });
}
