import { KletkaError } from "../core/errors.js";
import type { Seat } from "../core/seat.js";
import { SERVER_LIMITS } from "./limits.js";
import type { Move } from "./requests.js";
import type { Room } from "./room.js";
import { hashOf } from "./secrets.js";
import { phaseOf, type Table } from "./table.js";

/** Enough to tell apart the requests of one seat, which gains nothing by making two collide. */
const shortHash = (text: string): string => hashOf(text).slice(0, 16);

export async function playMove(room: Room, seat: Seat, { key, seq, attempt }: Move): Promise<void> {
  const { table } = room;
  const [keyHash, moveHash] = [shortHash(key), shortHash(JSON.stringify(attempt))];
  const earlier = movePlayedWith(table, seat, keyHash);
  if (earlier === moveHash) return;
  // Success would be a false acknowledgement, since this move was never played.
  if (earlier !== undefined) throw new KletkaError("key-reused");
  if (table.result) throw new KletkaError("game-over");

  // Fleets are placed at the same time, so the other one's arrival does not make a view stale.
  const isFleet = "grid" in attempt;
  if (seq !== undefined && (isFleet ? seq > table.seq : seq !== table.seq)) {
    throw new KletkaError("stale-view", { sent: seq, seq: table.seq });
  }
  if (!isFleet && phaseOf(table) === "waiting") throw new KletkaError("no-opponent");
  if (table.seq >= SERVER_LIMITS.movesInGame) throw new KletkaError("game-too-long", { limit: table.seq });
  await room.record(seat, { type: "play", event: table.match.read(seat, attempt), keyHash, moveHash });
}

export async function resignGame(room: Room, seat: Seat): Promise<void> {
  if (!hasEndedBy(room.table, seat, "resign")) await room.record(seat, { type: "resign" });
}

export async function claimGame(room: Room, seat: Seat): Promise<void> {
  if (hasEndedBy(room.table, seat, "claim")) return;
  if (room.table.result) throw new KletkaError("game-over");
  const seconds = room.secondsToClaim(seat);
  if (seconds === Number.POSITIVE_INFINITY) throw new KletkaError("nothing-to-claim");
  if (seconds > 0) throw new KletkaError("too-soon-to-claim", { seconds });
  await room.record(seat, { type: "claim" });
}

function movePlayedWith({ log }: Table, seat: Seat, keyHash: string): string | undefined {
  for (const { seat: mover, action } of log) {
    if (mover === seat && action.type === "play" && action.keyHash === keyHash) return action.moveHash;
  }
  return undefined;
}

/** A request whose reply was lost may be sent again. */
function hasEndedBy({ log }: Table, seat: Seat, type: "resign" | "claim"): boolean {
  return log.some((entry) => entry.seat === seat && entry.action.type === type);
}
