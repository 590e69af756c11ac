import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { createRandom } from "../../../../../core/random.js";
import { formatPlacement } from "../../../../../hunt/notation/position.js";
import { huntCoach } from "../../../../../i18n/web/hunt-coach.js";
import { t } from "../../../../kit/settings.js";
import { Button } from "../../../../kit/ui/controls.js";
import { useStep } from "../../../../problems/step.js";
import { practised } from "../../../../problems/stored.js";
import { Challenge } from "./challenge.js";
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
  const { board, setBoard } = useStep();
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

  const set = (text: string, won: boolean): void => {
    if (won && !solved.includes(placement)) practised.value = [...solved, placement];
    setBoard(`${placement}:${text}`);
  };
  const following = [...placements.slice(index + 1), ...placements.slice(0, index)];
  const next = following.find((each) => !solved.includes(each)) ?? following[0];
  const count = placements.filter((each) => solved.includes(each)).length;
  return (
    <Challenge
      rules={FRENCH}
      start={start}
      task={t(huntCoach.trapIn, { count: movesToTrap(facts, start) })}
      moves={{ text: placement === written ? moves : "", shared: placement === written ? board : placement, set }}
    >
      <div class="row">
        <Button
          kind={solved.includes(placement) ? "primary" : undefined}
          icon="shuffle"
          onClick={() => setBoard(`${next}:`)}
        >
          {t(huntCoach.another)}
        </Button>
        <p class="muted small">{t(huntCoach.practised, { count, total: pool.length })}</p>
      </div>
    </Challenge>
  );
}
