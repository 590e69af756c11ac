import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { hasCode, KletkaError } from "../../core/errors.js";
import type { RecordDetails } from "../../core/record.js";
import { profileTerminal } from "../../i18n/sea-profile.js";
import { dataFolder, moveFile, readUserFile, systemCode, writeAtomically } from "../../node/files.js";
import {
  EMPTY_PROFILE,
  forget,
  learn,
  type Profile,
  parseProfile,
  profileUntil,
  type SeenGame,
} from "../../sea/players/profile.js";
import { rivalName } from "../../sea/players/rivals.js";
import type { Options } from "../command.js";
import { textOption } from "../options.js";
import type { Output } from "../output.js";

const folder = (): string => join(dataFolder(), "profiles");
const offSwitch = (): string => join(folder(), "off");

export const isLearning = (): boolean => !existsSync(offSwitch());

export function setLearning(on: boolean): void {
  if (on) remove(offSwitch());
  else writeAtomically(offSwitch(), "");
}

export function rivalOption(options: Options): string | undefined {
  const typed = textOption(options, "rival");
  if (typed !== undefined && !rivalName(typed)) throw new KletkaError("no-rival-name");
  return typed && rivalName(typed);
}

/** A rival's file is named in hexadecimal, since a name may hold anything and a file's may not. */
export function knownRivals(): string[] {
  const names = filesIn(folder()).flatMap((file) => /^rival-([\da-f]+)\.json$/.exec(file)?.[1] ?? []);
  return names.map((hex) => rivalName(Buffer.from(hex, "hex").toString())).sort();
}

/** One opponent's profile in the data folder: a rival's, or else the user's own. Trouble with it never stops a game. */
export class ProfileFile {
  readonly name: string;
  readonly #out: Output;
  /** A file that cannot be read, or is from a later version, must not be written over. */
  #isOutOfBounds = false;

  constructor(out: Output, rival?: string) {
    this.#out = out;
    this.name = join(folder(), rival ? `rival-${Buffer.from(rivalName(rival)).toString("hex")}.json` : "own.json");
  }

  read(): Profile {
    if (this.#isOutOfBounds || !existsSync(this.name)) return EMPTY_PROFILE;
    try {
      return readUserFile(this.name, parseProfile);
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      const file = hasCode(error, "newer-record", "cannot-read") ? null : this.#setAside();
      this.#isOutOfBounds = file === null;
      const next = this.#out.t(file ? profileTerminal.setAside : profileTerminal.unused, { file: file ?? "" });
      this.#out.warn(`${this.#out.describe(error)}\n${next}`);
      return EMPTY_PROFILE;
    }
  }

  /** What a saved game draws on. */
  readFor({ profileAt }: RecordDetails): Profile {
    return profileAt === undefined ? EMPTY_PROFILE : profileUntil(this.read(), profileAt);
  }

  /** It reads the file again, which another game may have added to. */
  add(seen: SeenGame): void {
    this.#write(learn(this.read(), { ...seen, at: Date.now() }));
  }

  forget(began: number): void {
    const profile = this.read();
    if (profile.games.length > 0) this.#write(forget(profile, began));
  }

  #write(profile: Profile): void {
    try {
      if (!this.#isOutOfBounds) writeAtomically(this.name, `${JSON.stringify(profile)}\n`);
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      this.#out.warn(this.#out.describe(error));
    }
  }

  /** Copies that were set aside go too. */
  erase(): void {
    for (const file of filesIn(dirname(this.name))) {
      if (file.startsWith(basename(this.name))) remove(join(dirname(this.name), file));
    }
  }

  #setAside(): string | null {
    const aside = `${this.name}.damaged-${Date.now()}`;
    try {
      moveFile(this.name, aside);
      return aside;
    } catch (error) {
      systemCode(error);
      return null;
    }
  }
}

function filesIn(path: string): string[] {
  try {
    return readdirSync(path);
  } catch (error) {
    systemCode(error);
    return [];
  }
}

function remove(file: string): void {
  try {
    rmSync(file, { force: true });
  } catch (error) {
    throw new KletkaError("cannot-write", { reason: systemCode(error) }, { file });
  }
}
