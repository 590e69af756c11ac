import type { SeatView } from "../network/api.js";
import type { Outbox } from "../network/outbox.js";

/** What each part of a player's screen is given. */
export interface SeatProps<View = SeatView> {
  readonly id: string;
  readonly token: string;
  readonly view: View;
  readonly outbox: Outbox;
}
