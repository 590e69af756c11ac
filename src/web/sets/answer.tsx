import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { playWords } from "../../i18n/web/play.js";
import { flawWords } from "../../i18n/web/problems.js";
import { t } from "../kit/settings.js";
import { ErrorText, Progress } from "../kit/ui/notices.js";
import type { Examined } from "../problems/game-tasks.js";
import type { OwnProblem } from "../problems/own-problem.js";
import { Reasons } from "../problems/reasons.js";
import { useExamined } from "./use-examined.js";
import "../problems/problems.css";

/** A warning, if the problem deserves one. It does not give a sound problem's answer away. */
export function FlawNote({ examined: { flaw, answer } }: { readonly examined: Examined }): VNode | null {
  if (!flaw) return null;
  return (
    <p class="note warning" role="status">
      <b>{t(flawWords[flaw])}</b> {flaw !== "trivial" && answer()}
    </p>
  );
}

/** The answer with its argument. Until it is unfolded, it is neither worked out nor in the page. */
export function FoldedAnswer({ problem, label }: { readonly problem: OwnProblem; readonly label: string }): VNode {
  const [open, setOpen] = useState(false);
  const { examined, error } = useExamined(open ? problem : null);
  return (
    <details class="why" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      <ErrorText error={error} />
      {open && !examined && !error && <Progress label={t(playWords.thinking)} />}
      {examined && (
        <div class="stack problem-answer still">
          <p>{examined.answer()}</p>
          {examined.solution && <figure class="problem-figure">{examined.solution()}</figure>}
          {examined.reason && <Reasons steps={examined.reason()} />}
        </div>
      )}
    </details>
  );
}
