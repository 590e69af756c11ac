import { at, KletkaError } from "../core/errors.js";
import type { Invitation } from "../core/online.js";
import { otherSeat, SEATS, type Seat } from "../core/seat.js";
import type { Lobby } from "./lobby.js";
import type { Joining, NewGame } from "./requests.js";
import type { Room } from "./room.js";
import { hashOf, newSecret, tokenFor } from "./secrets.js";
import { GAME_KINDS, type Table } from "./table.js";

export async function createGame(
  lobby: Lobby,
  { game, rules: given, name = "", seat = 0 }: NewGame,
): Promise<{ id: string; token: string; invite: string }> {
  const rules = at({ field: "rules" }, () => GAME_KINDS[game].admitRules(given));
  const [token, invite] = [newSecret(), newSecret()];
  const sitters = SEATS.map((place) => (place === seat ? { tokenHash: hashOf(token), name } : null));
  return { id: await lobby.open({ game, rules, inviteHash: hashOf(invite) }, sitters), token, invite };
}

/** Looking at an invite does not use it up. */
export function readInvite({ table }: Room, invite: string): Invitation {
  checkInvite(table, invite);
  const seat = freeSeat(table);
  return { game: table.head.game, rules: table.head.rules, seat, from: table.sitters[otherSeat(seat)]!.name };
}

export async function joinGame(room: Room, { invite, name = "", secret }: Joining): Promise<{ token: string }> {
  checkInvite(room.table, invite);
  const token = secret === undefined ? newSecret() : tokenFor(invite, secret);
  const isRepeat = room.seatOf(token) !== undefined;
  if (!isRepeat) await room.record(freeSeat(room.table), { type: "sit", tokenHash: hashOf(token), name });
  return { token };
}

/** Once both have asked, they get a new game with the seats swapped. They keep their tokens, so none can be lost. */
export async function askRematch(lobby: Lobby, room: Room, seat: Seat): Promise<void> {
  const { head, sitters, result } = room.table;
  const opponent = sitters[otherSeat(seat)];
  if (!opponent) throw new KletkaError("no-opponent");
  if (!result) throw new KletkaError("game-not-over");
  if (sitters[seat]!.wantsRematch) return;
  const next = opponent.wantsRematch ? await lobby.open({ ...head, inviteHash: null }, sitters.toReversed()) : null;
  await room.record(seat, { type: "rematch", next });
}

function checkInvite({ head }: Table, invite: string): void {
  if (hashOf(invite) !== head.inviteHash) throw new KletkaError("wrong-invite");
}

function freeSeat({ sitters, result }: Table): Seat {
  const seat = SEATS.find((place) => !sitters[place]);
  if (seat === undefined) throw new KletkaError("invite-used");
  if (result) throw new KletkaError("game-cancelled");
  return seat;
}
