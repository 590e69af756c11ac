import type { OnProgress } from "../../core/progress.js";
import { sumOf } from "../../core/sum.js";
import { type Board, boardOf, whiteStepsBack } from "../board.js";
import { canJump, type Rules } from "../rules.js";
import { type FlatLists, flatten, SETS_A_REPORT } from "./distances.js";
import { type Cells, type Layer, layersIn, mostSteps, neverIn, tableBytes } from "./layers.js";
import { Orbits, ROW_SHIFT, SYMMETRY_MASK } from "./orbits.js";
import { Rounds, type StepsBack } from "./rounds.js";
import { symmetriesOf } from "./symmetries.js";

/** The share of a layer's time that passes before its rounds begin. */
const PREPARATION = 0.5;

/** What a jump into a layer is worth to White, by the point where it lands, once Black has chosen whether to jump on. */
interface Landings {
  readonly orbits: Orbits;
  readonly cells: Cells;
}

/** Solves a game with jumps or drops, one layer at a time. Null if a distance outgrows cells of `width` bytes. */
export function solveLayers(rules: Rules, width: number, onProgress?: OnProgress): Uint8Array | null {
  const board = boardOf(rules);
  const symmetries = symmetriesOf(rules);
  const bytes = new Uint8Array(tableBytes(rules, width));
  const layers = layersIn(rules, bytes, width);
  const stepRoom = new Int32Array(mostSteps(rules));
  const known = new Map<number, Orbits>();
  const orbitsOf = (pieces: number): Orbits =>
    known.get(pieces) ?? known.set(pieces, new Orbits(symmetries, pieces)).get(pieces)!;
  const total = sumOf(layers.map(({ ranks }) => ranks.length));
  let done = 0;
  let below: Landings | null = null;

  for (const [index, layer] of layers.entries()) {
    const report = (share: number): void => onProgress?.(Math.floor(done + share * layer.ranks.length), total);
    report(0);
    const orbits = orbitsOf(layer.pieces);
    layer.ranks.set(orbits.ranks);
    layer.keepers.set(orbits.keepers);
    if (layers[index - 1]?.hand !== layer.hand) below = null;
    const rows = new Rows(board, symmetries, orbits, layer, (share) => report(PREPARATION * share));
    if (layer.hand === 0) {
      const { steps, free } = rows.prepareSteps(below, stepRoom);
      const rounds = new Rounds(board, symmetries, layer, rows.jumps, steps, free);
      if (!rounds.run((share) => report(PREPARATION + (1 - PREPARATION) * share))) return null;
    } else {
      const next = layers.find(({ pieces, hand }) => pieces === layer.pieces + 1 && hand === layer.hand - 1);
      if (!rows.solveDrops(below, next && { orbits: orbitsOf(next.pieces), cells: next.black })) return null;
    }
    if (canJump(rules) && layers[index + 1]?.hand === layer.hand) below = { orbits, cells: rows.landings() };
    done += layer.ranks.length;
  }
  return bytes;
}

/** The passes over a layer that need each row's white set. */
class Rows {
  /** The best that Black can get by jumping, or 0 if it has no jump. */
  readonly jumps: Cells;
  readonly #board: Board;
  readonly #symmetries: readonly Int32Array[];
  readonly #orbits: Orbits;
  readonly #layer: Layer;
  readonly #report: (share: number) => void;
  readonly #never: number;
  readonly #set: Int32Array;
  readonly #other: Int32Array;
  readonly #taken: Uint8Array;
  /** For each point, the start and the landing of each jump over it. */
  readonly #across: FlatLists;

