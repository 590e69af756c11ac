import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import stubborn from "stubborn-fs";
import { at, KletkaError } from "../core/errors.js";
import { checkSize, decodeBytes } from "../core/text.js";

const STANDARD_INPUT = 0;
const RETRY_MS = 2000;
const CHUNK_BYTES = 64 * 1024;

/** Reads a user's file (`-` is standard input) and parses it. Any error names the file. */
export function readUserFile<T>(file: string, parse: (text: string, guessedEncoding?: string) => T): T {
  return at({ file }, () => {
    const { text, guessed } = decodeBytes(readBytes(file));
    return parse(text, guessed);
  });
}

/**
 * Writes beside the target and renames, so that a crash leaves the old file or the new, never half of one.
 * A symbolic link stays a link, and a file keeps its permissions.
 */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  try {
    const old = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, and a folder gives its own error.
    if (old && !old.isFile()) writeFileSync(file, content);
    else replaceFile(linkTarget(file), content, old?.mode);
  } catch (error) {
    throw new KletkaError("cannot-write", { reason: systemCode(error) }, { file });
  }
}

function replaceFile(file: string, content: string | Uint8Array, mode: number | undefined): void {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  if (mode !== undefined) accessSync(file, constants.W_OK);
  try {
    writeFileSync(draft, content, { mode, flush: true });
    if (mode !== undefined) chmodSync(draft, mode);
    moveFile(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Renames, and tries again for a while: Windows refuses while an editor or a virus scanner has either file open. */
export function moveFile(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: RETRY_MS })(from, to);
}

/** Follows symbolic links to their end, even where no file is there yet. */
function linkTarget(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  return linkTarget(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}

/** Where this user's games are kept: `KLETKA_DATA`, or the system's usual place. */
export function dataFolder(): string {
  const { KLETKA_DATA, LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (KLETKA_DATA) return KLETKA_DATA;
  if (process.platform === "win32") return join(LOCALAPPDATA || join(homedir(), "AppData", "Local"), "kletka");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "kletka");
  return join(XDG_DATA_HOME || join(homedir(), ".local", "share"), "kletka");
}

/** The code of a failed system call, such as `ENOENT`. Any other error is thrown on. */
export function systemCode(error: unknown): string {
  if (error instanceof Error && "syscall" in error && "code" in error) return String(error.code);
  throw error;
}

function readBytes(file: string): Uint8Array {
  try {
    if (file === "-") return readToEnd(STANDARD_INPUT);
    const descriptor = openSync(file, "r");
    try {
      return readToEnd(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new KletkaError("cannot-read", { reason: systemCode(error) });
  }
}

/** Reads in chunks, so that an endless pipe is refused as soon as it passes the limit. */
function readToEnd(descriptor: number): Uint8Array {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  const chunks: Buffer[] = [];
  let size = 0;
  for (let length = readChunk(descriptor, buffer); length > 0; length = readChunk(descriptor, buffer)) {
    size += length;
    checkSize(size);
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  }
  return Buffer.concat(chunks);
}

function readChunk(descriptor: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      // Windows ends a pipe with EOF; a non-blocking pipe or terminal says EAGAIN until there is more.
      if (systemCode(error) === "EOF") return 0;
      if (systemCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}
