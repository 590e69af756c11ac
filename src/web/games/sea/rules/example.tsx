import type { VNode } from "preact";
import { rulesQuestions as words } from "../../../../i18n/web/rules-questions.js";
import { namedCells } from "../../../../sea/cells.js";
import { answerShots } from "../../../../sea/game.js";
import type { Turn } from "../../../../sea/position.js";
import type { Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { named } from "../named.js";
import { answerText } from "./answer-text.js";

const BOARD = { width: 4, height: 4 };
const SHIP = namedCells(BOARD, ["b2", "c2"]);
/** A miss, then the ship from end to end, in turns of one, two and three shots. */
const TURNS = [["a4", "b2", "c2"], ["a4 b2", "c2 d4"], ["a4 b2 c2"]];

/** A few shots at one ship, answered by the referee under these rules. */
export function Example({ rules }: { readonly rules: Rules }): VNode {
  const turns: Turn[] = [];
  for (const names of TURNS[Number(rules.salvo) - 1] ?? TURNS.at(-1)!) {
    turns.push(answerShots([SHIP], { rules, turns }, namedCells(BOARD, names.split(" "))));
  }
  return (
    <figure class="rules-example" aria-live="polite">
      <figcaption class="small">{t(words.example, { cells: named(BOARD, SHIP), size: SHIP.length })}</figcaption>
      {turns.map((turn) => (
        <p key={turn.cells.join()}>
          <q>{named(BOARD, turn.cells)}</q> — <q>{answerText(turn)}</q>
        </p>
      ))}
    </figure>
  );
}
