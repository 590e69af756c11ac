import { useState } from "preact/hooks";
import { formatPosition } from "../../../../hunt/notation/position.js";
import { type Move, type Position, positionAfter } from "../../../../hunt/position.js";

interface Chain {
  /** The jumps made so far, or null before the first. */
  readonly begun: Move | null;
  /** The board as they leave it. */
  readonly pieces: Position;
  /** What can be done next: a step, a drop or one jump. */
  readonly hops: readonly Move[];
  /** The whole move that a hop would make, legal or not. */
  extend(hop: Move): Move;
  /** Plays the move, unless more jumps can follow. */
  hop(hop: Move): void;
  /** Absent where the chain may not end. */
  readonly stop: (() => void) | undefined;
  back(): void;
}

const startsWith = ({ landings = [] }: Move, way: readonly string[]): boolean =>
  way.every((point, index) => landings[index] === point);

/** Lets a chain be made one jump at a time. Nothing is played until it stops, or can go no further. */
export function useChain(position: Position, moves: readonly Move[], onMove?: (move: Move) => void): Chain {
  const key = formatPosition(position);
  const [made, setMade] = useState<{ key: string; way: readonly string[] } | null>(null);
  const isCurrent = made?.key === key && moves.length > 0;
  // Jumps that were left half made must not come back with their position.
  if (made && !isCurrent) setMade(null);
  const way = isCurrent ? made.way : [];
  const setWay = (next: readonly string[]): void => setMade({ key, way: next });
  const play = (move: Move): void => {
    setMade(null);
    onMove?.(move);
  };

  const fitting = moves.filter((move) => startsWith(move, way));
  const here = way.at(-1);
  const taken = fitting[0]?.taken?.slice(0, way.length);
  const begun = here === undefined ? null : { from: position.black, to: here, landings: way, taken };
  const whole = fitting.find(({ landings }) => landings?.length === way.length);
  const hops = fitting.flatMap((move): Move[] => {
    const to = move.landings?.[way.length];
    return move.landings ? (to === undefined ? [] : [{ from: here ?? move.from, to, landings: [to] }]) : [move];
  });
  return {
    begun,
    pieces: begun ? positionAfter(position, begun) : position,
    hops: [...new Map(hops.map((hop) => [`${hop.from} ${hop.to}`, hop])).values()],
    extend: (hop) => (begun ? { from: position.black, to: hop.to, landings: [...way, hop.to] } : hop),
    hop(hop) {
      const next = [...way, hop.to];
      const onward = hop.landings ? fitting.filter((move) => startsWith(move, next)) : [hop];
      if (onward.some(({ landings = [] }) => landings.length > next.length)) setWay(next);
      else play(onward[0]!);
    },
    stop: whole && (() => play(whole)),
    back: () => setWay(way.slice(0, -1)),
  };
}
