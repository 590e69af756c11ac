import { type ErrorData, KletkaError } from "../core/errors.js";
import { LATIN_LETTERS } from "../core/letters.js";
import type { OnProgress } from "../core/progress.js";
import type { Remark } from "../core/remarks.js";
import { harmless } from "../core/text.js";
import { lettersFor } from "../i18n/describe.js";
import { describeError } from "../i18n/describe-error.js";
import { describeRemark } from "../i18n/describe-remark.js";
import { terminal } from "../i18n/terminal.js";
import { type Language, type Translate, translator } from "../i18n/translate.js";
import type { SvgNode } from "../pictures/svg.js";
import type { PictureFile } from "./picture-file.js";

const TEXT_STYLES = { bold: "1", dim: "2", inverse: "7", red: "31", green: "32", yellow: "33", blue: "34", cyan: "36" };
export type TextStyle = keyof typeof TEXT_STYLES | { readonly text: number; readonly background: number };

const PROGRESS_DELAY_MS = 500;
/** `performance` would have to be loaded first. */
const now = (): number => 1000 * process.uptime();
const CLEAR_LINE = "\r\x1b[K";

/** An error with lines of advice, already in words, to print under it. */
export class AdvisedError extends KletkaError {
  constructor(
    { code, params, place }: ErrorData,
    readonly advice: readonly string[],
  ) {
    super(code, params, place);
  }
}

/** All that a command prints. With `--json`, stdout holds JSON alone and text for people goes to stderr. */
export class Output {
  readonly t: Translate;
  readonly json: boolean;
  readonly colour: boolean;
  /** The column letters that Sea Battle cells are shown in. */
  letters: string;
  /** Whether Sea Battle boards are drawn with their letters beside the rows. */
  letteredRows = Boolean(process.env.KLETKA_LETTERED_ROWS);
  /** Where boards go under `--svg`. */
  pictures: PictureFile | null = null;
  /** The terminal's input, once a prompt has opened it. */
  keyboard: NodeJS.ReadStream | null = null;
  /** A command whose output is only a log may choose to outlive it. */
  onWriteError: (error: NodeJS.ErrnoException, stream: NodeJS.WriteStream) => void = exitOnWriteError;
  #progressShown = false;

  constructor(language: Language, json: boolean) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    const forced = Boolean(FORCE_COLOR) && FORCE_COLOR !== "0";
    this.t = translator(language);
    this.json = json;
    this.letters = lettersFor(language);
    this.colour = !json && !NO_COLOR && (forced || (Boolean(process.stdout.isTTY) && TERM !== "dumb"));
  }

  /** The stream that people read. */
  get stream(): NodeJS.WriteStream {
    return this.json ? process.stderr : process.stdout;
  }

  line(text = ""): void {
    this.#write(this.stream, this.#printable(text));
  }

  warn(text: string): void {
    this.#write(process.stderr, this.#printable(text));
  }

  /** Tells on stderr what a reader skipped or assumed. */
  remark(remarks: readonly Remark[] = [], file?: string): void {
    for (const remark of remarks) {
      const text = this.describeRemark({ ...remark, place: { file, ...remark.place } });
      this.warn(this.t(terminal.note, { text }));
    }
  }

  describeRemark(remark: Remark): string {
    return describeRemark(remark, this.t.language, this.json ? LATIN_LETTERS : this.letters);
  }

  /** Prints `data` under `--json` (a `bigint` as a string), and otherwise the lines that `describe` gives. */
  result(data: object, describe: () => string | readonly string[]): void {
    // Describing is what draws the boards.
    if (this.json && this.pictures) describe();
    if (this.json) this.data(data);
    else this.line([describe()].flat().join("\n"));
  }

  /** Adds a board to the file of `--svg`, if there is one. */
  picture(draw: () => SvgNode, caption?: string): void {
    this.pictures?.add(() => ({ picture: draw(), caption }));
  }

  /** Prints one JSON line under `--json`, and otherwise nothing. `writtenId` is JSON text, which comes first as it is. */
  data(data: object, writtenId?: string): void {
    if (!this.json) return;
    const asText = (_: string, value: unknown): unknown => (typeof value === "bigint" ? String(value) : value);
    // JSON leaves the second range of control characters as they are.
    const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
    const json = JSON.stringify(data, asText);
    this.#write(
      process.stdout,
      (writtenId === undefined ? json : `{"id":${writtenId},${json.slice(1)}`).replace(/\p{Cc}/gu, escaped),
    );
  }

  /** The same for JSON that is already written, and holds no control character. */
  writtenData(json: string): void {
    this.#write(process.stdout, json);
  }

  describe(error: ErrorData): string {
    const message = describeError(error, this.t.language, this.json ? LATIN_LETTERS : this.letters);
    return [message, ...(error instanceof AdvisedError ? error.advice : [])].join("\n");
  }

  /** Colours text where colour is on. A pair of numbers picks from the 256-colour palette. */
  paint(style: TextStyle, text: string): string {
    const code = typeof style === "string" ? TEXT_STYLES[style] : `38;5;${style.text};48;5;${style.background}`;
    return this.colour ? `\x1b[${code}m${text}\x1b[0m` : text;
  }

  /** A progress line on stderr. It appears only once the work proves slow, and the next output clears it. */
  progress(label: string): OnProgress {
    const live = Boolean(process.stderr.isTTY);
    let due = now() + PROGRESS_DELAY_MS * (live ? 1 : 4);
    return (done, total) => {
      if (now() < due) return;
      due = now() + (live ? 100 : 5000);
      const amount = total ? `${Math.floor((100 * done) / total)}%` : done.toLocaleString(this.t.language);
      process.stderr.write(
        live ? `${CLEAR_LINE}${label} ${amount} (${this.t(terminal.stop)})` : `${label} ${amount}\n`,
      );
      this.#progressShown = live;
    };
  }

  /** A name from outside must not drive the terminal, so no control code passes but line ends, tabs and colours. */
  #printable(text: string): string {
    return text.replace(/\p{Cc}(\[[\d;]{1,24}m)?/gu, (code, colour?: string) =>
      /^[\n\t]/.test(code) || (colour && this.colour && code[0] === "\x1b") ? code : harmless(code),
    );
  }

  #write(stream: NodeJS.WriteStream, text: string): void {
    if (this.#progressShown) process.stderr.write(CLEAR_LINE);
    this.#progressShown = false;
    stream.write(`${text}\n`);
    // A synchronous loop never reaches the stream's error event, and would print into a closed pipe for ever.
    if (stream.errored) this.onWriteError(stream.errored, stream);
    this.pictures?.shown();
  }
}

/** A reader that has gone is no failure, but a full disk is. */
function exitOnWriteError({ code }: NodeJS.ErrnoException): never {
  process.exit(code === "EPIPE" ? undefined : 1);
}
