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

/** A file's text, with the encoding that had to be guessed if it is not Unicode. */
export interface DecodedText {
  readonly text: string;
  readonly guessed?: "Windows-1251" | "CP866";
}

/** Reads UTF-8 with or without a BOM, UTF-16 with a BOM, and otherwise Windows-1251 or CP866. */
export function decodeBytes(bytes: Uint8Array): DecodedText {
  checkSize(bytes.length);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { text: new TextDecoder("utf-16le").decode(bytes) };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { text: new TextDecoder("utf-16be").decode(bytes) };
  if (bytes.includes(0)) throw new KletkaError("not-text");
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    const [windows, dos] = [new TextDecoder("windows-1251").decode(bytes), new TextDecoder("ibm866").decode(bytes)];
    // Both take any byte. The wrong one leaves more signs that a Russian text would not hold.
    const strays = (text: string, signs: RegExp): number => text.length - text.replace(signs, "").length;
    const isDos = strays(dos, /[^\p{ASCII}а-яё─│№]/giu) < strays(windows, /[^\p{ASCII}а-яё\u00a0«»„“”’–—…•·№]/giu);
    return isDos ? { text: dos, guessed: "CP866" } : { text: windows, guessed: "Windows-1251" };
  }
}

export function decodeText(bytes: Uint8Array): string {
  return decodeBytes(bytes).text;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Replaces control characters, such as a terminal's escape codes, and those that reverse the text's direction. */
export function harmless(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** Unifies line ends and exotic spaces, drops invisible marks, and joins a letter to its accent, as in ё. Tabs stay, since they separate cells. */
export function tidyText(text: string): string {
  checkText("text", text);
  checkSize(text.length);
  if (!/[^ -~\n]/.test(text)) return text;
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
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
