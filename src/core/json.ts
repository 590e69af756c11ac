import { createScanner, findNodeAtLocation, type ParseError, parse, parseTree, visit } from "jsonc-parser";
import { checkText } from "./arguments.js";
import { excerpt, KletkaError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { insideFence } from "./markdown.js";
import { type Remark, RemarkLog } from "./remarks.js";
import { checkSize, type Line, linesOf, placeOf, tidyText } from "./text.js";

/** An optional title line, then the opening brace. */
const JSON_START = /^\s*(?:[^\s{["][^\n{]*\n\s*)?(?=\{)/;

export function looksLikeJson(text: string): boolean {
  return JSON_START.test(unfenced(text));
}

/** The lines that `parseJson` passes over: a title, or the words round a Markdown fence. */
export function linesAroundJson(text: string): Line[] {
  const kept = jsonAlone(text).split("\n");
  return linesOf(text).filter((line) => !kept[line.number - 1]?.trim() && !/^\s*(?:```|~~~|$)/.test(line.text));
}

export function remarksOnJson(text: string): Remark[] {
  const log = new RemarkLog();
  for (const line of linesAroundJson(text)) log.skip(line);
  return log.list();
}

function unfenced(text: string): string {
  const tidy = tidyText(text);
  return insideFence(tidy) ?? tidy;
}

/** Blanks out what stands round the JSON, so that lines and columns keep their numbers. */
function jsonAlone(text: string): string {
  return unfenced(text).replace(JSON_START, (title) => title.replace(/[^\n]/g, " "));
}

/** Reads JSON as people save it: a title line, a Markdown fence, comments, trailing commas and odd spaces are allowed. */
export function parseJson(text: string): unknown {
  checkText("text", text);
  checkSize(text.length);
  try {
    // Valid JSON is left untidied, so that names inside it come back exactly as they were stored.
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    return parseLeniently(jsonAlone(text));
  }
}

/** The same for a file that a person wrote, where a key given twice is a slip. */
export function parseTypedJson(text: string): unknown {
  const value = parseJson(text);
  refuseRepeatedKeys(jsonAlone(text));
  return value;
}

/** A field of a JSON object as it was written, since a long number loses digits when it is parsed. */
export function writtenField(text: string, name: string): string | undefined {
  const json = jsonAlone(text);
  const tree = parseTree(json);
  const node = tree && findNodeAtLocation(tree, [name]);
  return node && json.slice(node.offset, node.offset + node.length);
}

function parseLeniently(text: string): unknown {
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > LIMITS.jsonDepth) {
      throw new KletkaError("json-too-deep", { limit: LIMITS.jsonDepth }, placeOf(text, offset));
    }
  };
  const leave = (): void => void depth--;
  const refuse = (_: ParseError["error"], offset: number, length: number): never => {
    const place = placeOf(text, offset);
    if (length === 0) throw new KletkaError("json-cut-short", {}, place);
    throw new KletkaError("bad-json", { text: excerpt(text.slice(offset, offset + length)) }, place);
  };
  const options = { allowTrailingComma: true };
  visit(
    text,
    { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave, onError: refuse },
    options,
  );
  return parse(text, [], options);
}

/** A JSON parser keeps the last of two equal keys, which would hide a field or a point defined twice. */
function refuseRepeatedKeys(text: string): void {
  const scanner = createScanner(text, true);
  const open: { keys: Set<string>; last: string }[] = [];
  let word = "";
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const symbol = text[scanner.getTokenOffset()];
    const object = open.at(-1);
    if (symbol === '"') word = scanner.getTokenValue();
    else if (symbol === "}") open.pop();
    else if (symbol === "{") {
      if (open.push({ keys: new Set(), last: "" }) > LIMITS.jsonDepth) return;
    } else if (symbol === ":" && object) {
      object.last = excerpt(word);
      if (object.keys.has(word)) {
        const field = open.map(({ last }) => last).join(".");
        throw new KletkaError("duplicate-name", { name: object.last }, { field });
      }
      object.keys.add(word);
    }
  }
}
