import { useEffect, useRef } from "preact/hooks";
import { isPassing, roomPath } from "../../../client/remote-server.js";
import type { RoomView } from "../../../wire/rooms.js";
import { ask } from "../../kit/network/api.js";
import type { RoomSeat } from "../../kit/network/room-seats.js";

/** The projector's bars need no more than this, and a class shares one server. */
const EVERY_MS = 1500;

/** Keeps the server told of a race's boards. A change of `solved` goes at once, since it is timed on arrival. */
export function useSending(
  seat: RoomSeat,
  number: number,
  boards: readonly string[],
  solved: number,
  onView: (view: RoomView) => void,
): void {
  const latest = useRef(boards);
  latest.current = boards;
  useEffect(() => {
    let told: string | undefined;
    let isShown = true;
    async function send(): Promise<void> {
      const sent = latest.current;
      try {
        if (String(sent) !== told)
          onView(await ask<RoomView>(`${roomPath(seat.id)}/race/boards`, seat.token, { number, boards: sent }));
        told = String(sent);
      } catch (error) {
        if (!isPassing(error)) told = String(sent);
      }
      // A solution that has not got through is sent on from whatever screen the pupil has gone to.
      if (isShown || told !== String(latest.current)) setTimeout(send, EVERY_MS);
    }
    void send();
    return () => {
      isShown = false;
    };
  }, [seat.id, seat.token, number, solved]);
}
