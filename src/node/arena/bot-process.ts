import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { KletkaError } from "../../core/errors.js";

/** Added to the time for a fresh process's first reply, so that starting an interpreter is not held against a bot. */
const START_UP_MS = 3000;
/** How long a bot may take to leave by itself once its input is closed. */
const FAREWELL_MS = 1000;
/** Output that waits to be read. The longest honest reply, a 26×26 grid, is under a kilobyte. */
const UNREAD_LIMIT = 64 * 1024;

const WINDOWS = process.platform === "win32";

/** Hears each line as it is sent or as it arrives, asked for or not. */
export type OnLine = (direction: "sent" | "received", line: string) => void;

const running = new Set<BotProcess>();
process.on("exit", () => {
  for (const bot of running) bot.kill();
});

/** An outside program that talks in lines. Its stderr is ours. Neither it nor what it starts outlives this process. */
export class BotProcess {
  readonly #child: ChildProcess;
  readonly #closed: Promise<void>;
  readonly #onLine: OnLine | undefined;
  #unread = "";
  #fresh = true;
  #failure: KletkaError | null = null;
  #onChange = (): void => {};

  constructor(command: string, onLine?: OnLine) {
    this.#onLine = onLine;
    // A process group of its own lets one signal end the shell, the bot and the bot's children.
    const child = spawn(command, {
      shell: true,
      detached: !WINDOWS,
      windowsHide: true,
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#child = child;
    running.add(this);
    // A write to a bot that has gone fails, and its exit says why better.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#receive(text));
    child.on("error", (error: NodeJS.ErrnoException) => this.#fail(exited(error.code)));
    child.on("exit", () => (WINDOWS ? running.delete(this) : this.#endGroup()));
    this.#closed = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        this.#fail(exited(code ?? signal));
        resolve();
      });
    });
  }

  /** What the bot has written of a line that it has not ended. */
  get unfinished(): string {
    return this.#unread.slice(this.#unread.lastIndexOf("\n") + 1);
  }

  send(message: object): void {
    const line = JSON.stringify(message);
    this.#onLine?.("sent", line);
    this.#child.stdin!.write(`${line}\n`);
  }

  /** The next line that is not blank. Throws if the bot exits, floods or takes over `timeout` ms. */
  async reply(timeout: number): Promise<string> {
    const allowed = timeout + (this.#fresh ? START_UP_MS : 0);
    this.#fresh = false;
    let late = false;
    const giveUp = (): void => {
      late = true;
      this.#onChange();
    };
    // Timers run before input is read, so a reply that came while this process was busy gets one more look.
    const timer = setTimeout(() => setImmediate(giveUp), allowed);
    try {
      for (;;) {
        const line = this.#takeLine();
        if (line !== null) return line;
        if (this.#failure) throw this.#failure;
        if (late) throw new KletkaError("bot-stalled", { timeout: allowed });
        await new Promise<void>((resolve) => {
          this.#onChange = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** Closes the bot's input, and ends it by force if it lingers. */
  async close(): Promise<void> {
    this.#child.stdin!.end();
    const timer = setTimeout(() => this.kill(), FAREWELL_MS);
    await this.#closed;
    clearTimeout(timer);
  }

  kill(): void {
    this.#endGroup();
    this.#child.stdin!.destroy();
    this.#child.stdout!.destroy();
  }

  #endGroup(): void {
    const { pid } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
      else process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has gone already.
    }
  }

  #receive(text: string): void {
    if (this.#onLine)
      for (const line of (this.unfinished + text).split("\n").slice(0, -1)) this.#onLine("received", line);
    this.#unread += text;
    if (this.#unread.length > UNREAD_LIMIT) {
      this.#unread = "";
      this.#fail(new KletkaError("bot-flooded", { kilobytes: UNREAD_LIMIT / 1024 }));
      this.kill();
    }
    this.#onChange();
  }

  #takeLine(): string | null {
    const start = this.#unread.search(/\S/);
    const end = start < 0 ? -1 : this.#unread.indexOf("\n", start);
    if (end < 0) return null;
    const line = this.#unread.slice(start, end);
    this.#unread = this.#unread.slice(end + 1);
    return line.trimEnd();
  }

  #fail(failure: KletkaError): void {
    this.#failure ??= failure;
    this.#onChange();
  }
}

function exited(status: string | number | null | undefined): KletkaError {
  return new KletkaError("bot-exited", { status: String(status) });
}
