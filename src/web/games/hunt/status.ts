import { canNeverTrap } from "../../../hunt/hopeless.js";
import { otherSide } from "../../../hunt/rules.js";
import { describeOutcome, hunt, huntLevels } from "../../../i18n/hunt.js";
import { huntWords } from "../../../i18n/web/hunt.js";
import { playWords } from "../../../i18n/web/play.js";
import { wordsOn } from "./board/drawing.js";
import { ownSide, type SeatedHunt } from "./seated.js";

/** What the bar above the board says. */
export function statusOf(seated: SeatedHunt, offer: boolean): readonly [headline: string, detail: string] {
  const { game, levels } = seated;
  const { outcome, position, rules } = game;
  const t = wordsOn(rules);
  const me = ownSide(seated);
  if (outcome) {
    const headline = me === null ? huntWords.gameOver : me === outcome.winner ? playWords.youWon : huntWords.youLost;
    return [t(headline), describeOutcome(t, outcome, seated.details.endedBy)];
  }
  if (offer) return [t(huntWords.offer), t(huntWords.hopeless)];
  const side = position.toMove;
  const details = [
    me && t(huntWords.against, { side: me, level: t(huntLevels[levels[otherSide(me)]!]) }),
    rules.moveLimit && t(huntWords.movesLeft, { count: rules.moveLimit - game.blackMoves }),
    rules.stallLimit && game.stall > 0 && t(huntWords.stall, { count: game.stall, limit: rules.stallLimit }),
    canNeverTrap(rules, position) && t(huntWords.hopeless),
  ];
  return [side === me ? t(huntWords.yourMove) : t(hunt.toMove, { side }), details.findLast(Boolean) || ""];
}
