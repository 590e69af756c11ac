import { frozen } from "../core/frozen.js";
import type { Arrival } from "./game.js";
import { formatPosition } from "./notation/position.js";
import {
  type BoardEnding,
  boardEnding,
  createPosition,
  legalMoves,
  type Move,
  type Position,
  positionAfter,
} from "./position.js";
import { perRules, type Rules } from "./rules.js";

/** Every position of a small board fits. A larger one starts afresh from time to time. */
const MOST_KEPT = 20_000;

export interface Exit {
  readonly move: Move;
  readonly spot: Spot;
}

/** A position with what the rules alone say of it, for those who pass the same way thousands of times. */
export class Spot implements Arrival {
  readonly position: Position;
  readonly ending: BoardEnding | null;
  readonly #rules: Rules;
  #exits: readonly Exit[] | undefined;

  constructor(rules: Rules, position: Position) {
    this.#rules = rules;
    this.position = createPosition(rules, position);
    this.ending = boardEnding(rules, position);
  }

  /** In the order of `legalMoves`. */
  get exits(): readonly Exit[] {
    this.#exits ??= legalMoves(this.#rules, this.position).map((move) => ({
      move: frozen(move),
      spot: spotAt(this.#rules, positionAfter(this.position, move)),
    }));
    return this.#exits;
  }
}

const keptSpots = perRules(() => ({ byText: new Map<string, Spot>(), byOwnPosition: new Map<Position, Spot>() }));

export function spotAt(rules: Rules, position: Position): Spot {
  const { byText, byOwnPosition } = keptSpots(rules);
  const own = byOwnPosition.get(position);
  if (own) return own;
  const text = formatPosition(position);
  if (!byText.has(text)) {
    if (byText.size >= MOST_KEPT) for (const kept of [byText, byOwnPosition]) kept.clear();
    const spot = new Spot(rules, position);
    byText.set(text, spot);
    byOwnPosition.set(spot.position, spot);
  }
  return byText.get(text)!;
}

/** Remembers what `derive` gives for each spot. */
export function perSpot<T>(derive: (spot: Spot) => T): (spot: Spot) => T {
  const known = new WeakMap<Spot, T>();
  return (spot) => known.get(spot) ?? known.set(spot, derive(spot)).get(spot)!;
}
