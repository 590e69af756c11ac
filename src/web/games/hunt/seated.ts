import type { RecordDetails } from "../../../core/record.js";
import { type Game, undo } from "../../../hunt/game.js";
import { type Level, parseLevel } from "../../../hunt/opponent/levels.js";
import { fromRecord } from "../../../hunt/record.js";
import { SIDES, type Side } from "../../../hunt/rules.js";

/** A stored game, with who plays it. */
export interface SeatedHunt {
  readonly game: Game;
  readonly details: RecordDetails;
  /** Null where a person plays. */
  readonly levels: Readonly<Record<Side, Level | null>>;
}

export function openHunt(record: unknown): SeatedHunt {
  const { game, details } = fromRecord(record);
  const [white = null, black = null] = SIDES.map((_, seat) => {
    const level = details.players?.[seat]?.level;
    return level === undefined ? null : parseLevel(level);
  });
  return { game, details, levels: { white, black } };
}

/** The side of the one person at the table, if there is just one. */
export function ownSide({ levels }: SeatedHunt): Side | null {
  const people = SIDES.filter((side) => levels[side] === null);
  return people.length === 1 ? people[0]! : null;
}

/** The game before a person's latest move, or before a resignation. Null if there is nothing to take back. */
export function takenBack({ game, levels }: SeatedHunt): Game | null {
  if (game.outcome?.reason === "resigned") return undo(game, 0);
  const ply = game.positions.slice(0, -1).findLastIndex(({ toMove }) => levels[toMove] === null);
  return ply < 0 ? null : undo(game, game.moves.length - ply);
}
