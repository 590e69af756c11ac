import type { Game } from "../../../../hunt/game.js";
import { nameOf } from "../../../../hunt/named.js";
import type { Value } from "../../../../hunt/solver/verdict.js";
import { hunt } from "../../../../i18n/hunt.js";
import { huntCoach } from "../../../../i18n/web/hunt-coach.js";
import { spelt, wordsOn } from "../board/drawing.js";
import { meaningText } from "../words.js";
import { type Aim, finishOf, pliesOf } from "./finish.js";

export interface Remark {
  readonly text: string;
  readonly tone?: "good" | "warning";
  /** The index of the move that threw the win away, once the learner has been told of it. */
  readonly slip?: number;
}

/** What the solver knows of a game. */
export interface Known {
  /** At the start, and after each move. */
  readonly values: readonly Value[];
  /** Whether the learner's last move left a position in which whoever is to move loses. */
  readonly isZugzwang: boolean;
  /** Whether that move does nothing for the aim's goal. */
  readonly isAstray: boolean;
}

/** What to say about the learner's play so far. With hints off, nothing is given away before the end. */
export function remarkOn({ values, isZugzwang, isAstray }: Known, game: Game, aim: Aim, hints: boolean): Remark {
  const { rules, positions, moves } = game;
  const { learner } = aim;
  const t = wordsOn(rules);
  const own = pliesOf(game, learner);
  const finish = finishOf(game, aim);
  const valueAfter = (ply: number): Value => values[ply + 1]!;
  const isSlow = (ply: number): boolean => valueAfter(ply).plies !== values[ply]!.plies! - 1;

  if (finish === "reached") return { text: t(huntCoach.reached), tone: "good" };
  if (finish === "trapped" && aim.goal) return { text: t(huntCoach.otherTask), tone: "warning" };
  if (finish === "trapped" && learner === "white") {
    return { text: t(own.some(isSlow) ? huntCoach.wonSlowly : huntCoach.wonBest, { count: own.length }), tone: "good" };
  }
  if (finish && finish !== "trapped" && learner === "black") return { text: t(huntCoach[finish]), tone: "good" };

  const slip = hints ? own.find((ply) => valueAfter(ply).winner !== learner) : undefined;
  const lost = finish && t(huntCoach.lost, { side: learner });
  if (slip !== undefined) {
    // The reply may end the game before the remark has been read, so the end names the slip too.
    const sequel = lost ?? t(huntCoach.playOn, { meaning: meaningText(rules, positions[slip + 1]!, valueAfter(slip)) });
    return { text: `${t(huntCoach.slip, { move: spelt(rules, moves[slip]!) })} ${sequel}`, tone: "warning", slip };
  }
  if (lost) return { text: lost, tone: "warning" };

  const ply = own.at(-1);
  if (ply === undefined) return { text: t(huntCoach.youPlay, { side: learner }) };
  if (!hints) return { text: `${t(hunt.toMove, { side: game.position.toMove })}.` };
  if (isAstray) return { text: t(huntCoach.astray, { move: spelt(rules, moves[ply]!) }) };
  const reached = positions[ply + 1]!;
  const praise =
    learner === "white" && !aim.goal && isSlow(ply)
      ? huntCoach.slow
      : isZugzwang
        ? huntCoach.zugzwang
        : huntCoach.onTrack;
  const outlook = nameOf(rules, reached)
    ? `${meaningText(rules, reached, valueAfter(ply))}.`
    : learner === "black"
      ? t(huntCoach.stillSafe)
      : t(aim.goal ? huntCoach.goOn : huntCoach.toGo, { count: Math.ceil(valueAfter(ply).plies! / 2) });
  return { text: `${t(praise, { side: learner, move: spelt(rules, moves[ply]!) })} ${outlook}` };
}
