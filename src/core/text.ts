import { checkText } from "./arguments.js";
import { KletkaError, type Place } from "./errors.js";
import { LIMITS } from "./limits.js";

export interface Line {
  readonly text: string;
  /** Counts from 1, blank lines included. */
  readonly number: number;
}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new KletkaError("input-too-large", { megabytes: LIMITS.fileBytes / 2 ** 20 });
}

/** Reads UTF-8 with or without a BOM, UTF-16 with a BOM, and otherwise Windows-1251. */
export function decodeText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  if (bytes.includes(0)) throw new KletkaError("not-text");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1251").decode(bytes);
  }
}

/** Unifies line ends and exotic spaces, drops invisible marks, and joins a letter to its accent, as in ё. Tabs stay, since they separate cells. */
export function tidyText(text: string): string {
  checkText("text", text);
  checkSize(text.length);
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/[^\P{Zs} ]/gu, " ")
    .replace(/\p{L}\p{M}(?!\p{M})/gu, (accented) => accented.normalize("NFC"));
}

/** The tidied lines that hold more than spaces. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  const tidy = tidyText(text);
  for (let start = 0, number = 1; start < tidy.length; number++) {
    const lineEnd = tidy.indexOf("\n", start);
    const line = tidy.slice(start, lineEnd < 0 ? undefined : lineEnd);
    if (/[^ ]/.test(line) && lines.push({ text: line, number }) > LIMITS.textLines) {
      throw new KletkaError("too-many-lines", { limit: LIMITS.textLines }, { line: number });
    }
    start += line.length + 1;
  }
  return lines;
}

export function placeOf(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}
