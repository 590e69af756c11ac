import { checkFields, checkList } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { mirrorOf } from "../mirror.js";
import { formatPosition } from "../notation/position.js";
import {
  boardEnding,
  checkPosition,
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

  function arrive(position: Position, node: number, mirrored: boolean): Visit {
    const claimed = nodes[node]?.position;
    const expected = claimed && mirrored ? mirror?.position(claimed) : claimed;
    if (!expected || !samePosition(expected, position) || position.toMove !== "black") fail("astray", position);
    const key = `${node} ${mirrored}`;
    if (!visits.has(key)) visits.set(key, { node, mirrored, position });
    return visits.get(key)!;
  }

  function play(position: Position, answer: WhiteStep, mirrored: boolean): Visit {
    const move = onBoard(answer.white, mirrored);
    if (!legalMoves(rules, position).some((legal) => sameMove(legal, move))) fail("illegal", position);
    return arrive(positionAfter(position, move), answer.next, mirrored !== answer.mirrored);
  }

  function followersOf({ node, mirrored, position }: Visit): Visit[] {
    if (boardEnding(rules, position) === "escaped") fail("unanswered", position);
    return legalMoves(rules, position).map((move) => {
      const reply = nodes[node]!.replies.find(({ black }) => sameMove(onBoard(black, mirrored), move));
      return play(positionAfter(position, move), reply ?? fail("unanswered", position), mirrored);
    });
  }

  const first = opening ? play(start, opening, false) : arrive(start, 0, false);
  const line = [first];
  for (let visit = line.at(-1); visit; visit = line.at(-1)) {
    visit.followers ??= followersOf(visit);
    const open = visit.followers.find(({ report }) => !report);
    if (open?.followers) fail("circle", open.position);
    if (open) line.push(open);
    else line.pop()!.report = combined(visit.followers.map(({ report }) => report!));
  }
  return { defences: first.report!.defences, plies: first.report!.plies + (opening ? 1 : 0) };
}

function combined(reports: readonly StrategyReport[]): StrategyReport {
  if (reports.length === 0) return { defences: 1n, plies: 0 };
  return {
    defences: reports.reduce((sum, { defences }) => sum + defences, 0n),
    plies: 2 + Math.max(...reports.map(({ plies }) => plies)),
  };
}
