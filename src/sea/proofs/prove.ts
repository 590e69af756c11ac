import { type BudgetOptions, DEFAULT_BUDGET, Meter, SEARCH_BUDGET } from "../../core/budget.js";
import { KletkaError } from "../../core/errors.js";
import { answerOf, sameAnswer } from "../answer.js";
import type { Cell } from "../cells.js";
import type { Fleet } from "../fleet.js";
import { answerShots, isDestroyed } from "../game.js";
import { noLayoutError } from "../odds/diagnosis/no-layout.js";
import { allLayouts } from "../odds/layouts.js";
import { checkPosition, type Position, shotCells, type Turn, unshotCells } from "../position.js";
import { EndingSearch } from "./ending-search.js";
import { endingTable } from "./ending-table.js";
import { SalvoSearch } from "./salvo-search.js";
import { checkStrategy, type Strategy, shotsPerTurn } from "./strategy.js";

/** The most layouts that a proof starts from. Its budget usually runs out well before that. */
export const MOST_LAYOUTS = 10_000;

export interface ProveOptions extends BudgetOptions {
  /** The shots in each turn. By default the rules say, and the shooter keeps every ship. */
  readonly shots?: number;
}

export interface Proof {
  readonly layouts: bigint;
  /** The fewest further misses that can be guaranteed. */
  readonly misses: number;
  /** It keeps to the fewest from each of its steps too. Null if the fleet is sunk already. */
  readonly strategy: Strategy | null;
}

export interface BestChance {
  readonly layouts: bigint;
  /** How many of the layouts the best play finishes within the misses allowed. */
  readonly wins: bigint;
  readonly chance: number;
  /** The shot or salvo to start with. It is empty if the fleet is sunk already. */
  readonly cells: readonly Cell[];
}

/** A position with the layouts that fit it. */
interface Endgame {
  readonly position: Position;
  readonly layouts: readonly Fleet[];
  readonly shots: number;
  readonly meter: Meter;
}

/** The fewest misses with which the rest of the fleet is sure to be sunk, and a strategy that has been checked. */
export function prove(position: Position, options: ProveOptions = {}): Proof {
  const endgame = endgameOf(position, options);
  const strategy = strategyFor(endgame);
  const misses = checkStrategy(position, strategy, endgame.layouts, endgame.shots);
  if (misses !== (strategy?.misses ?? 0)) throw new Error("The strategy does not keep to its own bound");
  return { layouts: BigInt(endgame.layouts.length), misses, strategy };
}

/** The best chance of sinking the rest of the fleet with at most `misses` more, all layouts being equally likely. */
export function bestChance(position: Position, misses: number, options: ProveOptions = {}): BestChance {
  if (!Number.isInteger(misses) || misses < 0) throw new KletkaError("bad-misses");
  const endgame = endgameOf(position, options);
  const { length } = endgame.layouts;
  const { wins, cells } = isDestroyed(endgame.layouts[0]!, position)
    ? { wins: length, cells: [] }
    : solverFor(endgame).best(misses, -1);
  return { layouts: BigInt(length), wins: BigInt(wins), chance: wins / length, cells };
}

function endgameOf(position: Position, options: ProveOptions): Endgame {
  checkPosition(position);
  const meter = new Meter(options, SEARCH_BUDGET);
  const shots = shotsPerTurn(position, options.shots);
  const layouts = allLayouts(position, MOST_LAYOUTS);
  if (layouts.length === 0) throw noLayoutError(position, DEFAULT_BUDGET);
  return { position, layouts, shots, meter };
}

interface Solver {
  /** A shot that is right however many misses are allowed, if there is one. */
  readonly obvious: Cell | undefined;
  /** The most layouts that can be finished within `misses`, and how to start. Both are right only above `floor`. */
  best(misses: number, floor: number): { readonly wins: number; readonly cells: readonly Cell[] };
}

function solverFor({ position, layouts, shots, meter }: Endgame): Solver {
  const table = endingTable(position, layouts, undefined, meter);
  if (shots > 1) {
    const unshot = unshotCells(position);
    const search = new SalvoSearch(table, shots, unshot.length, meter);
    const empty = unshot.filter((cell) => !table.cells.includes(cell));
    return {
      obvious: undefined,
      best(misses, floor) {
        const { weight, cells } = search.best(misses, floor);
        const salvo = [...cells, ...empty].slice(0, shots);
        return { wins: weight, cells: table.inOrder && !table.orderFree ? salvo : salvo.sort((a, b) => a - b) };
      },
    };
  }
  // Only one miss costs anything. Starting nearer to it allows fewer, so one memo serves every allowance.
  const most = table.cells.length;
  const costs = Float64Array.from({ length: most + 1 }, (_, misses) => Number(misses === most));
  const search = new EndingSearch(table, costs, meter);
  return {
    obvious: search.sureShots().sort((a, b) => a - b)[0],
    best(misses, floor) {
      const start = Math.max(most - misses, 0);
      const lost = Math.round(search.loss(start, layouts.length - floor - 0.25));
      const wins = layouts.length - lost;
      return { wins, cells: wins > floor ? [search.bestShots(start, lost).next().value!] : [] };
    },
  };
}

function safestSalvo(endgame: Endgame): readonly Cell[] {
  const { position, layouts, shots } = endgame;
  if (layouts.length === 1 && shots === 1) {
    const shot = shotCells(position);
    return [layouts[0]!.flat().find((cell) => !shot.has(cell))!];
  }
  const solver = solverFor(endgame);
  if (solver.obvious !== undefined) return [solver.obvious];
  // The allowance doubles until it is enough, and then the gap is halved.
  let [tooFew, enough] = [-1, Number.POSITIVE_INFINITY];
  let safest: readonly Cell[] = [];
  while (enough - tooFew > 1) {
    const misses = Number.isFinite(enough) ? (tooFew + enough) >> 1 : 2 * tooFew + 2;
    const { wins, cells } = solver.best(misses, layouts.length - 1);
    if (wins === layouts.length) [enough, safest] = [misses, cells];
    else tooFew = misses;
  }
  return safest;
}

function strategyFor(endgame: Endgame): Strategy | null {
  const { position, layouts, meter } = endgame;
  if (isDestroyed(layouts[0]!, position)) return null;
  const cells = safestSalvo(endgame);
  const groups: { turn: Turn; layouts: Fleet[] }[] = [];
  for (const fleet of layouts) {
    meter.spend(500 + 50 * position.turns.length);
    const turn = answerShots(fleet, position, cells);
    const group = groups.find((known) => sameAnswer(known.turn, turn));
    if (group) group.layouts.push(fleet);
    else groups.push({ turn, layouts: [fleet] });
  }
  // Short branches first: a person reads the long one last, without having to hold the others in mind.
  groups.sort((a, b) => a.turn.miss - b.turn.miss || b.turn.sunk - a.turn.sunk);
  const branches = groups.map(({ turn, layouts }) => {
    const next = strategyFor({ ...endgame, position: { ...position, turns: [...position.turns, turn] }, layouts });
    return { answer: answerOf(turn), next };
  });
  const misses = Math.max(...branches.map(({ answer, next }) => answer.miss + (next?.misses ?? 0)));
  return { cells, layouts: layouts.length, misses, branches };
}
