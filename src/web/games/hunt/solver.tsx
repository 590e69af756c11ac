import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LIMITS } from "../../../core/limits.js";
import type { Rules } from "../../../hunt/rules.js";
import { countPositions } from "../../../hunt/solver/size.js";
import { hunt } from "../../../i18n/hunt.js";
import { huntWords } from "../../../i18n/web/hunt.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { InView } from "../../kit/ui/in-view.js";
import { ErrorText, Progress } from "../../kit/ui/notices.js";
import { useAnswer } from "../../kit/worker/use-answer.js";
import { engine } from "./engine.js";

/** A board with more positions than this may keep a phone busy for a while, so it asks first. */
const LARGE_BOARD = 5_000_000;

/** What the user said about each board. It is not stored: a solve that ran out of memory must not start again. */
const decisions = signal<ReadonlyMap<string, boolean>>(new Map());

export const isLargeBoard = (rules: Rules): boolean => countPositions(rules) > LARGE_BOARD;

export const isUnsolvable = (rules: Rules): boolean => countPositions(rules) > LIMITS.huntPositions;

interface Solver {
  /** Whether the engine may be asked for values. */
  readonly solved: boolean;
  /** The question, the progress or the refusal to show until then. */
  readonly notice: VNode | null;
}

export function useSolver(rules: Rules, wanted = true): Solver {
  const [key, count] = useMemo(() => [JSON.stringify(rules), countPositions(rules)] as const, [rules]);
  // Past the limit there is nothing to ask: the solver refuses at once, and says why.
  const allowed = decisions.value.get(key) ?? (count <= LARGE_BOARD || isUnsolvable(rules));
  const { value, error, fraction } = useAnswer(engine, "solve", wanted && allowed ? [rules] : null);
  const decide = (answer: boolean): void => {
    decisions.value = new Map(decisions.value).set(key, answer);
  };

  if (value || !wanted) return { solved: value === true, notice: null };
  if (error)
    return {
      solved: false,
      notice: (
        <InView news={error}>
          <ErrorText error={error} />
        </InView>
      ),
    };
  const notice = allowed ? (
    <Progress label={`${t(hunt.solving)}…`} fraction={fraction} onCancel={() => decide(false)} />
  ) : (
    <div class="note stack" role="status">
      <p>{t(huntWords.askToSolve, { positions: t(hunt.positions, { count: Number(count) }) })}</p>
      <Button kind="primary" onClick={() => decide(true)}>
        {t(huntWords.solve)}
      </Button>
    </div>
  );
  return { solved: false, notice: <InView news={!allowed}>{notice}</InView> };
}
