import type { VNode } from "preact";
import type { Game } from "../../../hunt/game.js";
import { firstPly, moveNumber } from "../../../hunt/notation/format-line.js";
import type { ReviewedMove } from "../../../hunt/review.js";
import type { Side } from "../../../hunt/rules.js";
import { endingWords as words } from "../../../i18n/web/ending.js";
import { accuracyFigure, type Figure } from "../../kit/history/end-card.js";
import { t } from "../../kit/settings.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { spelt } from "./board/drawing.js";
import { engine } from "./engine.js";
import { useSolver } from "./solver.js";

type Numbered = ReviewedMove & { readonly ply: number };

interface JudgedMoves {
  readonly count: number;
  readonly figures: readonly (Figure | null)[];
  /** Null for a loss by a blunder, which `ThrownWinNote` tells at length. */
  readonly tip: VNode | null;
}

/** What an end card says of one side's moves. They are judged only on a board that is solved without asking. */
export function useJudgedMoves(game: Game, side: Side, won: boolean): JudgedMoves {
  const isOwn = (ply: number): boolean => game.positions[ply]!.toMove === side;
  const count = game.moves.filter((_, ply) => isOwn(ply)).length;
  const { solved } = useSolver(game.rules, count > 0 && "if-at-hand");
  const { value } = useAnswer(engine, "reviewGame", solved ? [game] : null);
  const faults = value?.map((move, ply) => ({ ...move, ply })).filter((m) => isOwn(m.ply) && m.verdict !== "best");
  const isThrown = !won && faults?.some(({ verdict }) => verdict === "blunder");
  return {
    count,
    figures: [{ label: t(words.moves), value: count }, faults ? accuracyFigure(count - faults.length, count) : null],
    tip: faults && !isThrown ? <p class="end-tip">{tipText(game, side, faults)}</p> : null,
  };
}

function tipText({ rules, positions }: Game, side: Side, faults: readonly Numbered[]): string {
  const fault = faults.find(({ verdict }) => verdict === "blunder") ?? faults[0];
  if (!fault) return t(words.bestMoves);
  const message = fault.verdict === "blunder" ? words.risky : side === "white" ? words.slow : words.weak;
  const number = moveNumber(firstPly(positions[0]!) + fault.ply).replace(/\.+$/, "");
  return t(message, { number, move: spelt(rules, fault.move), better: spelt(rules, fault.better[0]!) });
}
