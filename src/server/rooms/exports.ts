import { setImmediate as nextTurn } from "node:timers/promises";
import { formatCsv } from "../../core/csv.js";
import { hasCode, KletkaError } from "../../core/errors.js";
import { type ExportedGame, STANDINGS_COLUMNS, type StandingsRow, type TournamentRecord } from "../../wire/rooms.js";
import type { Lobby } from "../games/lobby.js";
import type { Tournament } from "../tournament/tournament.js";
import type { LiveRoom } from "./live-room.js";
import type { RoomState } from "./room-state.js";
import { finalScores, gameRow, standingsRows } from "./room-view.js";

interface Chosen {
  readonly state: RoomState;
  readonly tournament: Tournament;
  readonly standings: readonly StandingsRow[];
}

/** The tournament with this number, counting from 1, or else the present one. */
export function chooseTournament({ state, view }: LiveRoom, number: string | undefined): Chosen {
  const index = number === undefined ? state.earlier.length : Number(number) - 1;
  if (index === state.earlier.length) return { state, tournament: state, standings: view.standings };
  const tournament = state.earlier[index];
  if (!tournament) throw new KletkaError("no-such-tournament");
  return { state, tournament, standings: standingsRows(state, finalScores(tournament), () => false) };
}

export function standingsCsv(standings: readonly StandingsRow[], separator: "," | ";"): string {
  return formatCsv(
    [STANDINGS_COLUMNS, ...standings.map((row) => STANDINGS_COLUMNS.map((column) => row[column]))],
    separator,
  );
}

/** Every round's games, one at a time, so that other games go on meanwhile. */
export async function exportTournament(
  lobby: Lobby,
  { state, tournament, standings }: Chosen,
): Promise<TournamentRecord> {
  const exported: ExportedGame[] = [];
  for (const [index, { games }] of tournament.rounds.entries()) {
    for (const game of games) {
      const record = game.winner === undefined ? null : await recordOf(lobby, game.id);
      exported.push({ round: index + 1, ...gameRow(state, game), record });
      await nextTurn();
    }
  }
  return { ...tournament.setup, standings, games: exported };
}

async function recordOf(lobby: Lobby, id: string): Promise<object | null> {
  try {
    return await lobby.visit(id, (live) => live.gameRecord);
  } catch (error) {
    if (hasCode(error, "damaged-game")) return null;
    throw error;
  }
}
