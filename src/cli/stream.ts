import * as z from "zod/mini";
import { KletkaError } from "../core/errors.js";
import { parseTypedJson, writtenField } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import { checkSize } from "../core/text.js";
import type { Context } from "./command.js";

/** A preset's name, or a whole file, which becomes its text. */
export const NAME_OR_FILE = z.pipe(
  z.union([z.string(), z.looseObject({})]),
  z.transform((given) => (typeof given === "string" ? given : JSON.stringify(given))),
);

/** Standard input, line by line. Unlike readline, it keeps no more of an endless line than shows it to be too long. */
export async function* inputLines(): AsyncGenerator<string> {
  let unfinished: string | null = "";
  for await (const chunk of process.stdin.setEncoding("utf8") as AsyncIterable<string>) {
    const pieces = chunk.split("\n");
    for (const [index, piece] of pieces.entries()) {
      const isEnded = index < pieces.length - 1;
      if (unfinished !== null) unfinished += piece;
      if (unfinished !== null && (isEnded || unfinished.length > LIMITS.fileBytes)) {
        yield unfinished;
        unfinished = null;
      }
      if (isEnded) unfinished = "";
    }
  }
  if (unfinished) yield unfinished;
}

/**
 * `--stream`: answers each line of JSON with one line, a result or an error. A request's `id` comes back with it.
 * `quickly` may answer a line before it is parsed, with nothing of the user's text in its result.
 */
export async function answerLines(
  { args, options, out }: Context,
  answer: (request: object) => object,
  quickly?: (line: string) => object | undefined,
): Promise<void> {
  if (args.length > 0) throw new KletkaError("stream-with-arguments");
  if (options.svg) throw new KletkaError("options-clash", { first: "--stream", second: "--svg" });
  for await (const line of inputLines()) {
    let echo: string | undefined;
    try {
      const known = quickly?.(line);
      if (known) {
        out.plainData(known);
        continue;
      }
      checkSize(line.length);
      if (line.trim() === "") continue;
      const value = parseTypedJson(line);
      if (typeof value !== "object" || !value || Array.isArray(value))
        throw new KletkaError("wrong-type", { expected: "object" });
      const { id, ...request } = value as { id?: unknown };
      if (typeof id === "object" && id !== null) throw new KletkaError("bad-value", {}, { field: "id" });
      echo = typeof id === "number" ? writtenField(line, "id") : JSON.stringify(id);
      out.data(answer(request), echo);
    } catch (error) {
      if (!(error instanceof KletkaError)) throw error;
      out.data({ error: { code: error.code, message: out.describe(error), ...error.place } }, echo);
    }
  }
}
