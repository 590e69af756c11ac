import { readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { LIMITS } from "../core/limits.js";
import { systemCode } from "../node/files.js";

/**
 * Standard input, line by line. Unlike readline, it keeps no more of an endless line than shows it to be too long.
 * With `mayBlock`, nothing else runs while a line is awaited, which saves a third of the cost of a short one.
 */
export async function readLines(take: (line: string) => void, mayBlock = false): Promise<void> {
  const decoder = new StringDecoder();
  let unfinished: string | null = "";
  const read = (bytes: Buffer): void => {
    const pieces = decoder.write(bytes).split("\n");
    for (const [index, piece] of pieces.entries()) {
      const isEnded = index < pieces.length - 1;
      if (unfinished !== null) unfinished += piece;
      if (unfinished !== null && (isEnded || unfinished.length > LIMITS.fileBytes)) {
        take(unfinished);
        unfinished = null;
      }
      if (isEnded) unfinished = "";
    }
  };
  const hasEnded = mayBlock && (await readBlocking(read));
  if (!hasEnded) for await (const bytes of process.stdin) read(bytes);
  if (unfinished) take(unfinished);
}

/** False if the input cannot be read so to its end: whoever made it may have made it non-blocking. */
async function readBlocking(read: (bytes: Buffer) => void): Promise<boolean> {
  const buffer = Buffer.alloc(2 ** 16);
  for (;;) {
    // A reply that did not fit the pipe would never be finished.
    if (process.stdout.writableLength > 0) await new Promise((flushed) => process.stdout.write("", flushed));
    let size: number;
    try {
      size = readSync(0, buffer);
    } catch (error) {
      // Windows ends a pipe with an error.
      return systemCode(error) === "EOF";
    }
    if (size === 0) return true;
    read(buffer.subarray(0, size));
  }
}
