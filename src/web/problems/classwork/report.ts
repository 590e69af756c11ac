import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isGone, isPassing, roomPath } from "../../../client/remote-server.js";
import { LINK_LENGTH, type PupilProgress } from "../../../wire/rooms.js";
import { ask } from "../../kit/network/api.js";
import { besideRoom, currentRoomSeat, type RoomSeat } from "../../kit/network/room-seats.js";
import { hasNoServer } from "../../kit/network/server-info.js";
import { keptBeside } from "../../kit/store/kept.js";
import { isDone } from "../attempt.js";
import { type PlacedAttempt, placeName } from "../place.js";
import { doneInRooms } from "../stored.js";

const RETRY_AFTER_MS = 3000;

type Progress = PupilProgress[string];

/** The set that is open, as an address. A host who did not set it needs that to make sense of a report. */
let openSet: string | undefined;

/**
 * Tells the host of today's room, if this browser has joined one, how far each of these has got. It tells of them all,
 * since some may have been done before the pupil joined.
 */
export function useReported(attempts: readonly PlacedAttempt[], link?: string): void {
  const begun = attempts.filter(({ value }) => value.attainment !== "untried");
  const items: PupilProgress = Object.fromEntries(
    begun.map(({ place, value }) => [placeName(place), isDone(value.attainment) ? "solved" : "tried"]),
  );
  const seat = currentRoomSeat("player");
  useEffect(() => {
    openSet = link && link.length <= LINK_LENGTH ? link : undefined;
    if (seat) report(seat, items);
  }, [seat?.id, JSON.stringify(items)]);
}

const toldTo = (seat: RoomSeat): Signal<PupilProgress> =>
  keptBeside(besideRoom(seat.id, "told"), (value) => ({ ...(value as PupilProgress) }));

function report(seat: RoomSeat, items: PupilProgress): void {
  const done = doneInRooms.at(seat.id);
  const news = Object.entries(items).filter(([name, progress]) => ![progress, "solved"].includes(done.peek()[name]!));
  if (news.length > 0) done.value = { ...done.peek(), ...Object.fromEntries(news) };
  void sendProgress(seat);
}

const sending = new Set<string>();

/** Sends what the room has yet to hear, as after a reload. What has no seat or no server to go by waits for the next call. */
export async function sendProgress(seat: RoomSeat): Promise<void> {
  if (sending.has(seat.id)) return;
  sending.add(seat.id);
  const [done, told] = [doneInRooms.at(seat.id), toldTo(seat)];
  const untold = (): [string, Progress][] =>
    Object.entries(done.peek()).filter(([name, progress]) => told.peek()[name] !== progress);
  for (let news = untold(); news.length > 0; news = untold()) {
    const items = Object.fromEntries(news);
    const failure: unknown = await ask(`${roomPath(seat.id)}/progress`, seat.token, { items, link: openSet }).then(
      () => null,
      (error) => error,
    );
    if (isGone(failure)) break;
    if (!isPassing(failure)) told.value = { ...told.peek(), ...items };
    else if (await hasNoServer()) break;
    else await new Promise((resume) => setTimeout(resume, RETRY_AFTER_MS));
  }
  sending.delete(seat.id);
}
