import type { VNode } from "preact";
import { roomSeats } from "../kit/network/room-seats.js";
import { keptSeats } from "../kit/network/seats.js";
import { keysUnder } from "../kit/store/storage.js";
import { lazy } from "../kit/ui/lazy.js";

const WaitingList = lazy(() => import("./waiting-list.js"));

/** For the first screen, so it loads and asks nothing unless this browser has a seat or a game by chat. */
export function WaitingForMe(): VNode | null {
  return keptSeats().length + roomSeats().length + keysUnder("chat:").length > 0 ? <WaitingList /> : null;
}
