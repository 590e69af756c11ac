import type { VNode } from "preact";
import type { MoveTree } from "../../../../../hunt/notation/tree.js";
import type { ReviewedMove } from "../../../../../hunt/review.js";
import { type Rules, SIDES } from "../../../../../hunt/rules.js";
import { huntSides, huntVerdicts } from "../../../../../i18n/hunt.js";
import { explorerWords } from "../../../../../i18n/web/explorer.js";
import { t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { spelt, wordsOn } from "../../board/drawing.js";
import { writtenOrder } from "./study.js";

/** "1-4: blunder. Better: A-2." */
export function verdictText(rules: Rules, { move, verdict, better }: ReviewedMove): string {
  const text = `${spelt(rules, move)}: ${t(huntVerdicts[verdict])}.`;
  const moves = better.map((option) => spelt(rules, option)).join(", ");
  return moves ? `${text} ${t(explorerWords.better, { moves })}` : text;
}

interface TallyProps {
  readonly rules: Rules;
  readonly tree: MoveTree;
  readonly current: number;
  readonly reviewAt: (index: number) => ReviewedMove | undefined;
  readonly onSelect: (index: number) => void;
}

/** Each side's mistakes in every line that is written, and a way to go from one to the next. */
export function Tally({ rules, tree, current, reviewAt, onSelect }: TallyProps): VNode | null {
  const line = writtenOrder(tree).slice(1);
  const mistakes = line.filter((index) => (reviewAt(index)?.verdict ?? "best") !== "best");
  if (line.length === 0 || !reviewAt(line[0]!)) return null;
  const next = mistakes.find((index) => line.indexOf(index) > line.indexOf(current)) ?? mistakes[0];
  return (
    <div class="row explorer-tally">
      <div class="small">
        {SIDES.map((side) => {
          const own = mistakes.filter((index) => tree.nodes[index]!.position.toMove !== side);
          const blunders = own.filter((index) => reviewAt(index)!.verdict === "blunder").length;
          const counts = { blunders, inexact: own.length - blunders };
          return (
            <p key={side}>
              <b>{wordsOn(rules)(huntSides[side])}:</b>{" "}
              {own.length > 0 ? t(explorerWords.tally, counts) : t(explorerWords.clean)}
            </p>
          );
        })}
      </div>
      {next !== undefined && <Button onClick={() => onSelect(next)}>{t(explorerWords.nextMistake)}</Button>}
    </div>
  );
}
