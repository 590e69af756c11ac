import { checkFields, checkList } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { mirrorOf } from "../mirror.js";
import { formatPosition } from "../notation/position.js";
import {
  boardEnding,
  checkPosition,
  isAdvance,
  legalMoves,
  type Move,
  type Position,
  positionAfter,
  sameMove,
  samePosition,
} from "../position.js";
import type { Rules } from "../rules.js";
import type { Strategy, WhiteStep } from "./strategy.js";

export interface StrategyReport {
  /** The different games that Black can force. Each ends in a trap. */
  readonly defences: bigint;
  /** The longest of them, in plies. */
  readonly plies: number;
}

/** A node as it is met on the real board, which may be its mirror image. */
interface Visit {
  readonly node: number;
  readonly mirrored: boolean;
  readonly position: Position;
  /** White's moves in a row without an advance, where the rules count them. */
  readonly stall: number;
  followers?: Visit[];
  report?: StrategyReport;
}

/** Replays a strategy against every defence, with the rules alone and no solver. Throws `broken-strategy` if it fails. */
export function checkStrategy(rules: Rules, strategy: Strategy): StrategyReport {
  checkFields("strategy", strategy, "start", "nodes");
  const { start, opening, nodes } = strategy;
  checkList("strategy.nodes", nodes);
  checkPosition(rules, start);
  const mirror = mirrorOf(rules);
  const visits = new Map<string, Visit>();
  const fail = (why: string, position: Position): never => {
    throw new KletkaError("broken-strategy", { why, position: formatPosition(position) });
  };
  const onBoard = (move: Move, mirrored: boolean): Move => (mirrored ? mirror!.move(move) : move);

  function arrive(position: Position, node: number, mirrored: boolean, stall: number): Visit {
    const claimed = nodes[node]?.position;
    const expected = claimed && mirrored ? mirror?.position(claimed) : claimed;
    if (!expected || !samePosition(expected, position) || position.toMove !== "black") fail("astray", position);
    if (stall === rules.stallLimit && boardEnding(rules, position) !== "trapped") fail("limit", position);
    const key = `${node} ${mirrored} ${stall}`;
    if (!visits.has(key)) visits.set(key, { node, mirrored, position, stall });
    return visits.get(key)!;
  }

  function play(position: Position, answer: WhiteStep, mirrored: boolean, stall: number): Visit {
    const move = onBoard(answer.white, mirrored);
    if (!legalMoves(rules, position).some((legal) => sameMove(legal, move))) fail("illegal", position);
    const stalls = rules.stallLimit === null || isAdvance(rules, move) ? 0 : stall + 1;
    return arrive(positionAfter(position, move), answer.next, mirrored !== answer.mirrored, stalls);
  }

  function followersOf({ node, mirrored, position, stall }: Visit): Visit[] {
    if (boardEnding(rules, position) === "escaped") fail("unanswered", position);
    return legalMoves(rules, position).map((move) => {
      const reply = nodes[node]!.replies.find(({ black }) => sameMove(onBoard(black, mirrored), move));
      return play(positionAfter(position, move), reply ?? fail("unanswered", position), mirrored, stall);
    });
  }

  const first = opening ? play(start, opening, false, 0) : arrive(start, 0, false, 0);
  const finished: Visit[] = [];
  const line = [first];
  for (let visit = line.at(-1); visit; visit = line.at(-1)) {
    visit.followers ??= followersOf(visit);
    const open = visit.followers.find(({ report }) => !report);
    if (open?.followers) fail("circle", open.position);
    if (open) line.push(open);
    else {
      visit.report = combined(visit.followers.map(({ report }) => report!));
      finished.push(line.pop()!);
    }
  }
  const { defences, plies } = first.report!;
  if (plies / 2 >= (rules.moveLimit ?? Number.POSITIVE_INFINITY)) fail("limit", start);
  const repeated = repeatedPosition(rules, start, finished);
  return repeated ? fail("limit", repeated) : { defences, plies: plies + (opening ? 1 : 0) };
}

/** A position that some line meets often enough to lose by repetition. Each visit is listed after its followers. */
function repeatedPosition(rules: Rules, start: Position, visits: readonly Visit[]): Position | undefined {
  const { repetition } = rules;
  if (repetition === null) return undefined;
  // A line can meet a position again only nearer to its end, which leaves very few to follow up.
  const sightings = new Map<string, { position: Position; plies: Set<number> }>();
  const sight = (position: Position, plies: number): string => {
    const key = formatPosition(position);
    if (!sightings.has(key)) sightings.set(key, { position, plies: new Set() });
    sightings.get(key)!.plies.add(plies);
    return key;
  };
  const keys = visits.map(({ position, report }) => ({
    own: sight(position, report!.plies),
    replies: legalMoves(rules, position).map((move) => sight(positionAfter(position, move), report!.plies - 1)),
  }));
  const opening = start.toMove === "white" && sight(start, Number.POSITIVE_INFINITY);

  function mostTimes(key: string): number {
    const times = new Map<Visit, number>();
    for (const [index, visit] of visits.entries()) {
      const onward = visit.followers!.map(
        (next, reply) => times.get(next)! + Number(keys[index]!.replies[reply] === key),
      );
      times.set(visit, Number(keys[index]!.own === key) + Math.max(0, ...onward));
    }
    return times.get(visits.at(-1)!)! + Number(opening === key);
  }
  return [...sightings].find(([key, { plies }]) => plies.size >= repetition && mostTimes(key) >= repetition)?.[1]
    .position;
}

function combined(reports: readonly StrategyReport[]): StrategyReport {
  if (reports.length === 0) return { defences: 1n, plies: 0 };
  return {
    defences: reports.reduce((sum, { defences }) => sum + defences, 0n),
    plies: 2 + Math.max(...reports.map(({ plies }) => plies)),
  };
}
