import { kept, keysUnder, readText, removeKey, writeText } from "../store/storage.js";

const SEAT = "seat:";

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

export const myName = kept("online-name", (stored) => (typeof stored === "string" ? stored : ""));

export function seatIn(id: string): KeptSeat | null {
  try {
    const seat = JSON.parse(readText(SEAT + id) ?? "null");
    return typeof seat?.token === "string" ? { ...seat, id } : null;
  } catch {
    return null;
  }
}

export function keepSeat({ id, ...seat }: Omit<KeptSeat, "since">): void {
  writeText(SEAT + id, JSON.stringify({ since: Date.now(), ...seatIn(id), ...seat }));
}

/** A rematch opens with the same token. It is added once, so that it stays forgotten if the player removes it. */
export function keepRematch({ id, token, followed }: KeptSeat, next: string): void {
  if (followed) return;
  keepSeat({ id: next, token });
  keepSeat({ id, token, followed: true });
}

export function forgetSeat(id: string): void {
  removeKey(SEAT + id);
  forgetBesideSeat(id);
}

export function forgetBesideSeat(id: string): void {
  for (const key of keysUnder(besideSeat(id, ""))) removeKey(key);
}

/** The latest first. */
export function keptSeats(): KeptSeat[] {
  return keysUnder(SEAT)
    .flatMap((key) => seatIn(key.slice(SEAT.length)) ?? [])
    .sort((a, b) => b.since - a.since);
}
