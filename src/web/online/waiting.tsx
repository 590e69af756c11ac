import type { VNode } from "preact";
import { roomSeats } from "../network/room-seats.js";
import { keptSeats } from "../network/seats.js";
import { lazy } from "../ui/lazy.js";

const WaitingList = lazy(() => import("./waiting-list.js"));

/** For the first screen, so it loads and asks nothing unless this browser has a seat somewhere. */
export function WaitingForMe(): VNode | null {
  return keptSeats().length + roomSeats().length > 0 ? <WaitingList /> : null;
}
