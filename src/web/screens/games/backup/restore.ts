import { SAVED_KINDS } from "../../../games/index.js";
import { goesToArchive, putAway } from "../../../kit/saved/put-away.js";
import { askToPersist } from "../../../kit/store/persistence.js";
import { writeTexts } from "../../../kit/store/storage.js";
import type { Stored } from "./format.js";

/** In characters. Games that take more would crowd localStorage, so they go straight to the archive. */
const FEW_GAMES = 500_000;

/** Writes what a restore adds, and tells how much of it the browser has kept. */
export async function writeRestored(texts: Stored): Promise<"all" | "part" | "nothing"> {
  const bulk = new Map([...texts].filter(([key]) => goesToArchive(key)));
  const isLarge = [...bulk.values()].reduce((size, text) => size + text.length, 0) > FEW_GAMES;
  if (isLarge && !(await putAway(bulk, SAVED_KINDS))) return "nothing";
  const isKept = await writeTexts(isLarge ? new Map([...texts].filter(([key]) => !bulk.has(key))) : texts);
  askToPersist();
  return isKept ? "all" : "part";
}
