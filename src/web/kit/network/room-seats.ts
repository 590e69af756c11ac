import { keysUnder, readText, removeKey, writeText } from "../store/storage.js";

const ROOM_SEAT = "room-seat:";

/** The key for something that goes with a room. It is forgotten with the seat. */
export const besideRoom = (id: string, name: string): string => `beside-room:${id}:${name}`;

/** What this browser knows of one room. */
export interface RoomSeat {
  readonly id: string;
  readonly token: string;
  readonly role: "host" | "player";
  readonly title: string;
  /** When the room was last opened here, in milliseconds since 1970. */
  readonly since: number;
}

export function roomSeatIn(id: string): RoomSeat | null {
  try {
    const seat = JSON.parse(readText(ROOM_SEAT + id) ?? "null");
    return typeof seat?.token === "string" ? { ...seat, id } : null;
  } catch {
    return null;
  }
}

export function keepRoomSeat({ id, token, role, title }: Omit<RoomSeat, "since">): void {
  writeText(ROOM_SEAT + id, JSON.stringify({ token, role, title, since: Date.now() }));
}

export function forgetRoomSeat(id: string): void {
  for (const key of [ROOM_SEAT + id, ...keysUnder(besideRoom(id, ""))]) removeKey(key);
}

/** The latest first. */
export function roomSeats(): RoomSeat[] {
  return keysUnder(ROOM_SEAT)
    .flatMap((key) => roomSeatIn(key.slice(ROOM_SEAT.length)) ?? [])
    .sort((a, b) => b.since - a.since);
}

/** A class is over by then. */
const CURRENT_FOR_MS = 6 * 3_600_000;

export const isCurrent = ({ since }: RoomSeat): boolean => Date.now() - since < CURRENT_FOR_MS;

/** The room in which this browser has this role today, if any. */
export function currentRoomSeat(role: RoomSeat["role"]): RoomSeat | undefined {
  return roomSeats().find((seat) => seat.role === role && isCurrent(seat));
}
