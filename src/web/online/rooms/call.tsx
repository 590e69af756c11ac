import type { VNode } from "preact";
import { currentRoomSeat } from "../../kit/network/room-seats.js";
import { lazy } from "../../kit/ui/lazy.js";

const Listener = lazy(() => import("./listener.js"));

/** Above every screen. It loads nothing unless this browser is a player in a room today. */
export function RoomCall(): VNode | null {
  const seat = currentRoomSeat("player");
  return seat ? <Listener key={seat.token} seat={seat} /> : null;
}
