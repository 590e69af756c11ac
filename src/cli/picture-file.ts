import { closeSync, openSync, readSync, statSync } from "node:fs";
import { KletkaError } from "../core/errors.js";
import { writeAtomically } from "../node/files.js";
import { type Figure, gallery } from "../pictures/gallery.js";
import { svgText } from "../pictures/svg.js";

/** `all` gathers every board that a command draws. `latest` follows a dialogue, and keeps the boards last shown. */
export type PictureMode = "all" | "latest";

export const MOST_PICTURES = 60;

/** The file of `--svg`. */
export class PictureFile {
  readonly #file: string;
  readonly #mode: PictureMode;
  #figures: Figure[] = [];
  /** How many boards have been drawn, whether or not there was room for them. */
  drawn = 0;

  constructor(file: string, mode: PictureMode) {
    if (!isFreeOrPicture(file)) throw new KletkaError("not-a-picture", {}, { file });
    this.#file = file;
    this.#mode = mode;
  }

  add(make: () => Figure): void {
    this.drawn++;
    if (this.#figures.length < MOST_PICTURES) this.#figures.push(make());
  }

  /** To be called whenever something has been printed. */
  shown(): void {
    if (this.#mode === "latest") this.save();
  }

  save(): void {
    const [first, ...others] = this.#figures;
    if (!first) return;
    const whole = others.length === 0 && !first.caption ? first.picture : gallery(this.#figures);
    this.#figures = [];
    writeAtomically(this.#file, svgText(whole));
  }
}

/** `--svg position.txt` is an easy slip, and must not cost the position. */
function isFreeOrPicture(file: string): boolean {
  const start = Buffer.alloc(1024);
  try {
    const found = statSync(file);
    if (!found.isFile() || found.size === 0) return found.isFile();
    const descriptor = openSync(file, "r");
    readSync(descriptor, start);
    closeSync(descriptor);
    return start.includes("<svg");
  } catch {
    // It is not there. If it cannot be made either, writing will say why.
    return file !== "-" && file !== "";
  }
}
