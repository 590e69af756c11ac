import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { KletkaError } from "../core/errors.js";
import { parseJson } from "../core/json.js";
import { formatRecord, type GameRecord, openRecord, type RecordKind } from "../core/record.js";
import { terminal } from "../i18n/terminal.js";
import { dataFolder, readUserFile, writeAtomically } from "../node/files.js";
import type { Context } from "./command.js";
import { textOption } from "./options.js";
import type { Output } from "./output.js";

type Shelf = "unfinished" | "finished";

export const SAVING_OPTIONS = { "--save <file>": terminal.save, "--resume [file]": terminal.resume };

/**
 * Keeps a terminal game on disk after every move, so that any interruption can be resumed. With no `--save`,
 * each game gets its own file in the data folder, under `unfinished` until it ends and `finished` after.
 */
export class SavedGame {
  readonly #out: Output;
  readonly #command: string;
  readonly #kind: RecordKind;
  readonly #source: string | undefined;
  readonly #named: boolean;
  #file: string;
  #state: Shelf | "unsaved" | "failed" = "unsaved";

  /** `command` is how the user resumes, such as `kletka sea play`. */
  constructor({ options, out }: Context, kind: RecordKind, command: string) {
    this.#out = out;
    this.#command = command;
    this.#kind = kind;
    this.#source = options.resume === true ? lastUnfinished(kind) : textOption(options, "resume");
    const file = [textOption(options, "save"), this.#source].find((name) => name !== undefined && name !== "-");
    if (file !== undefined && file !== this.#source) refuseOtherFile(file);
    this.#named = file !== undefined && !isOnShelf(file, "unfinished");
    this.#file = file ?? freshFile("unfinished", kind);
  }

  /** The game that `--resume` names, if any. */
  resume<T>(parse: (text: string) => T): T | undefined {
    return this.#source === undefined ? undefined : readUserFile(this.#source, parse);
  }

  /** A failure to save is reported once, and the game carries on. */
  keep(record: GameRecord, finished: boolean): void {
    const shelf = finished ? "finished" : "unfinished";
    const file = this.#named || isOnShelf(this.#file, shelf) ? this.#file : freshFile(shelf, this.#kind);
    try {
      writeAtomically(file, formatRecord(record));
      if (file !== this.#file) rmSync(this.#file, { force: true });
      this.#file = file;
      this.#state = shelf;
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      if (this.#state !== "failed") this.#out.warn(this.#out.describe(error));
      this.#state = "failed";
    }
  }

  /** Tells the user, on leaving, where the game is. */
  signOff(): void {
    const { t } = this.#out;
    const file = /\s/.test(this.#file) ? `"${this.#file}"` : this.#file;
    const command = `${this.#command} --resume${this.#named ? ` ${file}` : ""}`;
    if (this.#state === "unfinished") this.#out.warn(t(terminal.saved, { command }));
    if (this.#state === "finished") this.#out.warn(t(terminal.savedFinished, { file }));
  }
}

/** A slip in `--save` must not cost the user a fleet or a position. A folder fails later, like any other save. */
function refuseOtherFile(file: string): void {
  const entry = existsSync(file) ? statSync(file) : undefined;
  if (!entry || entry.isDirectory() || (entry.isFile() && (entry.size === 0 || holdsRecord(file)))) return;
  throw new KletkaError("not-ours-to-replace", {}, { file });
}

function holdsRecord(file: string): boolean {
  try {
    readUserFile(file, (text) => openRecord(parseJson(text)));
    return true;
  } catch (error) {
    if (error instanceof KletkaError) return false;
    throw error;
  }
}

function isOnShelf(file: string, shelf: Shelf): boolean {
  return resolve(dirname(file)) === resolve(dataFolder(), shelf);
}

function freshFile(shelf: Shelf, kind: RecordKind): string {
  const moment = new Date().toISOString().replace(/[:.]/g, "-");
  return join(dataFolder(), shelf, `${moment}.${kind}.json`);
}

/** The game that was played last, which need not be the one that began last. */
function lastUnfinished(kind: RecordKind): string {
  const folder = join(dataFolder(), "unfinished");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(`.${kind}.json`)) : [];
  const playedAt = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const last = names
    .sort()
    .sort((a, b) => playedAt(a) - playedAt(b))
    .at(-1);
  if (!last) throw new KletkaError("nothing-to-resume");
  return join(folder, last);
}
