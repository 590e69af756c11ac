import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { createRandom } from "../../../../../core/random.js";
import { formatPlacement } from "../../../../../hunt/notation/position.js";
import { huntCoach } from "../../../../../i18n/web/hunt-coach.js";
import { t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { Played } from "../../../../problems/posed.js";
import { useStep, Within } from "../../../../problems/step.js";
import { practised } from "../../../../problems/stored.js";
import { toWin } from "../problems.js";
import type { Facts } from "./facts.js";
import { FRENCH, movesToTrap } from "./french.js";

/** Each grade holds the wins of this many White moves, from the first number to the second. */
export const GRADES = {
  easy: [1, 2],
  medium: [3, 5],
  hard: [6, 9],
  master: [10, Number.POSITIVE_INFINITY],
} as const;

export type Grade = keyof typeof GRADES;

/** One position after another. The step's board is the position, a colon and the moves. */
export function Practice({ facts, grade }: { readonly facts: Facts; readonly grade: Grade }): VNode {
  const { board, setBoard, onSolved } = useStep();
  const pool = useMemo(() => {
    const [least, most] = GRADES[grade];
    const positions = facts.attacks.map(({ position }) => position);
    const graded = positions.filter((each) => movesToTrap(facts, each) >= least && movesToTrap(facts, each) <= most);
    return createRandom(0, "practice", grade).shuffled(graded);
  }, [facts, grade]);
  const placements = pool.map(formatPlacement);
  const [written = "", moves = ""] = board.split(":");
  const index = Math.max(placements.indexOf(written), 0);
  const [start, placement] = [pool[index]!, placements[index]!];
  const solved = practised.value;

  const note = (): void => {
    if (!solved.includes(placement)) practised.value = [...solved, placement];
    onSolved();
  };
  const given = { rules: FRENCH, position: start, side: "white" } as const;
  const following = [...placements.slice(index + 1), ...placements.slice(0, index)];
  const next = following.find((each) => !solved.includes(each)) ?? following[0];
  const count = placements.filter((each) => solved.includes(each)).length;
  return (
    <Within
      board={placement === written ? moves : ""}
      sharedBoard={placement === written ? board : placement}
      setBoard={(text, by) => setBoard(`${placement}:${text}`, by)}
      onSolved={note}
    >
      <Played
        problem={toWin(given, { task: huntCoach.trapIn }, { count: movesToTrap(facts, start) })}
        actions={
          <Button
            kind={solved.includes(placement) ? "primary" : undefined}
            icon="shuffle"
            onClick={() => setBoard(`${next}:`, "page")}
          >
            {t(huntCoach.another)}
          </Button>
        }
      >
        <p class="muted small">{t(huntCoach.practised, { count, total: pool.length })}</p>
      </Played>
    </Within>
  );
}
