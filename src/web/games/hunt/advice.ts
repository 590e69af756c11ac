import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Game, undo } from "../../../hunt/game.js";
import { nameOf } from "../../../hunt/named.js";
import type { Move } from "../../../hunt/position.js";
import { onlySteps } from "../../../hunt/rules.js";
import { isSolvable } from "../../../hunt/solver/size.js";
import { huntWords } from "../../../i18n/web/hunt.js";
import { t } from "../../kit/settings.js";
import { useAnnouncement } from "../../kit/ui/notices.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { spelt } from "./board/drawing.js";
import { engine } from "./engine.js";
import { useSolver } from "./solver.js";
import { useSearchedHint } from "./use-searched-hint.js";
import { meaningText } from "./words.js";
import type { Appraisal } from "./work.js";

interface Needs {
  /** A person is to move. */
  readonly myTurn: boolean;
  /** Every move's value is to be shown. */
  readonly values: boolean;
  /** The opponent cannot play until the board is solved. */
  readonly opponent: boolean;
}

interface Advice {
  readonly solved: boolean;
  readonly notice: VNode | null;
  readonly appraisal: Appraisal | undefined;
  readonly hint: Move | undefined;
  /** Where there is no table: the hint in words, with how far it can be trusted. */
  readonly searched: string | undefined;
  /** The meaning of a named position that one of the last two moves reached. */
  readonly landmark: string | undefined;
  askForHint(): void;
}

/** All that the solver tells a player during a game. The board is solved only once something needs it. */
export function useAdvice(game: Game, { myTurn, values, opponent }: Needs): Advice {
  const { rules, positions } = game;
  const [hintFor, setHintFor] = useState<Game | null>(null);
  const wantsHint = myTurn && hintFor === game;
  const named = positions.slice(-2).findLast((each) => nameOf(rules, each));
  const isWanted = !game.outcome && (opponent || values || wantsHint || named !== undefined);
  // One hint is no reason to solve a large game with jumps.
  const asks = opponent || (isSolvable(rules) && (values || onlySteps(rules)));
  const { solved, notice, hasNoTable } = useSolver(rules, isWanted && (asks || "if-at-hand"));
  const searched = useSearchedHint(hasNoTable && (wantsHint || (values && myTurn)) ? game : null);

  const appraisal = useAnswer(engine, "appraise", solved && values && myTurn ? [rules, game] : null).value;
  const hint = useAnswer(engine, "hint", solved && wantsHint ? [game] : null).value;
  const reached = named && undo(game, game.moves.length - positions.lastIndexOf(named));
  const meaning = useAnswer(engine, "appraise", solved && reached ? [rules, reached] : null).value;
  const reachedBy = named && game.moves[positions.lastIndexOf(named) - 1];
  const lead = reachedBy ? `${spelt(rules, reachedBy)} — ` : "";
  const landmark = named && meaning && lead + meaningText(rules, named, meaning.value);

  useAnnouncement(landmark);
  useAnnouncement(hint && t(huntWords.tryMove, { move: spelt(rules, hint) }));
  return {
    solved,
    notice,
    appraisal,
    hint: hint ?? searched.move,
    searched: searched.words,
    landmark,
    askForHint: () => setHintFor(game),
  };
}
