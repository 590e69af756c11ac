// What positions and fleets share: from a text to the lines that hold its data.
import { KletkaError } from "../../core/errors.js";
import { linesAroundJson, looksLikeJson, parseJson } from "../../core/json.js";
import { withoutFences } from "../../core/markdown.js";
import type { RemarkLog } from "../../core/remarks.js";
import { linesOf, tidyText } from "../../core/text.js";
import type { BoardSize } from "../cells.js";
import { type ChatLine, readChat } from "./chat.js";
import { unpackLists } from "./code-lists.js";
import { type Legend, legendInLine, type Meaning, parseLegend } from "./grid/legend.js";
import { withoutNotesColumn } from "./grid/notes-column.js";
import type { GridKind } from "./grid/rows.js";

/** What a user can tell a reader about a text. */
export interface ReadingOptions {
  /** The alphabet of the columns, if it is not one of the usual two. */
  readonly letters?: string;
  /** A legend, such as `🟦=unknown ⚪=miss 💥=hit`, or `~=water O=ship` for a fleet. */
  readonly marks?: string;
  /** The user sees boards with lettered rows, and so is told that a grid with no labels is not read that way. */
  readonly letteredRows?: boolean;
}

/** The keys under which JSON holds a board or a list. */
const DATA_KEYS = ["grid", "board", "field", "position", "shots", "ships", "fleet"];

/** Whether a text is a JSON object, and not lists in braces as C and Java write them. */
export function isJsonObject(text: string): boolean {
  return looksLikeJson(text) && !/^\{\s{0,200}[{\d'-]/.test(text.slice(text.indexOf("{")));
}

/** The lines without fences, a column of notes, a messenger's additions and code's brackets, and the legend with any key found in them. */
export function readSource(
  board: BoardSize,
  text: string,
  kind: GridKind,
  { marks = "", letters = "" }: ReadingOptions,
  log: RemarkLog,
): { lines: ChatLine[]; legend: Legend } {
  const given = parseLegend(marks, kind);
  const plain = isJsonObject(text) ? dataOfJson(text, kind, log) : withoutFences(tidyText(text));
  const all = unpackLists(readChat(withoutNotesColumn(board, linesOf(plain), letters, log)), log);
  const keyed = new Map<string, Meaning>();
  const lines = all.filter((line) => {
    const key = legendInLine(line.text);
    for (const [mark, meaning] of key ?? []) keyed.set(mark, meaning);
    if (key) log.add("key-read", {}, { line: line.number });
    return !key && (line.text.trim() !== "" || line.text.includes("\t"));
  });
  if (all.some(({ isChat }) => isChat)) log.add("chat", {});
  return { lines, legend: new Map([...keyed, ...given]) };
}

function dataOfJson(text: string, kind: GridKind, log: RemarkLog): string {
  const object = parseJson(text) as Record<string, unknown>;
  const isOurs = "events" in object || ("width" in object && "fleet" in object);
  const key = DATA_KEYS.find((name) => Array.isArray(object[name]) || typeof object[name] === "string");
  const byName = kind === "fleet" && Object.values(object).length > 0 && Object.values(object).every(Array.isArray);
  if (isOurs || (!key && !byName)) throw new KletkaError(kind === "fleet" ? "json-as-fleet" : "json-as-position");
  for (const line of linesAroundJson(text)) log.skip(line);
  for (const [other, value] of key ? Object.entries(object) : [])
    if (other !== key) log.skip({ text: `${other}: ${JSON.stringify(value)}`, number: 1 });
  const data = key ? object[key] : Object.values(object);
  if (typeof data === "string") return data;
  const rows = data as unknown[];
  const isFlat = (row: unknown): boolean =>
    typeof row === "string" || (Array.isArray(row) && row.every((item) => typeof item !== "object" || item === null));
  if (!rows.every(isFlat))
    throw new KletkaError(kind === "fleet" ? "json-as-fleet" : "json-as-position", {}, { field: key });
  return rows.map((row) => (typeof row === "string" ? row : JSON.stringify([row]))).join("\n");
}
