import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { onlySteps, type Rules } from "../../../hunt/rules.js";
import { countPositions, isQuickToSolve, isSolvable } from "../../../hunt/solver/size.js";
import { hunt } from "../../../i18n/hunt.js";
import { huntWords } from "../../../i18n/web/hunt.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { InView } from "../../kit/ui/in-view.js";
import { ErrorText, Progress } from "../../kit/ui/notices.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { engine } from "./engine.js";

/** What the user said about each board. It is not stored: a solve that ran out of memory must not start again. */
const decisions = signal<ReadonlyMap<string, boolean>>(new Map());

interface Solver {
  /** Whether the engine may be asked for values. */
  readonly solved: boolean;
  /** The question, the progress or the refusal to show until then. */
  readonly notice: VNode | null;
  /** Values are wanted, but none are on their way. Only a search can advise. */
  readonly hasNoTable: boolean;
}

/** A large board may keep a phone busy, so it asks first. With `"if-at-hand"` a board is solved only where that needs no question, and no refusal is shown. */
export function useSolver(rules: Rules, wanted: boolean | "if-at-hand" = true): Solver {
  const [key, count] = useMemo(() => [JSON.stringify(rules), countPositions(rules)] as const, [rules]);
  const decision = decisions.value.get(key);
  const mayBeKept =
    wanted && decision === undefined && !isQuickToSolve(rules) && !onlySteps(rules) && isSolvable(rules);
  const kept = useAnswer(engine, "isSolved", mayBeKept ? [rules] : null);
  const isAtHand = decision ?? (isQuickToSolve(rules) || kept.value === true);
  // Past the limit there is nothing to ask: the solver refuses at once, and says why.
  const allowed = isAtHand || (wanted === true && !isSolvable(rules));
  const { value, error, fraction } = useAnswer(engine, "solve", wanted && allowed ? [rules] : null);
  const hasNoTable = wanted !== false && !isAtHand && !kept.busy;
  const decide = (answer: boolean): void => {
    decisions.value = new Map(decisions.value).set(key, answer);
  };

  if (value || kept.busy || (!allowed && wanted !== true) || !wanted)
    return { solved: value === true, notice: null, hasNoTable };
  if (error)
    return {
      solved: false,
      hasNoTable,
      notice: (
        <InView news={error}>
          <ErrorText error={error} />
        </InView>
      ),
    };
  const notice = allowed ? (
    <Progress label={`${t(hunt.solving)}…`} fraction={fraction} onCancel={() => decide(false)} />
  ) : (
    <div class="note solve-offer" role="status">
      <p>{t(huntWords.askToSolve, { positions: t(hunt.positions, { count: Number(count) }) })}</p>
      <Button kind="primary" onClick={() => decide(true)}>
        {t(huntWords.solve)}
      </Button>
    </div>
  );
  return { solved: false, hasNoTable, notice: <InView news={!allowed}>{notice}</InView> };
}
