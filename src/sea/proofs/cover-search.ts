import type { Meter } from "../../core/budget.js";
import { Memo, randomWords } from "../../core/memo.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import type { Symmetry } from "../symmetry.js";

/** Is told of each pattern found, and returns true to stop. `shot` marks its cells. */
type Visit = (shots: readonly Cell[], shot: Uint8Array) => boolean;

interface Task {
  readonly visit?: Visit;
  /** Remembers how many ways there are to finish, where patterns are only counted. */
  readonly counts?: Memo;
  readonly symmetry?: Symmetry;
}

/**
 * Decides cell by cell where to shoot so that every one of `ships` is hit. Three things cut it short: dead ends
 * already met; sets of disjoint ships, each needing a shot of its own; and the answer for the rest of the board alone.
 */
export class CoverSearch {
  readonly #ships: Fleet;
  readonly #meter: Meter;
  readonly #deadEnds = new Memo();
  /** Two random words for each ship, then for each cell. */
  readonly #keys: Int32Array;
  readonly #through: number[][];
  readonly #endingAt: number[][];
  /** For each ship, the disjoint sets that it is in, and for each set, how many of its ships are not hit. */
  readonly #setsOf: number[][];
  readonly #unhitIn: Int32Array;
  /** For each cell, the fewest shots that hit all the ships which start there or later. */
  readonly #fewestFrom: Int32Array;
  readonly #hits: Int32Array;
  readonly #shot: Uint8Array;
  readonly #shots: Cell[] = [];
  #unhit = 0;
  #low = 0;
  #high = 0;
  #stopped = false;

  constructor(cellCount: number, ships: Fleet, disjointSets: readonly Fleet[], meter: Meter) {
    this.#ships = ships;
    this.#meter = meter;
    this.#keys = randomWords(2 * (ships.length + cellCount));
    this.#through = Array.from({ length: cellCount }, () => []);
    this.#endingAt = Array.from({ length: cellCount }, () => []);
    for (const [id, ship] of ships.entries()) {
      for (const cell of ship) this.#through[cell]!.push(id);
      this.#endingAt[ship.at(-1)!]!.push(id);
    }
    const names = disjointSets.map((set) => new Set(set.map(String)));
    this.#setsOf = ships.map((ship) => [...names.keys()].filter((set) => names[set]!.has(String(ship))));
    this.#unhitIn = new Int32Array(disjointSets.length);
    this.#fewestFrom = new Int32Array(cellCount + 1);
    this.#hits = new Int32Array(ships.length).fill(1);
    this.#shot = new Uint8Array(cellCount);
  }

  /** Grows the board backwards, a cell at a time. One more cell never needs more than one more shot. */
  fewestShots(): number {
    const fewest = this.#fewestFrom;
    for (let cell = this.#shot.length - 1; cell >= 0; cell--) {
      for (const id of this.#through[cell]!) if (this.#ships[id]![0] === cell) this.#hit(id, -1);
      fewest[cell] = fewest[cell + 1]!;
      if (this.#run(cell, { visit: () => true }) === 0) fewest[cell]!++;
    }
    return fewest[0]!;
  }

  /** Counts the optimal patterns without visiting them. This and the methods below need `fewestShots` to have run. */
  count(): number {
    return this.#run(0, { counts: new Memo() });
  }

  /** Counts the optimal patterns that `symmetry` leaves as they are. */
  countFixed(symmetry: Symmetry): number {
    return this.#run(0, { symmetry });
  }

  /** Visits the optimal patterns, starting with those that put off their shots the longest. */
  eachPattern(visit: Visit): void {
    this.#run(0, { visit });
  }

  #run(cell: Cell, task: Task): number {
    this.#stopped = false;
    return this.#search(cell, this.#fewestFrom[cell]!, task);
  }

  /** The ways in which `allowance` more shots, at `cell` or later, can finish the pattern. */
  #search(cell: Cell, allowance: number, task: Task): number {
    const { visit, counts, symmetry } = task;
    const shot = this.#shot;
    if (this.#unhit === 0) {
      this.#meter.spend(shot.length);
      if (visit) this.#stopped = visit(this.#shots, shot);
      return Number(!symmetry || this.#shots.every((each) => shot[symmetry[each]!] === 1));
    }
    if (allowance === 0 || allowance < this.#fewestFrom[cell]!) return 0;
    for (const unhit of this.#unhitIn) if (unhit > allowance) return 0;
    const through = this.#through[cell]!;
    const mirrored = symmetry && symmetry[cell]! < cell ? shot[symmetry[cell]!] : undefined;
    this.#meter.spend(20);
    if (!this.#anyUnhit(through)) return mirrored === 1 ? 0 : this.#search(cell + 1, allowance, task);

    const key = 2 * (this.#ships.length + cell);
    const low = this.#low ^ this.#keys[key]!;
    const high = this.#high ^ this.#keys[key + 1]!;
    const deadEnd = this.#deadEnds.find(low, high);
    if (deadEnd >= 0 && this.#deadEnds.valueAt(deadEnd) > allowance) return 0;
    const counted = counts?.find(low, high ^ allowance) ?? -1;
    if (counted >= 0) return counts!.valueAt(counted);

    this.#meter.spend(20 + 3 * through.length);
    let ways = mirrored === 1 || this.#anyUnhit(this.#endingAt[cell]!) ? 0 : this.#search(cell + 1, allowance, task);
    if (!this.#stopped && mirrored !== 0) {
      for (const id of through) this.#hit(id, 1);
      this.#shots.push(cell);
      shot[cell] = 1;
      ways += this.#search(cell + 1, allowance - 1, task);
      shot[cell] = 0;
      this.#shots.pop();
      for (const id of through) this.#hit(id, -1);
    }
    if (ways > 0) counts?.store(low, high ^ allowance, ways, true);
    else if (!symmetry) this.#deadEnds.store(low, high, allowance + 1, false);
    return ways;
  }

  #anyUnhit(ids: readonly number[]): boolean {
    for (const id of ids) if (this.#hits[id] === 0) return true;
    return false;
  }

  #hit(id: number, change: 1 | -1): void {
    const before = this.#hits[id]!;
    this.#hits[id] = before + change;
    if (before !== 0 && before + change !== 0) return;
    this.#unhit -= change;
    this.#low ^= this.#keys[2 * id]!;
    this.#high ^= this.#keys[2 * id + 1]!;
    for (const set of this.#setsOf[id]!) this.#unhitIn[set]! -= change;
  }
}
