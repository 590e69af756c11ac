import type { Game } from "../../../../../hunt/game.js";
import { nameOf } from "../../../../../hunt/named.js";
import { SIDES } from "../../../../../hunt/rules.js";
import type { Value } from "../../../../../hunt/solver/solution.js";
import { hunt } from "../../../../../i18n/hunt.js";
import { huntCoach } from "../../../../../i18n/web/hunt-coach.js";
import { spelt, wordsOn } from "../../board/drawing.js";
import { meaningText } from "../../words.js";
import { type Assignment, finishOf, pliesOf } from "./attempt.js";
import type { ValueOf } from "./use-values.js";

export interface Remark {
  readonly text: string;
  readonly tone?: "good" | "warning";
  /** The index of the move that threw the win away, once the learner has been told of it. */
  readonly slip?: number;
}

/** What to say about the learner's play so far. With hints off, nothing is given away before the end. */
export function remarkOn(valueIn: ValueOf, game: Game, assignment: Assignment, hints: boolean): Remark {
  const { rules, positions, moves } = game;
  const { learner } = assignment;
  const t = wordsOn(rules);
  const own = pliesOf(game, learner);
  const finish = finishOf(game, assignment);
  const valueAfter = (ply: number): Value => valueIn(positions[ply + 1]!);
  const isSlow = (ply: number): boolean => valueAfter(ply).plies !== valueIn(positions[ply]!).plies! - 1;

  if (finish === "reached") return { text: t(huntCoach.reached), tone: "good" };
  if (finish === "trapped" && learner === "white") {
    return { text: t(own.some(isSlow) ? huntCoach.wonSlowly : huntCoach.wonBest, { count: own.length }), tone: "good" };
  }
  if (finish && finish !== "trapped" && learner === "black") return { text: t(huntCoach[finish]), tone: "good" };

  const slip = hints ? own.find((ply) => valueAfter(ply).winner !== learner) : undefined;
  if (finish) return { text: t(huntCoach.lost, { side: learner }), tone: "warning", slip };
  if (slip !== undefined) {
    const reached = positions[slip + 1]!;
    const meaning = meaningText(rules, reached, valueIn(reached));
    return { text: t(huntCoach.slip, { move: spelt(rules, moves[slip]!), meaning }), tone: "warning", slip };
  }

  const ply = own.at(-1);
  if (ply === undefined) return { text: t(huntCoach.youPlay, { side: learner }) };
  if (!hints) return { text: `${t(hunt.toMove, { side: game.position.toMove })}.` };
  const reached = positions[ply + 1]!;
  const isZugzwang = SIDES.every((toMove) => valueIn({ ...reached, toMove }).winner !== toMove);
  const praise =
    learner === "white" && !assignment.isGoal && isSlow(ply)
      ? huntCoach.slow
      : isZugzwang
        ? huntCoach.zugzwang
        : huntCoach.onTrack;
  const outlook = nameOf(rules, reached)
    ? `${meaningText(rules, reached, valueAfter(ply))}.`
    : learner === "black"
      ? t(huntCoach.stillSafe)
      : t(assignment.isGoal ? huntCoach.goOn : huntCoach.toGo, { count: Math.ceil(valueAfter(ply).plies! / 2) });
  return { text: `${t(praise, { side: learner, move: spelt(rules, moves[ply]!) })} ${outlook}` };
}
