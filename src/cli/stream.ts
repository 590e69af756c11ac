import * as z from "zod/mini";
import { KletkaError } from "../core/errors.js";
import { parseTypedJson, writtenField } from "../core/json.js";
import { checkSize } from "../core/text.js";
import type { Context } from "./command.js";
import { readLines } from "./input-lines.js";

/** A preset's name, or a whole file, which becomes its text. */
export const NAME_OR_FILE = z.pipe(
  z.union([z.string(), z.looseObject({})]),
  z.transform((given) => (typeof given === "string" ? given : JSON.stringify(given))),
);

/**
 * `--stream`: answers each line of JSON with one line, a result or an error. A request's `id` comes back with it.
 * `quickly` may give a line's answer as JSON before it is parsed, with nothing of the user's text in its result. It is for answers
 * that take microseconds, so the input is then read by blocking.
 */
export async function answerLines(
  { args, options, out }: Context,
  answer: (request: object) => object,
  quickly?: (line: string) => string | undefined,
): Promise<void> {
  if (args.length > 0) throw new KletkaError("stream-with-arguments");
  if (options.svg) throw new KletkaError("options-clash", { first: "--stream", second: "--svg" });
  await readLines((line) => {
    let echo: string | undefined;
    try {
      const known = quickly?.(line);
      if (known) return out.writtenData(known);
      checkSize(line.length);
      if (line.trim() === "") return;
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
  }, quickly !== undefined);
}
