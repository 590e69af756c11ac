import * as z from "zod/mini";
import { KEEP_BOTH, originOf, storedKind } from "../store/kinds.js";
import { further } from "../store/merges.js";
import { askToPersist } from "../store/persistence.js";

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
  /** When the class was last known to be in it. See `attendRoom`. */
  readonly attended?: number;
}

type Stored = Omit<RoomSeat, "id">;

const schema = z.looseObject({
  token: z.string(),
  role: z.literal(["host", "player"]),
  title: z.catch(z.string(), ""),
  since: z.catch(z.number(), 0),
  attended: z.catch(z.optional(z.number()), undefined),
});

const seats = storedKind<Stored>({
  key: "room-seat:*",
  companions: ["beside-room:"],
  read: (stored) => schema.parse(stored),
  merge: (mine, theirs) =>
    mine.token === theirs.token ? further<Stored>(({ since }) => since)(mine, theirs) : KEEP_BOTH,
});

/** A backup may bring a second seat in one room. The host's is used, or else the later, until it is forgotten. */
function storedIdOf(id: string): string {
  const inRoom = [...seats.all()].filter(([each]) => originOf(each) === id);
  const isHost = ({ role }: Stored): number => Number(role === "host");
  return inRoom.sort(([, a], [, b]) => isHost(b) - isHost(a) || b.since - a.since)[0]?.[0] ?? id;
}

export function roomSeatIn(id: string): RoomSeat | null {
  const seat = seats.at(storedIdOf(id)).value;
  return seat ? { ...seat, id } : null;
}

const attendedAt = ({ attended, since }: Stored): number => attended ?? since;

function keep({ id, token, role, title }: Omit<RoomSeat, "since">, attended: number): void {
  const inUse = storedIdOf(id);
  const stored = seats.at(seats.at(inUse).peek()?.token === token ? inUse : id);
  stored.value = { token, role, title, since: Date.now(), attended };
  askToPersist();
}

/** Notes that the room has been looked at. That makes it the current one only for a host who has had no other today. */
export function keepRoomSeat(seat: RoomSeat): void {
  if (seat.role === "host" && !currentRoomSeat("host")) attendRoom(seat);
  else keep(seat, attendedAt(roomSeatIn(seat.id) ?? seat));
}

/** Keeps the seat, and makes its room the current one, even if the date has been set back. */
export function attendRoom(seat: Omit<RoomSeat, "since">): void {
  keep(seat, Math.max(Date.now(), ...roomSeats().map((other) => attendedAt(other) + 1)));
}

export const forgetRoomSeat = (id: string): void => seats.remove(storedIdOf(id));

/** The latest first. */
export function roomSeats(): RoomSeat[] {
  return [...new Set(seats.ids().map(originOf))]
    .flatMap((id) => roomSeatIn(id) ?? [])
    .sort((a, b) => b.since - a.since);
}

/** A class is over by then. */
const RECENT_FOR_MS = 6 * 3_600_000;

export const isRecent = ({ since }: RoomSeat): boolean => Date.now() - since < RECENT_FOR_MS;

/** Where a pupil's work goes, or a host sets work: the room attended last, if it has been opened today. */
export function currentRoomSeat(role: RoomSeat["role"]): RoomSeat | undefined {
  const own = roomSeats().filter((seat) => seat.role === role);
  const [latest] = own.sort((a, b) => attendedAt(b) - attendedAt(a));
  return latest && isRecent(latest) ? latest : undefined;
}
