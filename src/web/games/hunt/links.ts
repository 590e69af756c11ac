import { at } from "../../../core/errors.js";
import { readGameParam, writeGameParam } from "../../../hunt/game-param.js";
import { formatPosition, parsePosition } from "../../../hunt/notation/position.js";
import { type Position, samePosition, startPosition } from "../../../hunt/position.js";
import { DEFAULT_PRESET } from "../../../hunt/presets.js";
import type { Rules } from "../../../hunt/rules.js";

/** A board and a position on it, as the play screen and the explorer both take them from an address. */
export interface Setting {
  readonly rules: Rules;
  readonly start: Position;
}

/** `game` is a preset's name or a whole game file. What is usual is left out. */
export function settingQuery({ rules, start }: Setting): Record<"game" | "from", string | undefined> {
  const game = writeGameParam(rules);
  return {
    game: game === DEFAULT_PRESET ? undefined : game,
    from: samePosition(start, startPosition(rules)) ? undefined : formatPosition(start),
  };
}

export function readSetting(query: URLSearchParams): Setting {
  const [game, from] = [query.get("game") ?? DEFAULT_PRESET, query.get("from")];
  const rules = readGameParam(game);
  return {
    rules,
    start: from === null ? startPosition(rules) : at({ field: "from" }, () => parsePosition(rules, from)),
  };
}

/** A position for an address that could hold any game's, so the board is always named. */
export function positionQuery(rules: Rules, start: Position): Record<"game" | "from", string | undefined> {
  const { game = DEFAULT_PRESET, from } = settingQuery({ rules, start });
  return { game, from };
}
