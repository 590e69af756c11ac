import type { SeatView } from "../../wire/games.js";
import type { Outbox } from "../kit/network/outbox.js";

/** What each part of a player's screen is given. */
export interface SeatProps {
  readonly id: string;
  readonly token: string;
  readonly view: SeatView;
  readonly outbox: Outbox;
}
