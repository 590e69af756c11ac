import { at } from "../../../../../core/errors.js";
import { parsePosition } from "../../../../../sea/notation/position.js";
import { readRulesParam } from "../../../../../sea/notation/rules-param.js";
import { LEVELS, type Level } from "../../../../../sea/players/player.js";
import type { Position } from "../../../../../sea/position.js";
import { href } from "../../../../kit/router.js";
import { positionQuery } from "../../links.js";

/** All that the suggested shot depends on, beside the position. */
export interface Advising {
  readonly seed?: number;
  readonly level?: Level;
  /** The size of the next salvo, where it varies. */
  readonly shots?: number;
}

/** An address that holds a whole position. */
export function positionHref(position: Position, advising: Advising = {}): string {
  return href("adviser", { ...positionQuery(position), ...advising });
}

/** Null if the address holds no position. */
export function linkedPosition(query: URLSearchParams): Position | null {
  if (!query.has("rules") && !query.has("position")) return null;
  const rules = readRulesParam(query.get("rules") ?? "classic");
  return at({ field: "position" }, () => parsePosition(rules, query.get("position") ?? ""));
}

/** These only steer the advice, so one that is damaged is left out. */
export function linkedAdvising(query: URLSearchParams): Advising {
  const whole = (name: string): number | undefined =>
    /^\d{1,16}$/.test(query.get(name) ?? "") && Number.isSafeInteger(Number(query.get(name)))
      ? Number(query.get(name))
      : undefined;
  return { seed: whole("seed"), level: LEVELS.find((level) => level === query.get("level")), shots: whole("shots") };
}
