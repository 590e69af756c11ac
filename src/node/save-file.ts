import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { KletkaError } from "../core/errors.js";
import { systemCode, writeAtomically } from "./files.js";

/** A file that one program writes again and again, and that knows whether anything else has written it since. */
export class SaveFile {
  readonly name: string;
  #known: Buffer | null = null;

  constructor(name: string) {
    this.name = name;
  }

  /** Takes what the file holds now as this program's own. */
  adopt(): void {
    this.#known = this.#content();
  }

  /** Whether writing `text` would destroy something that this program has not seen. */
  holdsOtherThan(text: string): boolean {
    const content = this.#content();
    return content !== null && content.length > 0 && !this.#known?.equals(content) && content.toString() !== text;
  }

  write(text: string): void {
    writeAtomically(this.name, text);
    this.#known = Buffer.from(text);
  }

  /** Removes the file, unless something else has written it. */
  remove(): void {
    if (!this.holdsOtherThan("")) rmSync(this.name, { force: true });
  }

  /** Writes `text` to the first free name of `game.1.json`, `game.2.json` and so on, as private as this file is. */
  writeBeside(text: string | Buffer = this.#content() ?? ""): SaveFile {
    const ending = /\.[a-z-]+\.json$/.exec(this.name)?.[0] ?? extname(this.name);
    const stem = this.name.slice(0, this.name.length - ending.length);
    for (let number = 1; ; number++) {
      const beside = new SaveFile(`${stem}.${number}${ending}`);
      try {
        writeFileSync(beside.name, text, { flag: "wx", flush: true, mode: statSync(this.name).mode & 0o777 });
        beside.adopt();
        return beside;
      } catch (error) {
        const reason = systemCode(error);
        if (reason !== "EEXIST") throw new KletkaError("cannot-write", { reason }, { file: beside.name });
      }
    }
  }

  #content(): Buffer | null {
    try {
      return statSync(this.name).isFile() ? readFileSync(this.name) : null;
    } catch (error) {
      // What cannot be read fails again, with its reason, when it is written.
      systemCode(error);
      return null;
    }
  }
}

export function isSameFile(one: string, other: string): boolean {
  const real = (file: string): string => (existsSync(file) ? realpathSync(file) : resolve(file));
  return real(one) === real(other);
}
