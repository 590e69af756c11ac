import type { RemarkLog } from "../../core/remarks.js";
import type { Line } from "../../core/text.js";
import { cutLine } from "./grid/pieces.js";

/** `field = `, `int[][] board = new int[][] ` or `np.array(`. */
const DECLARATION = /^(?:[\p{L}_][^=]{0,80}=)?\s{0,200}(?:new \w{1,20}(?:\[\]){1,2} ?|[\w.]{1,20}\((?=\[))?/u;
/** A list of lists or of strings, or a line that is one list. `[x][ ]` is neither, but a row of cells. */
const OPENING = /^(?:[[{(]\s{0,200}(?:$|[[{("']|#\s\p{L}|\/\/)|\[[^[\]]{3,2000}\][\s,]{0,20}$)/u;
const PART = /"[^"]{0,2000}"|'[^']{0,2000}'|[[\]{}()]|\/\/|[^"'[\]{}()#/]+|./gsu;

/** The innermost list being read. */
interface OpenList {
  readonly number: number;
  readonly column: number;
  readonly strings: Line[];
  text: string;
}

/** Turns lists from Python, JSON and their like into plain lines: one for each inner list, or for each string. */
export function unpackLists<L extends Line>(lines: readonly L[], log: RemarkLog): L[] {
  const unpacked: L[] = [];
  let depth = 0;
  let open: OpenList | null = null;
  for (const line of lines) {
    const { number } = line;
    const from = depth > 0 ? 0 : DECLARATION.exec(line.text)![0].length;
    if (depth === 0 && !OPENING.test(line.text.slice(from))) {
      unpacked.push(line);
      continue;
    }
    const skip = (text: string): void => void (/[\p{L}\d]/u.test(text) && log.skip({ text, number }));
    for (const { 0: part, index } of line.text.slice(from).matchAll(PART)) {
      const isComment = part === "//" || (part === "#" && (!open || open.strings.length > 0));
      if (isComment) {
        skip(line.text.slice(from + index));
        break;
      }
      if ("[{(".includes(part)) {
        skip(open?.text ?? "");
        open = { number, column: from + index + 1, strings: [], text: "" };
        depth++;
      } else if ("]})".includes(part)) {
        for (const row of open ? rowsOf(open, depth === 1) : []) unpacked.push({ ...line, ...row, original: row.text });
        open = null;
        depth = Math.max(depth - 1, 0);
      } else if (!open) skip(part);
      else {
        if (/^["']./.test(part)) open.strings.push({ text: part.slice(1, -1), number });
        open.text += part;
      }
    }
    if (open) open.text += " ";
  }
  if (open) unpacked.push({ ...lines.at(-1)!, text: open.text, original: open.text });
  return unpacked;
}

function rowsOf({ number, column, strings, text }: OpenList, isOutermost: boolean): Line[] {
  const holdsRows = strings.some((string) => cutLine({ ...string, text: ` ${string.text}, ` }).marks.length > 1);
  if (isOutermost && holdsRows) return strings;
  const cells = text.trimEnd().replace(/,$/, "").replace(/["']/g, " ");
  // Columns keep their numbers, unless the whole list is on one long line.
  return [{ number, text: " ".repeat(column <= 80 ? column : 0) + cells }];
}
