import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { otherSeat, type Seat } from "../../core/seat.js";
import type { ClockReading } from "../../wire/games.js";

const REDRAW_MS = 250;
const LOW_MS = 20_000;

interface ClocksProps {
  readonly clock: ClockReading;
  /** The seat to show on the left, and the names from left to right. */
  readonly first: Seat;
  readonly names: readonly string[];
}

export function Clocks({ clock, first, names }: ClocksProps): VNode {
  return (
    <div class="clocks">
      {[first, otherSeat(first)].map((seat, index) => (
        <p key={seat} class={clock.running[seat] ? "running" : undefined}>
          <span class="name">{names[index]}</span> <TimeLeft clock={clock} seat={seat} />
        </p>
      ))}
    </div>
  );
}

/** Counts down from the server's reading. Only the server ends a game. */
export function TimeLeft({ clock, seat }: { readonly clock: ClockReading; readonly seat: Seat }): VNode {
  const readAt = useMemo(() => performance.now(), [clock]);
  const leftNow = (): number => Math.max(clock.left[seat]! - (clock.running[seat] ? performance.now() - readAt : 0), 0);
  const [, setSecond] = useState(0);
  useEffect(() => {
    if (!clock.running[seat]) return;
    const timer = setInterval(() => setSecond(Math.ceil(leftNow() / 1000)), REDRAW_MS);
    return () => clearInterval(timer);
  }, [clock]);
  const seconds = Math.ceil(leftNow() / 1000);
  return (
    <b role="timer" class={leftNow() < LOW_MS ? "time-left low" : "time-left"}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
