import { KletkaError } from "../../core/errors.js";
import { SERVER_LIMITS } from "../support/limits.js";
import type { LiveRoom } from "./live-room.js";
import type { RoomBody } from "./requests.js";

/** The link stays within the page, so that a room cannot send a class to another site. */
function checkLink(link: string): void {
  if (!link.startsWith("#/")) throw new KletkaError("bad-assignment", {}, { field: "link" });
}

export async function setAssignment(room: LiveRoom, { title = "", link }: RoomBody<"assignment">): Promise<void> {
  if (link !== null) checkLink(link);
  // A room from before the list was kept has its current work on no list.
  const links = new Set([link ?? [], room.view.assignment?.link ?? [], room.classwork].flat());
  await Promise.all([
    room.saveClasswork([...links].slice(0, SERVER_LIMITS.classworkLinks)),
    room.assign(link === null ? null : { title, link }),
  ]);
}

/** Work that a pupil has opened unasked goes last, and only while there is room. */
async function noteWork(room: LiveRoom, link: string): Promise<void> {
  checkLink(link);
  const { classwork } = room;
  if (!classwork.includes(link) && classwork.length < SERVER_LIMITS.classworkLinks)
    await room.saveClasswork([...classwork, link]);
}

/** Adds to what a pupil has reported. What is solved stays solved, so reports may repeat or come out of order. */
export async function reportProgress(
  room: LiveRoom,
  player: number,
  { items, link }: RoomBody<"progress">,
): Promise<void> {
  if (link !== undefined) await noteWork(room, link);
  const known = new Map(Object.entries(room.progressOf(player)));
  const news = Object.entries(items).filter(
    ([item, state]) => known.get(item) !== state && known.get(item) !== "solved",
  );
  if (news.length === 0) return;
  const merged = new Map([...known, ...news]);
  const limit = SERVER_LIMITS.progressItems;
  if (merged.size > limit) throw new KletkaError("too-large", { kind: "array", limit }, { field: "items" });
  await room.saveProgress(player, Object.fromEntries(merged));
}
