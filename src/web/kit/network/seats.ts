import * as z from "zod/mini";
import { keptSetting } from "../store/kept.js";
import { KEEP_BOTH, originOf, storedKind } from "../store/kinds.js";
import { askToPersist } from "../store/persistence.js";
import { keysUnder, removeKey } from "../store/storage.js";

/** The key for something that goes with an online game, such as pencil marks. It is forgotten with the seat. */
export const besideSeat = (id: string, name: string): string => `beside-seat:${id}:${name}`;

/** What this browser knows of one online game. Each has its own key, so tabs never write over each other. */
export interface KeptSeat {
  readonly id: string;
  readonly token: string;
  /** The server holds only its hash, so the creator has to keep it. */
  readonly invite?: string;
  /** Whether the seat in this game's rematch has been kept too. */
  readonly followed?: boolean;
  /** Taken off the list. The token stays while the server has the game, since it opens a rematch too. */
  readonly hidden?: boolean;
  /** Once the game is known to be over, it is asked about less. */
  readonly over?: boolean;
  /** Milliseconds since 1970. */
  readonly since: number;
}

export const myName = keptSetting("online-name", (stored) => (typeof stored === "string" ? stored : ""));

const seats = storedKind<Omit<KeptSeat, "id">>({
  key: "seat:*",
  companions: ["beside-seat:"],
  read: (stored) => z.looseObject({ token: z.string(), since: z.catch(z.number(), 0) }).parse(stored),
  merge: (mine, theirs) => (mine.token === theirs.token ? { ...mine, ...theirs, ...mine } : KEEP_BOTH),
});

/** A backup may bring the other seat of the same game. It waits behind this browser's own, until that is forgotten. */
const storedIdOf = (id: string): string =>
  seats.at(id).value ? id : (seats.ids().find((each) => originOf(each) === id) ?? id);

export function seatIn(id: string): KeptSeat | null {
  const seat = seats.at(storedIdOf(id)).value;
  return seat ? { ...seat, id } : null;
}

export function keepSeat({ id, ...seat }: Omit<KeptSeat, "since">): void {
  const kept = seats.at(storedIdOf(id));
  kept.value = { since: Date.now(), ...kept.peek(), ...seat };
  askToPersist();
}

/** A rematch opens with the same token. It is added once, so that it stays forgotten if the player removes it. */
export function keepRematch({ id, token, followed }: KeptSeat, next: string): void {
  if (followed) return;
  keepSeat({ id: next, token });
  keepSeat({ id, token, followed: true });
}

export function forgetSeat(id: string): void {
  seats.remove(storedIdOf(id));
  forgetBesideSeat(id);
}

export function forgetBesideSeat(id: string): void {
  for (const key of keysUnder(besideSeat(id, ""))) removeKey(key);
}

/** The latest first. */
export function keptSeats(): KeptSeat[] {
  return [...new Set(seats.ids().map(originOf))].flatMap((id) => seatIn(id) ?? []).sort((a, b) => b.since - a.since);
}
