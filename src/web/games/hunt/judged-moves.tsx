import type { VNode } from "preact";
import type { Game } from "../../../hunt/game.js";
import { firstPly, moveNumber } from "../../../hunt/notation/format-line.js";
import type { Side } from "../../../hunt/rules.js";
import { endingWords as words } from "../../../i18n/web/ending.js";
import { accuracyFigure, type Figure } from "../../kit/history/end-card.js";
import { t } from "../../kit/settings.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { spelt } from "./board/drawing.js";
import { engine } from "./engine.js";
import { useSolver } from "./solver.js";
import type { Choice } from "./work.js";

interface JudgedMoves {
  readonly count: number;
  readonly figures: readonly (Figure | null)[];
  /** Whether the game was lost by a blunder, which `ThrownWinNote` can tell at length. */
  readonly isThrown: boolean;
  readonly tip: VNode | null;
}

/** What an end card says of one side's moves. They are judged only on a board that is solved without asking. */
export function useJudgedMoves(game: Game, side: Side, won: boolean): JudgedMoves {
  const count = game.positions.slice(0, -1).filter(({ toMove }) => toMove === side).length;
  const { solved } = useSolver(game.rules, count > 0 && "if-at-hand");
  const { value } = useAnswer(engine, "choicesOf", solved ? [game, side] : null);
  const faults = value?.length ? value.filter(({ verdict }) => verdict !== "best") : undefined;
  const blunder = faults?.findLast(({ verdict }) => verdict === "blunder");
  return {
    count,
    figures: [
      { label: t(words.moves), value: count },
      faults ? accuracyFigure(value!.length - faults.length, value!.length) : null,
    ],
    isThrown: !won && blunder !== undefined,
    tip: faults ? <p class="end-tip">{tipText(game, side, blunder ?? faults[0])}</p> : null,
  };
}

function tipText({ rules, positions }: Game, side: Side, fault: Choice | undefined): string {
  if (!fault) return t(words.bestMoves);
  const message = fault.verdict === "blunder" ? words.risky : side === "white" ? words.slow : words.weak;
  const number = moveNumber(firstPly(positions[0]!) + fault.ply).replace(/\.+$/, "");
  return t(message, { number, move: spelt(rules, fault.move), better: spelt(rules, fault.better[0]!) });
}
