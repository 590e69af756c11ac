import type { Argument } from "../../../../hunt/argument.js";
import type { Moment } from "../../../../hunt/moment.js";
import { namedPositions, nameOf } from "../../../../hunt/named.js";
import { formatPosition } from "../../../../hunt/notation/position.js";
import type { Move, Position } from "../../../../hunt/position.js";
import type { Rules, Side } from "../../../../hunt/rules.js";
import type { MoveValue } from "../../../../hunt/solver/solution.js";
import { describeName, describeValue } from "../../../../i18n/hunt.js";
import { huntTaskWords as words } from "../../../../i18n/web/problems.js";
import { huntReasons, reasonWords } from "../../../../i18n/web/reasons.js";
import { t } from "../../../kit/settings.js";
import type { Answer, Citation } from "../../../problems/problem.js";
import { spelt, wordsOn } from "../board/drawing.js";
import { engine } from "../engine.js";
import { huntSteps } from "../reasons/argument.js";
import { huntFigure } from "../reasons/figure.js";
import { valueText } from "../words.js";
import type { Placed } from "./placed.js";

export const eitherOf = (rules: Rules, moves: readonly Move[]): string =>
  moves.map((move) => spelt(rules, move)).join(t(reasonWords.or));

/** `options` come with the best first. */
export const fastestOf = (options: readonly MoveValue[]): Move[] =>
  options.filter(({ plies }) => plies === options[0]!.plies).map(({ move }) => move);

/** The game is as good as over, or White traps with the first move. */
const isTrivial = ({ end, plies }: Argument): boolean =>
  plies === null ? end !== null && end !== "named" : plies <= 1;

const namedEnds = ({ end, position, branches }: Argument): Position[] =>
  end === "named" ? [position] : branches.flatMap(({ next }) => namedEnds(next));

/** The named positions that an argument stops at, and those that their own arguments stop at. */
async function citedBy(rules: Rules, root: Argument, signal: AbortSignal): Promise<Citation[]> {
  const cited = new Map<string, Citation>();
  const waiting = namedEnds(root);
  for (const reached of waiting) {
    const { name } = nameOf(rules, reached)!;
    const { position } = namedPositions(rules, reached.toMove).find((each) => each.name === name)!;
    const id = `${formatPosition(position)} ${JSON.stringify(rules)}`;
    if (cited.has(id)) continue;
    const argument = await engine.call("argue", [rules, position], { signal });
    waiting.push(...namedEnds(argument));
    cited.set(id, {
      id,
      text() {
        const say = wordsOn(rules);
        const facts = { name: describeName(say, { name, mirrored: false }), side: position.toMove };
        return say(huntReasons.cited, { ...facts, value: describeValue(say, argument) });
      },
      figure: () => huntFigure({ board: rules, pieces: position }),
      reason: () => huntSteps(rules, argument),
    });
  }
  return [...cited.values()];
}

interface Asked extends Placed {
  readonly moment?: Moment;
  /** The side that the pupil is to win with. */
  readonly side?: Side;
  /** The first moves that the answer gives, where the side to move wins. By default they are the fastest. */
  pick?(options: readonly MoveValue[]): Move[];
  /** The first moves to argue. By default, one is enough. */
  argued?(picked: Move[], options: readonly MoveValue[]): Move[];
  say?(moves: string): string;
}

/** Who wins, by which first moves, and why. */
export async function examineHunt(asked: Asked, signal: AbortSignal): Promise<Answer> {
  const { rules, position, moment = position, side, pick = fastestOf, argued, say } = asked;
  const { value, moves: options } = await engine.call("appraise", [rules, moment], { signal });
  const moves = value.winner === position.toMove ? pick(options) : [];
  const first = moves.length > 0 ? argued?.(moves, options) : undefined;
  const argument = await engine.call("argue", [rules, moment, first], { signal });
  const opening = (): string => t(words.start, { moves: eitherOf(rules, moves) });
  // Where the pupil has only to find one of the moves, it must be possible to go wrong.
  const isFree = asked.pick && moves.length === options.length;
  return {
    flaw: side && side !== value.winner ? "no-answer" : isFree || isTrivial(argument) ? "trivial" : undefined,
    best: { side: value.winner },
    text() {
      if (moves.length === 0) return `${valueText(value, rules)}.`;
      return say?.(eitherOf(rules, moves)) ?? `${valueText(value, rules)}. ${opening()}`;
    },
    figure: () => huntFigure({ board: rules, pieces: position, arrows: moves }),
    reason: () => huntSteps(rules, argument),
    cited: await citedBy(rules, argument, signal),
  };
}
