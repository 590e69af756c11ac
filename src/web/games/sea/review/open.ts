import type { GameRecord } from "../../../../core/record.js";
import { href, navigate } from "../../../kit/router.js";
import { keepOnce } from "../../../kit/store/games.js";
import { notePlayedOnline, type PlayedOnline } from "../played-online.js";

/** Keeps a game from a server in this browser, and opens the review of one seat's shots. */
export function openReview(record: GameRecord<"sea">, played: PlayedOnline): void {
  const id = keepOnce(record);
  notePlayedOnline(id, played);
  navigate(href(`review/${id}`, { seat: played.seat }));
}
