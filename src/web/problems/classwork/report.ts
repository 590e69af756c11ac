import type { Signal } from "@preact/signals";
import type { PupilProgress } from "../../../wire/rooms.js";
import { ask, isPassing, roomPath } from "../../kit/network/api.js";
import { besideRoom, currentRoomSeat, type RoomSeat } from "../../kit/network/room-seats.js";
import { keptBeside } from "../../kit/store/kept.js";
import { doneInRooms } from "../stored.js";
import { itemName, type WorkItem } from "./items.js";

const RETRY_AFTER_MS = 3000;

type Progress = PupilProgress[string];

/** Tells the host of today's room, if this browser has joined one. A report may be repeated. */
export function reportLesson(lessonId: string, stepId: string, progress: Progress): void {
  report({ kind: "lesson", work: lessonId, part: stepId }, progress);
}

/** The same for a problem of a set. `number` counts from 1. */
export function reportProblem(setTitle: string, number: number, progress: Progress): void {
  report({ kind: "set", work: setTitle, part: String(number) }, progress);
}

const toldTo = (seat: RoomSeat): Signal<PupilProgress> =>
  keptBeside(besideRoom(seat.id, "told"), (value) => ({ ...(value as PupilProgress) }));

function report(item: WorkItem, progress: Progress): void {
  const seat = currentRoomSeat("player");
  if (!seat) return;
  const [done, name] = [doneInRooms.at(seat.id), itemName(item)];
  if (![progress, "solved"].includes(done.peek()[name]!)) done.value = { ...done.peek(), [name]: progress };
  void sendProgress(seat);
}

const sending = new Set<string>();

/** Sends what the room has yet to hear, as after a reload, until it has heard. */
export async function sendProgress(seat: RoomSeat): Promise<void> {
  if (sending.has(seat.id)) return;
  sending.add(seat.id);
  const [done, told] = [doneInRooms.at(seat.id), toldTo(seat)];
  const untold = (): [string, Progress][] =>
    Object.entries(done.peek()).filter(([name, progress]) => told.peek()[name] !== progress);
  for (let news = untold(); news.length > 0; news = untold()) {
    const items = Object.fromEntries(news);
    const isAnswered = await ask(`${roomPath(seat.id)}/progress`, seat.token, { items }).then(
      () => true,
      (error) => !isPassing(error),
    );
    if (isAnswered) told.value = { ...told.peek(), ...items };
    else await new Promise((resume) => setTimeout(resume, RETRY_AFTER_MS));
  }
  sending.delete(seat.id);
}
