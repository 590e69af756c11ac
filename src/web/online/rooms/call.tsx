import type { VNode } from "preact";
import { isRecent, roomSeats } from "../../kit/network/room-seats.js";
import { lazy } from "../../kit/ui/lazy.js";

const Listener = lazy(() => import("./listener.js"));

/** Above every screen. It loads nothing unless this browser is a player in a room today. */
export function RoomCall(): VNode {
  const seats = roomSeats().filter((seat) => seat.role === "player" && isRecent(seat));
  return (
    <>
      {seats.map((seat) => (
        <Listener key={seat.token} seat={seat} />
      ))}
    </>
  );
}
