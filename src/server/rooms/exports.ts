import { setImmediate as nextTurn } from "node:timers/promises";
import { formatCsv } from "../../core/csv.js";
import { hasCode } from "../../core/errors.js";
import { type ExportedGame, STANDINGS_COLUMNS, type StandingsRow } from "../../wire/rooms.js";
import type { Lobby } from "../games/lobby.js";
import type { RoomState } from "./room-state.js";
import { gameRow } from "./room-view.js";

export function standingsCsv(standings: readonly StandingsRow[], separator: "," | ";"): string {
  return formatCsv(
    [STANDINGS_COLUMNS, ...standings.map((row) => STANDINGS_COLUMNS.map((column) => row[column]))],
    separator,
  );
}

/** Every round's games, one at a time, so that other games go on meanwhile. */
export async function exportGames(lobby: Lobby, state: RoomState): Promise<ExportedGame[]> {
  const exported: ExportedGame[] = [];
  for (const [index, { games }] of state.rounds.entries()) {
    for (const game of games) {
      const record = game.winner === undefined ? null : await recordOf(lobby, game.id);
      exported.push({ round: index + 1, ...gameRow(state, game), record });
      await nextTurn();
    }
  }
  return exported;
}

async function recordOf(lobby: Lobby, id: string): Promise<object | null> {
  try {
    return await lobby.visit(id, (live) => live.gameRecord);
  } catch (error) {
    if (hasCode(error, "damaged-game")) return null;
    throw error;
  }
}
