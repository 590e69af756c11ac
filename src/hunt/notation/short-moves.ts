import type { Rules } from "../rules.js";
import type { LineToken } from "./line-tokens.js";
import { splitShortMove } from "./move.js";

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
