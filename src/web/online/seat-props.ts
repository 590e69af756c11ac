import type { SeatView } from "../kit/network/api.js";
import type { Outbox } from "../kit/network/outbox.js";

/** What each part of a player's screen is given. */
export interface SeatProps<View = SeatView> {
  readonly id: string;
  readonly token: string;
  readonly view: View;
  readonly outbox: Outbox;
}
