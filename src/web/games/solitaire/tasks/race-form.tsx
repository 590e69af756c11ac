import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { freshSeed } from "../../../../core/random.js";
import { gradeNames } from "../../../../i18n/solitaire-grades.js";
import { raceWords as words } from "../../../../i18n/web/race.js";
import { choosingWords } from "../../../../i18n/web/solitaire.js";
import { GRADES, type Grade, type Puzzle } from "../../../../solitaire/puzzle.js";
import { describe, t } from "../../../kit/settings.js";
import { Button, Segmented } from "../../../kit/ui/controls.js";
import { Progress, toast } from "../../../kit/ui/notices.js";
import { puzzleEngine } from "../engine.js";

const COUNTS = [1, 2, 3, 5];
const SIZES = [6, 8, 10];

export function RaceForm({ onMade }: { onMade(puzzles: readonly Puzzle[]): Promise<unknown> }): VNode {
  const [wanted, setWanted] = useState({ count: 1, size: 6, grade: "easy" as Grade });
  const [isMaking, setMaking] = useState(false);
  const { count, size, grade } = wanted;
  useEffect(() => {
    if (!isMaking) return;
    const asking = new AbortController();
    const { signal } = asking;
    const seed = freshSeed();
    Promise.all(
      Array.from({ length: count }, (_, index) => puzzleEngine.call("make", [grade, size, seed, index], { signal })),
    )
      .then(onMade, (error) => signal.aborted || toast(describe(error)))
      .then(() => signal.aborted || setMaking(false));
    return () => asking.abort();
  }, [isMaking]);
  if (isMaking) return <Progress label={t(words.making)} onCancel={() => setMaking(false)} />;
  return (
    <>
      <div class="row" style={{ columnGap: "1.5rem" }}>
        <Segmented
          label={t(words.count)}
          value={count}
          onChange={(to) => setWanted({ ...wanted, count: to })}
          options={COUNTS.map((value) => ({ value, label: String(value) }))}
        />
        <Segmented
          label={t(words.size)}
          value={size}
          onChange={(to) => setWanted({ ...wanted, size: to })}
          options={SIZES.map((value) => ({ value, label: `${value}×${value}` }))}
        />
        <Segmented
          label={t(choosingWords.grade)}
          value={grade}
          onChange={(to) => setWanted({ ...wanted, grade: to })}
          options={GRADES.map((value) => ({ value, label: t(gradeNames[value]) }))}
        />
      </div>
      <p>
        <Button once icon="play" onClick={() => setMaking(true)}>
          {t(words.start)}
        </Button>
      </p>
    </>
  );
}
