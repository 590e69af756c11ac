import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { playWords } from "../../i18n/web/play.js";
import { t } from "../kit/settings.js";
import { ErrorText, Progress } from "../kit/ui/notices.js";
import { useExamined } from "./examine.js";
import type { Answer, Problem } from "./problem.js";
import { Reasons } from "./reasons.js";
import "./problems.css";

/** The answer with its argument, and then each position that it cites. */
export function ShownAnswer({ problem }: { readonly problem: Problem }): VNode {
  const { answer, error } = useExamined(problem);
  if (!answer) return error ? <ErrorText error={error} /> : <Progress label={t(playWords.thinking)} />;
  const parts: readonly Answer[] = [answer, ...(answer.cited ?? [])];
  return (
    <div class="stack">
      {parts.map(({ text, figure, reason }, index) => (
        <div key={index} class="stack problem-answer still">
          <p class="problem-words">{text()}</p>
          {figure && <figure class="problem-figure">{figure()}</figure>}
          {reason && <Reasons steps={reason()} />}
        </div>
      ))}
    </div>
  );
}

/** Until it is unfolded, the answer is neither worked out nor in the page. */
export function FoldedAnswer({ problem, label }: { readonly problem: Problem; readonly label: string }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="why" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {open && <ShownAnswer problem={problem} />}
    </details>
  );
}
