import { KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import { GAME_KINDS, seatedGame } from "../games/sitting.js";
import type { RoomGame, StoredGame } from "../store/store.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { newId } from "../support/secrets.js";
import type { Club } from "./club.js";
import type { LiveRoom } from "./live-room.js";
import { pairRound } from "./pairing.js";
import { playersIn } from "./room-state.js";

/** Counts new games against the client: see `Gate.admitRoomGames`. */
export type AdmitGames = (count: number) => void;

/** The round and all its games are one write, so there is never half of one. */
export async function startRound(club: Club, room: LiveRoom, admit: AdmitGames): Promise<void> {
  const { head, rounds } = room.state;
  const count = room.games.filter(({ winner }) => winner === undefined).length;
  if (count > 0) throw new KletkaError("round-unfinished", { count });
  if (room.view.phase === "over") throw new KletkaError("room-over");
  if (rounds.length >= SERVER_LIMITS.roundsInRoom) throw new KletkaError("room-too-long");
  const entrants = playersIn(room.state);
  if (entrants.length < 2) throw new KletkaError("too-few-players");

  const { pairs, byes } = pairRound(head.setup, entrants, rounds);
  const legs = GAME_KINDS[head.setup.game].isLopsided ? [false, true] : [false];
  const planned = pairs.flatMap((pair) =>
    legs.map((isReturn) => ({ id: newId(), players: isReturn ? pair.toReversed() : pair, held: isReturn })),
  );
  club.lobby.checkSpaceFor(planned.length);
  admit(planned.length);
  const winners = room.games.map(({ winner }) => winner ?? null);
  const games = planned.map(({ id, players }) => ({ id, players }));
  await room.record(
    { type: "round", winners, entrants, games, byes },
    planned.map((game) => roomGame(club, room, game, game.held)),
  );
  for (const { id } of games) room.changedBoards.add(id);
}

/** Ends a game of this round by the host's word. `winner` is a seat, a name, or null for nobody. */
export async function settleGame(club: Club, room: LiveRoom, id: string, winner: Seat | string | null): Promise<void> {
  const names = gameOfRound(room, id).players.map((player) => room.nameOf(player));
  const seat = typeof winner === "string" ? names.indexOf(winner) : winner;
  if (seat === -1) throw new KletkaError("no-such-player", {}, { field: "winner" });
  await club.lobby.visit(id, async (live) => {
    const { result } = live.sitting;
    const isRepeat = result?.reason === "settled" && result.winner === seat;
    if (!isRepeat) await live.record(0, { type: "end", reason: "settled", winner: seat as Seat | null });
  });
}

/** Puts a new game between the same players in the place of one of this round's, finished or not. */
export async function restartGame(club: Club, room: LiveRoom, id: string, admit: AdmitGames): Promise<void> {
  if (room.state.replaced.includes(id)) return;
  if (room.state.finished) throw new KletkaError("room-over");
  const next = { id: newId(), players: gameOfRound(room, id).players };
  club.lobby.checkSpaceFor(1);
  admit(1);
  await room.record({ type: "restart", game: id, next: next.id }, [roomGame(club, room, next, true)]);
}

/** Ends the tournament where it stands. Unfinished games count for nobody. */
export async function finishRoom(room: LiveRoom): Promise<void> {
  if (!room.state.finished) await room.record({ type: "finish" });
}

function gameOfRound(room: LiveRoom, id: string): RoomGame {
  const game = room.games.find((one) => one.id === id);
  if (!game) throw new KletkaError("no-such-game");
  return game;
}

function roomGame({ house }: Club, room: LiveRoom, { id, players }: RoomGame, held: boolean): StoredGame {
  const { id: roomId, setup } = room.state.head;
  const terms = { room: { id: roomId, players }, clock: setup.clock ?? undefined, held };
  const sitters = players.map(() => ({ tokenHash: "", name: "" }));
  return seatedGame({ id, game: setup.game, rules: setup.rules, inviteHash: null, terms }, sitters, house.clock.now());
}
