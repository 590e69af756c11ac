import { KletkaError } from "../../core/errors.js";
import { SERVER_LIMITS } from "../support/limits.js";
import type { LiveRoom } from "./live-room.js";
import type { RoomBody } from "./requests.js";

/** The link stays within the page, so that a room cannot send a class to another site. */
export function setAssignment(room: LiveRoom, { title = "", link }: RoomBody<"assignment">): Promise<void> {
  if (link !== null && !link.startsWith("#/")) throw new KletkaError("bad-assignment", {}, { field: "link" });
  return room.assign(link === null ? null : { title, link });
}

/** Adds to what a pupil has reported. What is solved stays solved, so reports may repeat or come out of order. */
export async function reportProgress(room: LiveRoom, player: number, { items }: RoomBody<"progress">): Promise<void> {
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
