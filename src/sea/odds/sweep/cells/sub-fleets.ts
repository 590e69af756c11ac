/** The outer sub-fleets of a node are the bits of one integer. */
const MOST_OUTER = 32;
/** The width for which the passes are unrolled, and which WebAssembly takes: a count for each of 0 to 4 ships. */
const NARROW_BLOCK = 5;

/** How one edge changes the sub-fleet. */
export interface Step {
  /** The outer sub-fleets that have room for the ship, and how far it moves their bit. */
  readonly room: number;
  readonly outerShift: number;
  /** From `emptyInner` on, `run` inner sub-fleets have room for the ship and then `innerShift` have none, in turn. */
  readonly run: number;
  /** How far the ship moves them. */
  readonly innerShift: number;
}

/**
 * Numbers the sub-fleets in two parts. The outer part, usually the large ships, is pruned node by node.
 * The inner part, usually the boats, is an index into a dense block of counts.
 */
export interface SubFleets {
  readonly blockWidth: number;
  /** True if a block counts one kind of ship and is `NARROW_BLOCK` wide. */
  readonly narrow: boolean;
  /** The inner sub-fleet of no ships. The whole fleet is the last inner one of the last outer one. */
  readonly emptyInner: number;
  readonly wholeOuter: number;
  /** By kind, and last the step that places nothing. */
  readonly steps: readonly Step[];
}

/** Null if a block would be wider than `widest`. */
export function numberSubFleets(remaining: readonly number[], widest: number): SubFleets | null {
  const inner = chooseInner(remaining);
  const combinations = inner.reduce((product, kind) => product * (remaining[kind]! + 1), 1);
  if (combinations > widest) return null;
  const narrow = inner.length === 1 && combinations <= NARROW_BLOCK;
  const blockWidth = narrow ? NARROW_BLOCK : combinations;
  const emptyInner = blockWidth - combinations;
  const stay: Step = { room: -1, outerShift: 0, run: combinations, innerShift: 0 };

  let [outerStride, innerStride] = [1, 1];
  const steps = remaining.map((count, kind): Step => {
    const stride = inner.includes(kind) ? innerStride : outerStride;
    const hasRoom = (index: number): boolean => Math.floor(index / stride) % (count + 1) < count;
    if (inner.includes(kind)) {
      innerStride *= count + 1;
      return { ...stay, run: stride * count, innerShift: stride };
    }
    outerStride *= count + 1;
    let room = 0;
    for (let outer = 0; outer < MOST_OUTER; outer++) if (hasRoom(outer)) room |= 1 << outer;
    return { ...stay, room, outerShift: stride };
  });
  return { blockWidth, narrow, emptyInner, wholeOuter: outerStride - 1, steps: [...steps, stay] };
}

/** The most numerous kind, then the smallest ships until the rest fit in the outer part. */
function chooseInner(remaining: readonly number[]): number[] {
  const inner = [remaining.lastIndexOf(Math.max(...remaining))];
  const outerCount = (): number =>
    remaining.reduce((product, count, kind) => (inner.includes(kind) ? product : product * (count + 1)), 1);
  for (let kind = remaining.length - 1; outerCount() > MOST_OUTER; kind--) {
    if (!inner.includes(kind)) inner.push(kind);
  }
  return inner;
}
