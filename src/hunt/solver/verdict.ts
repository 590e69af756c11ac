import { alwaysAdvances, boardOf } from "../board.js";
import { isPastLimit, type Moment } from "../moment.js";
import { formatPosition } from "../notation/position.js";
import type { Position } from "../position.js";
import type { Rules, Side } from "../rules.js";
import { NEVER } from "./distances.js";
import { GLANCE, mayRevisit, Race } from "./race.js";
import type { Table } from "./table.js";
import { WonGraph } from "./won-graph.js";

/** The result of best play under all of the game's rules, with White fastest and Black slowest. */
export interface Value {
  readonly winner: Side;
  /** The plies to the trap, or null when Black wins. */
  readonly plies: number | null;
  /** Set where the board is too large to check the win against its limits on stalling and repetition. */
  readonly unproved?: true;
}

/** The moves that one question may look at: some seconds of work. */
const ALLOWANCE = 500_000;
/** With more positions than this, a game's history is not worth that long. */
const SMALL_BOARD = 400_000;

/** Whether a limit can change the value of a position at which a game starts. */
export const hasLimits = (rules: Rules): boolean =>
  rules.moveLimit !== null || (rules.stallLimit !== null && !alwaysAdvances(boardOf(rules)));

export const valueIn = (plies: number): Value =>
  plies === NEVER ? { winner: "black", plies: null } : { winner: "white", plies };

/** The one place that says who wins: the table's distance, then the limits on moves, stalling and repetition. */
export function verdicts(rules: Rules, table: Table, positions: bigint): (moment: Moment) => Value {
  const isOneWay = alwaysAdvances(boardOf(rules));
  let graph = new WonGraph(rules, table);
  let races = new Map<string, Race>();

  function raceAfter(history: readonly Position[]): Race {
    const nodes = history.flatMap((position) => graph.nodeAt(position) ?? []);
    const name = nodes.map(({ key }) => key).join(";");
    if (!races.has(name)) {
      // Only the race with no history, which every game shares, and the latest other one are kept.
      if (name !== "") races = new Map([...races].filter(([other]) => other === ""));
      races.set(name, new Race(rules, graph, nodes, name === "" || positions <= SMALL_BOARD ? ALLOWANCE : GLANCE));
    }
    return races.get(name)!;
  }

  return (moment) => {
    const { position, stall, blackMoves } = moment;
    const least = table.plies(position);
    const most = 2 * ((rules.moveLimit ?? NEVER) - blackMoves) - 1;
    if (isPastLimit(moment) || least === NEVER || least > most) return valueIn(NEVER);
    if (isOneWay || least === 0) return valueIn(least);
    const history = historyOf(rules, moment);
    const isShort = stall + Math.ceil(least / 2) <= (rules.stallLimit ?? NEVER);
    if (history.length === 0 && (isShort || table.advancesInTime?.(position, stall))) return valueIn(least);
    if (graph.size > ALLOWANCE) [graph, races] = [new WonGraph(rules, table), new Map()];
    const plies = raceAfter(history).plies(graph.nodeAt(position)!, rules.stallLimit === null ? 0 : stall, most);
    return plies === null ? { ...valueIn(least), unproved: true } : valueIn(plies);
  };
}

/** The earlier positions that can still end the game by repetition. A fastest win has no need to return to its start. */
function historyOf(rules: Rules, { position, positions }: Moment): readonly Position[] {
  const { repetition } = rules;
  if (repetition === null) return [];
  if (mayRevisit(rules)) return positions.slice(0, -1);
  const keys = positions.map(keyOf);
  const times = new Map<string, number>();
  for (const key of keys) times.set(key, (times.get(key) ?? 0) + 1);
  times.delete(keyOf(position));
  return positions.filter((_, index) => (times.get(keys[index]!) ?? 0) + 1 >= repetition);
}

const written = new WeakMap<Position, string>();

/** A game's positions are asked about again at every move. */
function keyOf(position: Position): string {
  if (!written.has(position)) written.set(position, formatPosition(position));
  return written.get(position)!;
}
