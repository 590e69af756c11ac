import type { Rules } from "../rules.js";
import type { LineToken } from "./line-tokens.js";
import { isPoint } from "./point.js";

/** As in chess: where the piece goes, after as much of where it stood as is needed. */
const SHORT_MOVE = /^(\p{L}\d{0,2}|\d{1,2})?(\p{L}\d{1,2})[xх]?$/iu;

/** `dc5` is `["d", "c5"]`, and `c5` is `["", "c5"]`. Null unless the board names points by a letter and a number. */
export function splitShortMove(rules: Rules, word: string): readonly [hint: string, to: string] | null {
  const [, hint = "", to] = SHORT_MOVE.exec(word) ?? [];
  return to !== undefined && isPoint(rules, to) ? [hint, to] : null;
}

/** Turns words into moves where only a move could stand. In a sentence, `c5` is just a point. */
export function* withShortMoves(rules: Rules, text: string, tokens: Iterable<LineToken>): Generator<LineToken> {
  let previous: LineToken | undefined;
  for (const token of tokens) {
    const parts = token.type === "word" ? splitShortMove(rules, text.slice(token.start, token.end)) : null;
    const isDue = previous?.type === "number" || (previous?.type === "move" && previous.short === true);
    const standsAlone = previous?.type !== "word" && previous?.type !== "open";
    previous =
      parts && (isDue || (parts[0] !== "" && standsAlone))
        ? { ...token, type: "move", from: parts[0], to: parts[1], short: true }
        : token;
    yield previous;
  }
}
