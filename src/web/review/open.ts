import type { GameRecord } from "../../core/record.js";
import type { Seat } from "../../core/seat.js";
import { href, navigate } from "../shell/router.js";
import { keepOnce } from "../store/games.js";

/** Keeps a finished game, or an adviser's notes, in this browser and opens the review of one seat's shots. */
export function openReview(record: GameRecord<"sea" | "sea-notes">, seat: Seat = 0): void {
  navigate(href(`review/${keepOnce(record)}`, { seat }));
}
