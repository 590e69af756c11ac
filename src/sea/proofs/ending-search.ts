import type { Meter } from "../../core/budget.js";
import { Memo, randomWords } from "../../core/memo.js";
import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import { type EndingTable, MISS } from "./ending-table.js";

/** The layouts that fit the answers so far: a stretch of the stack, heaviest first. */
interface Group {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
  /** A hash of its layouts. */
  readonly low: number;
  readonly high: number;
  readonly misses: number;
  readonly answer: number;
  /** A lower bound on its loss. */
  bound: number;
}

/**
 * Finds the least weighted loss with which single shots can sink every layout, where miss number `m + 1` costs
 * `costs[m]`. Every search has a limit: a result below it is exact, and any other is a lower bound.
 */
export class EndingSearch {
  readonly #table: EndingTable;
  readonly #costs: Float64Array;
  readonly #meter: Meter;
  readonly #memo = new Memo();
  readonly #tolerance: number;
  /** The first and the last miss that cost anything. */
  readonly #firstCost: number;
  readonly #lastCost: number;
  /** If every miss costs the same, a group's loss does not depend on the misses before it. */
  readonly #flat: boolean;
  /** Each layout's `#span` unshot cells. */
  readonly #cellsOf: Int32Array;
  readonly #span: number;
  readonly #remnantsThrough: readonly number[][];
  /** For each remnant, its answer when it is wounded and when it is sunk. */
  readonly #wounded: Int32Array;
  readonly #sunk: Int32Array;
  /** Two random words for each layout, then for each cell, then for each number of misses. */
  readonly #keys: Int32Array;
  readonly #stack: Int32Array;
  /** A row for each depth: the weight on each cell, and the cells worth a shot, heaviest first. */
  readonly #cellWeights: Float64Array;
  readonly #choices: Int32Array;
  readonly #unhit: Int32Array;
  readonly #struck: Uint8Array;
  #top: number;
  #depth = 0;
  #struckLow = 0;
  #struckHigh = 0;
  #cellsLeft: number;

  constructor(table: EndingTable, costs: Float64Array, meter: Meter) {
    const { cells, layouts, remnants, weights } = table;
    this.#table = table;
    this.#costs = costs;
    this.#meter = meter;
    const dearest = Math.max(...costs);
    this.#tolerance = 1e-11 * dearest * sumOf(weights) + Number.MIN_VALUE;
    this.#firstCost = costs.findIndex((cost) => cost > 0);
    this.#lastCost = costs.findLastIndex((cost) => cost > 0);
    this.#flat = costs.every((cost) => dearest - cost <= 1e-13 * dearest);
    this.#cellsOf = Int32Array.from(layouts.flatMap((layout) => layout.flatMap((id) => remnants[id]!.cells)));
    this.#span = this.#cellsOf.length / layouts.length;
    this.#cellsLeft = this.#span;
    this.#remnantsThrough = cells.map(() => []);
    for (const [id, remnant] of remnants.entries()) for (const at of remnant.cells) this.#remnantsThrough[at]!.push(id);
    this.#wounded = Int32Array.from(remnants, ({ wounded }) => wounded);
    this.#sunk = Int32Array.from(remnants, ({ sunk }) => sunk);
    this.#unhit = Int32Array.from(remnants, (remnant) => remnant.cells.length);
    this.#struck = new Uint8Array(cells.length);
    this.#keys = randomWords(2 * (layouts.length + cells.length + costs.length + 1));
    this.#stack = new Int32Array(layouts.length * (cells.length + 2));
    this.#stack.set([...layouts.keys()]);
    this.#top = layouts.length;
    this.#cellWeights = new Float64Array(cells.length * (cells.length + 2));
    this.#choices = new Int32Array(this.#cellWeights.length);
  }

  /** The least loss after `misses` misses, if it is below `limit`. */
  loss(misses: number, limit: number = Number.POSITIVE_INFINITY): number {
    return this.#solve(this.#root(misses), limit);
  }

