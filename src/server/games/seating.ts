import { at, KletkaError } from "../../core/errors.js";
import { otherSeat, SEATS, type Seat } from "../../core/seat.js";
import type { Invitation } from "../../wire/games.js";
import { hashOf, newSecret, spectatorToken, tokenFor } from "../support/secrets.js";
import type { LiveGame } from "./live-game.js";
import type { Lobby } from "./lobby.js";
import type { Joining, NewGame } from "./requests.js";
import { GAME_KINDS, type Sitting } from "./sitting.js";

export async function createGame(
  lobby: Lobby,
  { game, rules: given, name = "", seat = 0, pace }: NewGame,
): Promise<{ id: string; token: string; invite: string }> {
  const rules = at({ field: "rules" }, () => GAME_KINDS[game].admitRules(given));
  const [token, invite] = [newSecret(), newSecret()];
  const sitters = SEATS.map((place) => (place === seat ? { tokenHash: hashOf(token), name } : null));
  return { id: await lobby.open({ game, rules, inviteHash: hashOf(invite), terms: { pace } }, sitters), token, invite };
}

/** Looking at an invite does not use it up. */
export function readInvite({ sitting, claimAfter }: LiveGame, invite: string): Invitation {
  checkInvite(sitting, invite);
  const seat = freeSeat(sitting);
  const { game, rules } = sitting.head;
  return { game, rules, seat, from: sitting.sitters[otherSeat(seat)]!.name, claimAfter };
}

export async function joinGame(live: LiveGame, { invite, name = "", secret }: Joining): Promise<{ token: string }> {
  checkInvite(live.sitting, invite);
  const token = secret === undefined ? newSecret() : tokenFor(invite, secret);
  const isRepeat = live.viewerOf(hashOf(token)) !== undefined;
  if (!isRepeat) await live.record(freeSeat(live.sitting), { type: "sit", tokenHash: hashOf(token), name });
  return { token };
}

/** Once both have asked, they get a new game with the seats swapped. They keep their tokens, so none can be lost. */
export async function askRematch(lobby: Lobby, live: LiveGame, seat: Seat): Promise<void> {
  const { head, sitters, result } = live.sitting;
  const opponent = sitters[otherSeat(seat)];
  if (head.terms.room) throw new KletkaError("room-game");
  if (!opponent) throw new KletkaError("no-opponent");
  if (!result) throw new KletkaError("game-not-over");
  if (sitters[seat]!.wantsRematch) return;
  const next = opponent.wantsRematch ? await lobby.open({ ...head, inviteHash: null }, sitters.toReversed()) : null;
  await live.record(seat, { type: "rematch", next });
}

/** Withdraws this seat's offer of a rematch, or declines the other's. Once both have agreed, it is too late. */
export async function refuseRematch(live: LiveGame, seat: Seat): Promise<void> {
  const { sitters, next } = live.sitting;
  if (!next && sitters.some((sitter) => sitter?.wantsRematch)) await live.record(seat, { type: "no-rematch" });
}

/** Each seat has one token for spectators, derived from its own, so that asking again gives the same link. */
export async function inviteSpectators(live: LiveGame, seat: Seat, seatToken: string): Promise<{ token: string }> {
  if (live.sitting.head.terms.room) throw new KletkaError("room-game");
  const token = spectatorToken(seatToken, live.sitting.head.id);
  const tokenHash = hashOf(token);
  if (live.viewerOf(tokenHash) === undefined) await live.record(seat, { type: "spectators", tokenHash });
  return { token };
}

function checkInvite({ head }: Sitting, invite: string): void {
  if (hashOf(invite) !== head.inviteHash) throw new KletkaError("wrong-invite");
}

function freeSeat({ sitters, result }: Sitting): Seat {
  const seat = SEATS.find((place) => !sitters[place]);
  if (seat === undefined) throw new KletkaError("invite-used");
  if (result) throw new KletkaError("game-cancelled");
  return seat;
}