  constructor(
    board: Board,
    symmetries: readonly Int32Array[],
    orbits: Orbits,
    layer: Layer,
    report: (share: number) => void,
  ) {
    this.#board = board;
    this.#symmetries = symmetries;
    this.#orbits = orbits;
    this.#layer = layer;
    this.#report = report;
    this.#never = neverIn(layer.white);
    // The layer is still all zeros, and a copy has cells of its width.
    this.jumps = layer.white.slice();
    layer.white.fill(this.#never);
    layer.black.fill(this.#never);
    this.#set = orbits.sets.first();
    this.#other = new Int32Array(layer.pieces + 1);
    this.#taken = new Uint8Array(board.names.length);
    const across = board.names.map((): number[] => []);
    for (const [from, leaps] of board.leaps.entries()) for (const { over, to } of leaps) across[over]!.push(from, to);
    this.#across = flatten(across);
  }

  /** Finds each row's jumps, its free points, and the slots from which White can step to it. */
  prepareSteps(below: Landings | null, slots: Int32Array): { steps: StepsBack; free: Int32Array } {
    const { starts: firsts, items: origins } = flatten(whiteStepsBack(this.#board));
    const { sets, rows, ranks, slots: slotOf } = this.#orbits;
    const [set, taken] = [this.#set, this.#taken];
    const words = Math.ceil(taken.length / 32);
    const starts = new Int32Array(rows + 1);
    const free = new Int32Array(rows * words);
    let count = 0;
    this.#eachRow((row) => {
      this.#findJumps(row, below);
      for (let point = 0; point < taken.length; point++)
        free[row * words + (point >> 5)]! |= (1 - taken[point]!) << point;
      for (let piece = 0; piece < set.length; piece++) {
        for (let step = firsts[set[piece]!]!, end = firsts[set[piece]! + 1]!; step < end; step++) {
          const from = origins[step]!;
          if (!taken[from]) slots[count++] = slotOf[sets.rankAfter(set, ranks[row]!, piece, from)]!;
        }
      }
      starts[row + 1] = count;
    });
    return { steps: { starts, slots }, free };
  }

  /** Every White move leaves a layer with pieces in hand, so one pass solves it. False if a distance overflows. */
  solveDrops(below: Landings | null, next: Landings | undefined): boolean {
    const { neighbours, isEscape, mustJump } = this.#board;
    const { white, black } = this.#layer;
    const [taken, never] = [this.#taken, this.#never];
    const points = taken.length;
    let fits = true;
    this.#eachRow((row) => {
      const first = row * points;
      this.#findJumps(row, below);
      for (let drop = 0; next && drop < points; drop++) {
        if (taken[drop]) continue;
        const slot = next.orbits.slots[next.orbits.sets.rank(this.#with(drop))]!;
        const [image, there] = [this.#symmetries[slot & SYMMETRY_MASK]!, (slot >> ROW_SHIFT) * points];
        for (let point = 0; point < points; point++) {
          const moves = next.cells[there + image[point]!]! + 1;
          if (moves === never) fits = false;
          if (moves < white[first + point]!) white[first + point] = moves;
        }
      }
      for (let point = 0; point < points; point++) {
        if (taken[point] || isEscape[point]) continue;
        let longest = this.jumps[first + point]!;
        if (!mustJump || longest === 0) {
          for (const to of neighbours[point]!) if (!taken[to]) longest = Math.max(longest, white[first + to]!);
        }
        black[first + point] = longest;
      }
    });
    return fits;
  }

  /** Uses up `jumps`. */
  landings(): Cells {
    const { chains, mustJump } = this.#board;
    const [{ white }, cells] = [this.#layer, this.jumps];
    if (!chains) return white;
    for (let cell = 0; cell < cells.length; cell++) {
      if (!mustJump || cells[cell] === 0) cells[cell] = Math.max(cells[cell]!, white[cell]!);
    }
    return cells;
  }

  #eachRow(visit: (row: number) => void): void {
    const { sets, rows, ranks } = this.#orbits;
    const [set, taken] = [this.#set, this.#taken];
    for (let row = 0, rank = 0; row < rows; row++) {
      if (row % SETS_A_REPORT === 0) this.#report(row / rows);
      for (; rank < ranks[row]!; rank++) sets.advance(set);
      for (let piece = 0; piece < set.length; piece++) taken[set[piece]!] = 1;
      visit(row);
      for (let piece = 0; piece < set.length; piece++) taken[set[piece]!] = 0;
    }
  }

  /** With no layer `below`, any jump leaves White too few pieces. */
  #findJumps(row: number, below: Landings | null): void {
    const { starts, items } = this.#across;
    const set = this.#set;
    const taken = this.#taken;
    const jumps = this.jumps;
    const points = taken.length;
    for (let piece = 0; piece < set.length; piece++) {
      let slot = -1;
      for (let leap = starts[set[piece]!]!, end = starts[set[piece]! + 1]!; leap < end; leap += 2) {
        const from = items[leap]!;
        const to = items[leap + 1]!;
        if (taken[from]! | taken[to]!) continue;
        let moves = this.#never;
        if (below) {
          if (slot < 0) slot = below.orbits.slots[below.orbits.sets.rank(this.#without(piece))]!;
          moves = below.cells[(slot >> ROW_SHIFT) * points + this.#symmetries[slot & SYMMETRY_MASK]![to]!]!;
        }
        if (moves > jumps[row * points + from]!) jumps[row * points + from] = moves;
      }
    }
  }

  #without(piece: number): Int32Array {
    const set = this.#set;
    for (let index = 0; index < set.length - 1; index++) this.#other[index] = set[index < piece ? index : index + 1]!;
    return this.#other;
  }

  #with(point: number): Int32Array {
    const [set, other] = [this.#set, this.#other];
    let index = set.length;
    for (; index > 0 && set[index - 1]! > point; index--) other[index] = set[index - 1]!;
    other[index] = point;
    while (index-- > 0) other[index] = set[index]!;
    return other;
  }
}