  /** The sure hits that can be fired at once whatever the costs. */
  sureShots(): Cell[] {
    const root = this.#root(0);
    return [...this.#choices.subarray(0, this.#rank(root))]
      .filter((cell) => this.#cellWeights[cell] === root.weight && this.#losesNothing(root, cell))
      .map((cell) => this.#table.cells[cell]!);
  }

  /** The first shots that keep to the least loss, likeliest first. If there are `sureShots`, only they are given. */
  *bestShots(misses: number, loss: number): Generator<Cell> {
    const sure = this.sureShots();
    if (sure.length > 0) return yield* sure;
    const root = this.#root(misses);
    const limit = loss + 100 * this.#tolerance;
    const verdicts = new Map<number, boolean>();
    for (const cell of this.#choices.slice(0, this.#rank(root))) {
      const twin = this.#table.twins[cell]!;
      if (!verdicts.has(twin)) verdicts.set(twin, this.#shoot(root, cell, limit) < limit);
      if (verdicts.get(twin)) yield this.#table.cells[cell]!;
    }
  }

  #root(misses: number): Group {
    const { weights } = this.#table;
    const weight = sumOf(weights);
    return { from: 0, to: weights.length, weight, low: 0, high: 0, misses, answer: MISS, bound: 0 };
  }

  #solve(group: Group, limit: number): number {
    const { from, to, weight, misses } = group;
    if (to - from === 1 || misses > this.#lastCost) return 0;
    const stage = 2 * (this.#table.layouts.length + this.#struck.length + (this.#flat ? 0 : misses));
    const low = group.low ^ this.#struckLow ^ this.#keys[stage]!;
    const high = group.high ^ this.#struckHigh ^ this.#keys[stage + 1]!;
    const slot = this.#memo.find(low, high);
    const known = slot < 0 ? 0 : this.#memo.valueAt(slot);
    if (slot >= 0 && (known >= limit || this.#memo.isExact(slot))) return known;

    const count = this.#rank(group);
    const row = this.#depth * this.#struck.length;
    let sure = 0;
    while (sure < count && this.#cellWeights[row + this.#choices[row + sure]!] === weight) sure++;
    // Nothing is lost if every cell that might hit can be shot before misses begin to cost.
    if (sure === count || misses + count - this.#cellsLeft <= this.#firstCost) return 0;
    let forced = 0;
    while (forced < sure && !this.#losesNothing(group, this.#choices[row + forced]!)) forced++;
    const loss =
      forced < sure
        ? this.#shoot(group, this.#choices[row + forced]!, limit)
        : this.#choose(group, count, known, limit);
    this.#memo.store(low, high, loss, loss < limit);
    return loss;
  }

  /** Tries the ranked cells in turn. `known` is a lower bound. */
  #choose(group: Group, count: number, known: number, limit: number): number {
    const row = this.#depth * this.#struck.length;
    let best = Number.POSITIVE_INFINITY;
    let target = limit;
    for (let rank = 0; rank < count; rank++) {
      // The bound only grows down the ranking, so it speaks for all the cells that are left.
      const bound = Math.max(known, this.#bound(group, count, rank));
      if (bound >= target) return Math.min(best, bound);
      if (this.#isOutdone(group, rank)) continue;
      const loss = this.#shoot(group, this.#choices[row + rank]!, target);
      if (loss < target) {
        best = loss;
        target = loss - this.#tolerance;
      } else if (target === limit) best = Math.min(best, loss);
    }
    return best;
  }

  /** The loss of shooting `cell` and playing on perfectly. */
  #shoot(group: Group, cell: number, limit: number): number {
    const top = this.#top;
    const parts = this.#split(group, cell);
    this.#depth++;
    let loss = parts[0]!.answer === MISS ? parts[0]!.weight * this.#costs[group.misses]! : 0;
    for (const part of parts) {
      part.bound = this.#solveAfter(part, cell, 0);
      loss += part.bound;
    }
    // The hits come first: they are the smaller problems, and their bounds are the looser.
    for (let at = parts.length - 1; at >= 0 && loss < limit; at--) {
      const part = parts[at]!;
      const allowance = limit - (loss - part.bound);
      const found = this.#solveAfter(part, cell, allowance);
      loss += found - part.bound;
      if (found >= allowance) loss = Math.max(loss, limit);
    }
    this.#depth--;
    this.#top = top;
    return Math.max(loss, 0);
  }

  #solveAfter(part: Group, cell: number, limit: number): number {
    if (part.answer === MISS || part.to - part.from === 1) return this.#solve(part, limit);
    this.#strike(cell, 1);
    const loss = this.#solve(part, limit);
    this.#strike(cell, -1);
    return loss;
  }

  #strike(cell: number, change: 1 | -1): void {
    for (const id of this.#remnantsThrough[cell]!) this.#unhit[id]! -= change;
    const key = 2 * (this.#table.layouts.length + cell);
    this.#struck[cell]! += change;
    this.#cellsLeft -= change;
    this.#struckLow ^= this.#keys[key]!;
    this.#struckHigh ^= this.#keys[key + 1]!;
  }

  /** Pushes the group's layouts on the stack, answer by answer, misses first. */
  #split({ from, to, misses }: Group, cell: number): Group[] {
    const { remnantAt, weights } = this.#table;
    const [stack, keys, unhit, wounded, sunk] = [this.#stack, this.#keys, this.#unhit, this.#wounded, this.#sunk];
    const column = cell * weights.length;
    const end = this.#top + to - from;
    const parts: Group[] = [];
    let top = this.#top;
    for (let answer = MISS; top < end; answer++) {
      const start = top;
      let weight = 0;
      let low = 0;
      let high = 0;
      for (let at = from; at < to; at++) {
        const layout = stack[at]!;
        const id = remnantAt[column + layout]!;
        if ((id < 0 ? MISS : unhit[id]! > 1 ? wounded[id] : sunk[id]) !== answer) continue;
        stack[top++] = layout;
        weight += weights[layout]!;
        low ^= keys[2 * layout]!;
        high ^= keys[2 * layout + 1]!;
      }
      const after = answer === MISS ? misses + 1 : misses;
      if (top > start) parts.push({ from: start, to: top, weight, low, high, misses: after, answer, bound: 0 });
    }
    this.#top = top;
    this.#meter.spend(60 + 3 * (to - from));
    return parts;
  }

  /** Fills this depth's row, and returns how many cells are worth a shot. */
  #rank({ from, to }: Group): number {
    const { weights } = this.#table;
    const [stack, cellsOf, cellWeights, choices] = [this.#stack, this.#cellsOf, this.#cellWeights, this.#choices];
    const span = this.#span;
    const cells = this.#struck.length;
    const row = this.#depth * cells;
    for (let cell = 0; cell < cells; cell++) cellWeights[row + cell] = 0;
    for (let at = from; at < to; at++) {
      const layout = stack[at]!;
      const weight = weights[layout]!;
      for (let part = layout * span; part < (layout + 1) * span; part++) cellWeights[row + cellsOf[part]!]! += weight;
    }
    let count = 0;
    let moves = 0;
    for (let cell = 0; cell < cells; cell++) {
      const weight = cellWeights[row + cell]!;
      if (weight === 0 || this.#struck[cell] === 1) continue;
      let place = row + count++;
      for (; place > row && cellWeights[row + choices[place - 1]!]! < weight; place--)
        choices[place] = choices[place - 1]!;
      choices[place] = cell;
      moves += row + count - place;
    }
    this.#meter.spend(40 + cells + (to - from) * span + moves);
    return count;
  }

  /** Whether a sure hit may be fired at once. Otherwise, holding it back could make another answer tell more. */
  #losesNothing({ from, to }: Group, cell: number): boolean {
    const { orderFree, remnantAt, layouts } = this.#table;
    if (orderFree) return true;
    const column = cell * layouts.length;
    const first = remnantAt[column + this.#stack[from]!];
    let alwaysSinks = true;
    let oneShip = true;
    for (let at = from; at < to && (alwaysSinks || oneShip); at++) {
      const id = remnantAt[column + this.#stack[at]!]!;
      alwaysSinks &&= this.#unhit[id] === 1;
      oneShip &&= id === first;
    }
    return alwaysSinks || oneShip;
  }

  /** Whether a cell higher in the ranking is this one's twin, or holds a ship whenever this one does. */
  #isOutdone({ from, to }: Group, rank: number): boolean {
    const { orderFree, remnantAt, layouts, twins } = this.#table;
    const stack = this.#stack;
    const row = this.#depth * this.#struck.length;
    const cell = this.#choices[row + rank]!;
    const column = cell * layouts.length;
    let first = from;
    while (remnantAt[column + stack[first]!]! < 0) first++;
    this.#meter.spend(4 * rank + to - from);
    for (let higher = 0; higher < rank; higher++) {
      const other = this.#choices[row + higher]!;
      if (twins[other] === twins[cell]) return true;
      if (!orderFree) continue;
      const otherColumn = other * layouts.length;
      let at = first;
      while (at < to && (remnantAt[otherColumn + stack[at]!]! >= 0 || remnantAt[column + stack[at]!]! < 0)) at++;
      if (at === to) return true;
    }
    return false;
  }

  /**
   * A lower bound on the loss if the cell at `rank` is shot first. Two things limit the weight that can finish with
   * fewer than k misses: it must lie under the first k shots, and each of its layouts needs its own run of answers.
   */
  #bound({ from, to, weight, misses }: Group, count: number, rank: number): number {
    const { orderFree, runsAlike, layouts, weights } = this.#table;
    const row = this.#depth * this.#struck.length;
    const cellsLeft = this.#cellsLeft;
    let runs = Number.POSITIVE_INFINITY;
    if (orderFree && runsAlike) {
      let afloat = 0;
      for (const id of layouts[this.#stack[from]!]!) if (this.#unhit[id]! > 0) afloat++;
      runs = 1;
      for (let ship = 1; ship < afloat; ship++) runs = (runs * (cellsLeft - ship)) / ship;
    }
    let bound = 0;
    let underShots = this.#cellWeights[row + this.#choices[row + rank]!]!;
    let withOwnRun = 0;
    let next = from;
    for (let k = 1; misses + k - 1 <= this.#lastCost; k++) {
      for (const end = Math.min(to, next + runs); next < end; next++) withOwnRun += weights[this.#stack[next]!]!;
      const unfinished = weight - Math.min(underShots, withOwnRun);
      if (unfinished <= 0) break;
      bound += unfinished * this.#costs[misses + k - 1]!;
      underShots += k < count ? this.#cellWeights[row + this.#choices[row + (k <= rank ? k - 1 : k)]!]! : weight;
      runs = (runs * (cellsLeft - 1 + k)) / k;
    }
    return bound;
  }
}
