import { remarksOnJson } from "../core/json.js";
import { CODE_PREFIX, findPageLink } from "../core/links.js";
import { readUserFile } from "../node/files.js";
import type { Output } from "./output.js";

/** Reads a user's file, or one of the page's links given in its place. An encoding that had to be guessed is told. */
export function readInput<T>(out: Output, file: string, parse: (text: string) => T): T {
  if (isLink(file)) return parse(file);
  return readUserFile(file, (text, encoding) => {
    if (encoding) out.remark([{ code: "encoding", params: { encoding }, place: {} }], file);
    return parse(text);
  });
}

/** The same for a JSON file. Any words round the JSON are told too. */
export function readJsonInput<T>(out: Output, file: string, parse: (text: string) => T): T {
  return readInput(out, file, (text) => {
    const value = parse(text);
    out.remark(remarksOnJson(text), file);
    return value;
  });
}

export function isLink(argument: string): boolean {
  return (
    (/^(?:https?|file):\/\//.test(argument) || argument.startsWith(`${CODE_PREFIX}#`)) &&
    findPageLink(argument) !== null
  );
}
