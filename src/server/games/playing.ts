import { KletkaError } from "../../core/errors.js";
import type { Seat } from "../../core/seat.js";
import { SERVER_LIMITS } from "../support/limits.js";
import { hashOf } from "../support/secrets.js";
import type { LiveGame } from "./live-game.js";
import type { Move } from "./requests.js";
import { phaseOf, type Sitting } from "./sitting.js";

/** Enough to tell apart the requests of one seat, which gains nothing by making two collide. */
const shortHash = (text: string): string => hashOf(text).slice(0, 16);

export async function playMove(live: LiveGame, seat: Seat, { key, seq, attempt }: Move): Promise<void> {
  const { sitting } = live;
  const [keyHash, moveHash] = [shortHash(key), shortHash(JSON.stringify(attempt))];
  const earlier = live.movePlayedWith(seat, keyHash);
  if (earlier === moveHash) return;
  // Success would be a false acknowledgement, since this move was never played.
  if (earlier !== undefined) throw new KletkaError("key-reused");
  if (sitting.result) throw new KletkaError("game-over");
  if (sitting.held) throw new KletkaError("game-held", { room: sitting.head.terms.room!.id });

  // Fleets are placed at the same time, so the other one's arrival does not make a view stale.
  const isFleet = "grid" in attempt;
  if (seq !== undefined && (isFleet ? seq > sitting.seq : seq !== sitting.seq)) {
    throw new KletkaError("stale-view", { sent: seq, seq: sitting.seq });
  }
  if (!isFleet && phaseOf(sitting) === "waiting") throw new KletkaError("no-opponent");
  if (sitting.seq >= SERVER_LIMITS.movesInGame) throw new KletkaError("game-too-long", { limit: sitting.seq });
  await live.record(seat, { type: "play", event: sitting.referee.read(seat, attempt), keyHash, moveHash });
}

export async function resignGame(live: LiveGame, seat: Seat): Promise<void> {
  if (live.sitting.sitters.includes(null)) throw new KletkaError("no-opponent");
  await giveUp(live, seat);
}

/** Unlike a resignation, this cannot lose the game to a friend who has joined meanwhile. */
export async function cancelGame(live: LiveGame, seat: Seat): Promise<void> {
  if (!live.sitting.sitters.includes(null)) throw new KletkaError("already-joined");
  await giveUp(live, seat);
}

async function giveUp(live: LiveGame, seat: Seat): Promise<void> {
  if (!hasEndedBy(live.sitting, seat, "resign")) await live.record(seat, { type: "resign" });
}

export async function claimGame(live: LiveGame, seat: Seat): Promise<void> {
  if (hasEndedBy(live.sitting, seat, "claim")) return;
  if (live.sitting.result) throw new KletkaError("game-over");
  const seconds = live.secondsToClaim(seat);
  if (seconds === Number.POSITIVE_INFINITY) throw new KletkaError("nothing-to-claim");
  if (seconds > 0) throw new KletkaError("too-soon-to-claim", { seconds });
  await live.record(seat, { type: "claim" });
}

function hasEndedBy({ endedBy }: Sitting, seat: Seat, type: "resign" | "claim"): boolean {
  return endedBy?.seat === seat && endedBy.type === type;
}
