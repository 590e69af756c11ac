import { KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import type { RoomSetup } from "../../wire/rooms.js";
import { seatedGame } from "../games/sitting.js";
import type { RoomGame, StoredGame } from "../store/store.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { newId } from "../support/secrets.js";
import { FORMATS } from "../tournament/pairing.js";
import { gamesByPair, type RoundGame } from "../tournament/tournament.js";
import type { Club } from "./club.js";
import type { LiveRoom } from "./live-room.js";
import { withdrawRace } from "./race.js";
import { playersIn } from "./room-state.js";

/** Counts new games against the client: see `Gate.admitRoomGames`. */
export type AdmitGames = (count: number) => void;

/** The round and all its games are one write, so there is never half of one. */
export async function startRound(club: Club, room: LiveRoom, admit: AdmitGames): Promise<void> {
  const { state } = room;
  const winners = winnersOfRound(room);
  if (room.view.phase === "over") throw new KletkaError("room-over");
  if (state.rounds.length >= SERVER_LIMITS.roundsInRoom) throw new KletkaError("room-too-long");
  const entrants = playersIn(state);
  if (entrants.length < 2) throw new KletkaError("too-few-players");

  const planned = FORMATS[state.setup.format]
    .pairs(state, entrants)
    .flatMap((pair) => [pair, pair.toReversed()].slice(0, gamesByPair(state.setup)).map(planGame));
  club.lobby.checkSpaceFor(planned.length);
  admit(planned.length);
  const games = planned.map(({ id, players }) => ({ id, players }));
  await room.record(
    { type: "round", winners, entrants, games },
    planned.map((game) => roomGame(club, room, game, game.held)),
  );
  for (const { id } of games) room.changedBoards.add(id);
  await withdrawRace(room);
}

/** Gives a game a result by the host's word, in any round, finished or not. `winner` is a seat, a name, or null for nobody. */
export async function settleGame(club: Club, room: LiveRoom, id: string, winner: Seat | string | null): Promise<void> {
  const games = (): RoundGame[] => room.state.rounds.flatMap((round) => round.games);
  const game = gameAmong(games(), id);
  const names = game.players.map((player) => room.nameOf(player));
  const seat = (typeof winner === "string" ? names.indexOf(winner) : winner) as Seat | null | -1;
  if (seat === -1) throw new KletkaError("no-such-player", {}, { field: "winner" });
  if (game.winner === undefined) {
    await club.lobby.visit(id, async (live) => {
      if (!live.sitting.result) await live.record(0, { type: "end", reason: "settled", winner: seat });
    });
  }
  if (gameAmong(games(), id).winner !== seat) await room.record({ type: "correct", game: id, winner: seat });
}

/** Puts a new game between the same players in the place of one of this round's, finished or not. */
export async function restartGame(club: Club, room: LiveRoom, id: string, admit: AdmitGames): Promise<void> {
  if (room.state.replaced.includes(id)) return;
  if (room.state.ended) throw new KletkaError("room-over");
  const next = { id: newId(), players: gameAmong(room.games, id).players };
  club.lobby.checkSpaceFor(1);
  admit(1);
  await room.record({ type: "restart", game: id, next: next.id }, [roomGame(club, room, next, true)]);
}

/** Ends the tournament where it stands. Unfinished games count for nobody. */
export async function endTournament(room: LiveRoom): Promise<void> {
  if (!room.state.ended) await room.record({ type: "finish" });
  if (room.race?.stopped) await withdrawRace(room);
}

/** The same players start from no points. A tournament that has had no round is replaced, so the request can be repeated. */
export async function startTournament(room: LiveRoom, setup: RoomSetup): Promise<void> {
  await room.record({ type: "tournament", setup, winners: winnersOfRound(room) });
  if (room.race?.stopped) await withdrawRace(room);
}

function winnersOfRound({ games }: LiveRoom): (Seat | null)[] {
  const count = games.filter(({ winner }) => winner === undefined).length;
  if (count > 0) throw new KletkaError("round-unfinished", { count });
  return games.map(({ winner }) => winner ?? null);
}

function gameAmong(games: readonly RoundGame[], id: string): RoundGame {
  const game = games.find((one) => one.id === id);
  if (!game) throw new KletkaError("no-such-game");
  return game;
}

function planGame(players: readonly number[], leg: number): RoomGame & { held: boolean } {
  return { id: newId(), players, held: leg > 0 };
}

function roomGame({ house }: Club, room: LiveRoom, { id, players }: RoomGame, held: boolean): StoredGame {
  const { head, setup } = room.state;
  const terms = { room: { id: head.id, players }, clock: setup.clock ?? undefined, held };
  const sitters = players.map(() => ({ tokenHash: "", name: "" }));
  return seatedGame({ id, game: setup.game, rules: setup.rules, inviteHash: null, terms }, sitters, house.uptime.now());
}
