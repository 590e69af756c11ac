import { isGone, isPassing, roomPath } from "../../../client/remote-server.js";
import type { RoomInvitation } from "../../../wire/rooms.js";
import { ask, randomText } from "../../kit/network/api.js";
import { attendRoom, forgetRoomSeat, roomSeatIn } from "../../kit/network/room-seats.js";
import { myName } from "../../kit/network/seats.js";
import { readText, removeKey, writeText } from "../../kit/store/storage.js";
import { roomName } from "../../online/rooms/words.js";
import { noteJoinedAs } from "../../problems/classwork/shared-computer.js";

/** A request to join that has not been answered. A pass works once, so the room could not be found by it again. */
interface Unanswered {
  readonly room: RoomInvitation;
  readonly secret: string;
}

const unansweredKey = (code: string): string => `joining-room:${code}`;

export function unansweredJoin(code: string): Unanswered | null {
  try {
    const stored = JSON.parse(readText(unansweredKey(code)) ?? "null");
    return stored?.room && stored.secret ? stored : null;
  } catch {
    return null;
  }
}

/** The pupil who would take the seat. Undefined for the host's. */
export const joiningName = ({ returning }: RoomInvitation): string | undefined =>
  !returning ? myName.value : returning.role === "player" ? returning.name : undefined;

/** The secret is stored before it is sent, so the seat is ours even if the reply never comes. */
export async function joinRoom(code: string, room: RoomInvitation): Promise<void> {
  const secret = unansweredJoin(code)?.secret ?? randomText();
  writeText(unansweredKey(code), JSON.stringify({ room, secret } satisfies Unanswered));
  const body = { code, secret, name: myName.value };
  const { token } = await ask<{ token: string }>(`${roomPath(room.id)}/join`, undefined, body).catch((error) => {
    if (!isPassing(error)) removeKey(unansweredKey(code));
    throw error;
  });
  const name = joiningName(room);
  if (name) noteJoinedAs(name);
  forgetRoomSeat(room.id);
  attendRoom({
    id: room.id,
    token,
    role: room.returning?.role === "host" ? "host" : "player",
    title: roomName(room),
  });
  removeKey(unansweredKey(code));
}

/** Whether this browser's token for the room, if it has one, still opens it. */
export async function hasSeatIn(id: string): Promise<boolean> {
  const seat = roomSeatIn(id);
  if (!seat) return false;
  return ask(roomPath(id), seat.token).then(
    () => true,
    (error) => (isGone(error) ? false : Promise.reject(error)),
  );
}
