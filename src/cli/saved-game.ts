import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { KletkaError } from "../core/errors.js";
import { parseJson } from "../core/json.js";
import { formatRecord, type GameRecord, openRecord, type RecordKind } from "../core/record.js";
import { harmless } from "../core/text.js";
import { terminal } from "../i18n/terminal.js";
import { dataFolder, readUserFile } from "../node/files.js";
import { isSameFile, SaveFile } from "../node/save-file.js";
import type { Context } from "./command.js";
import { textOption } from "./options.js";
import type { Output } from "./output.js";

type Shelf = "unfinished" | "finished";

export const SAVING_OPTIONS = { "--save <file>": terminal.save, "--resume [file]": terminal.resume };

const CANNOT_WRITE = 1;

/**
 * Keeps a terminal game on disk after every move, so that any interruption can be resumed. With no `--save`,
 * each game gets its own file in the data folder, under `unfinished` until it ends and `finished` after.
 * It never writes over a game that it has not read.
 */
export class SavedGame {
  readonly #out: Output;
  readonly #command: string;
  readonly #kind: RecordKind;
  readonly #source: string | undefined;
  readonly #named: boolean;
  #file: SaveFile;
  /** Whether the file has held this game. */
  #isOurs: boolean;
  #shelf: Shelf | null = null;
  /** The record that the last save failed to write, and the spare file that took it, if one did. */
  #unsaved: { readonly text: string; readonly spare: SaveFile | null } | null = null;

  /** `command` is how the user resumes, such as `kletka sea play`. */
  constructor({ options, out }: Context, kind: RecordKind, command: string) {
    this.#out = out;
    this.#command = command;
    this.#kind = kind;
    this.#source = options.resume === true ? lastUnfinished(kind) : textOption(options, "resume");
    const file = [textOption(options, "save"), this.#source].find((name) => name !== undefined && name !== "-");
    this.#isOurs = file !== undefined && this.#source !== undefined && isSameFile(file, this.#source);
    if (file !== undefined && !this.#isOurs) refuseOtherFile(file);
    this.#named = file !== undefined && !isOnShelf(file, "unfinished");
    this.#file = new SaveFile(file ?? freshFile("unfinished", kind));
    if (this.#isOurs) this.#file.adopt();
  }

  /** The game that `--resume` names, if any. */
  resume<T>(parse: (text: string) => T): T | undefined {
    return this.#source === undefined ? undefined : readUserFile(this.#source, parse);
  }

  /** A failure to save is reported once, and the game carries on in a spare file in the data folder. */
  keep(record: GameRecord, finished: boolean): void {
    const text = formatRecord(record);
    this.#shelf = finished ? "finished" : "unfinished";
    const failure = failureOf(() => this.#write(text, finished ? "finished" : "unfinished"));
    if (failure) {
      if (!this.#unsaved) this.#out.warn(this.#out.describe(failure));
      const spare = this.#unsaved?.spare ?? new SaveFile(freshFile("unfinished", this.#kind));
      this.#unsaved = { text, spare: failureOf(() => spare.write(text)) ? null : spare };
    } else {
      this.#unsaved?.spare?.remove();
      this.#unsaved = null;
    }
  }

  /** Tells the user, on leaving, where the game is. If that is not where they asked, the command fails. */
  signOff(): void {
    const { t } = this.#out;
    const file = shown(this.#file);
    if (this.#unsaved) {
      const { text, spare } = this.#unsaved;
      process.exitCode ||= CANNOT_WRITE;
      if (spare)
        this.#out.warn(t(terminal.savedElsewhere, { file, copy: shown(spare), command: this.#resuming(spare) }));
      else this.#out.warn(`${t(terminal.notSaved)}\n${text}`);
    } else if (this.#shelf === "finished") this.#out.warn(t(terminal.savedFinished, { file }));
    else if (this.#shelf)
      this.#out.warn(t(terminal.saved, { command: this.#resuming(this.#named ? this.#file : null) }));
  }

  #write(text: string, shelf: Shelf): void {
    const { t } = this.#out;
    const old = this.#file;
    if (!this.#named && !isOnShelf(old.name, shelf)) {
      const moved = new SaveFile(freshFile(shelf, this.#kind));
      moved.write(text);
      old.remove();
      this.#file = moved;
    } else if (!old.holdsOtherThan(text)) old.write(text);
    else if (this.#isOurs) {
      this.#file = old.writeBeside(text);
      this.#out.warn(t(terminal.savedBeside, { file: shown(old), copy: shown(this.#file) }));
    } else {
      const copy = old.writeBeside();
      old.adopt();
      this.#out.warn(t(terminal.earlierKept, { file: shown(old), copy: shown(copy), command: this.#resuming(copy) }));
      old.write(text);
    }
    this.#isOurs = true;
  }

  #resuming(file: SaveFile | null): string {
    return `${this.#command} --resume${file ? ` ${shown(file)}` : ""}`;
  }
}

const shown = ({ name }: SaveFile): string => (/\s/.test(name) ? `"${harmless(name)}"` : harmless(name));

function failureOf(act: () => void): KletkaError | null {
  try {
    act();
    return null;
  } catch (error) {
    if (error instanceof KletkaError) return error;
    throw error;
  }
}

/** A slip in `--save` must not cost the user a fleet or a position. A folder fails later, like any other save. */
function refuseOtherFile(file: string): void {
  const entry = existsSync(file) ? statSync(file) : undefined;
  if (!entry || entry.isDirectory() || (entry.isFile() && (entry.size === 0 || holdsRecord(file)))) return;
  throw new KletkaError("not-ours-to-replace", {}, { file });
}

function holdsRecord(file: string): boolean {
  return !failureOf(() => readUserFile(file, (text) => openRecord(parseJson(text))));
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
