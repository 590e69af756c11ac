import type { VNode } from "preact";
import { worksheetWords } from "../../i18n/web/lessons.js";
import type { Problem } from "../lessons/course.js";
import { t } from "../shell/settings.js";

/** The problems, and then the answers, which start on a page of their own. */
export function Sheets({ problems, sheet }: { readonly problems: readonly Problem[]; readonly sheet: number }): VNode {
  const list = (text: "task" | "answer", picture: "picture" | "solution"): VNode => (
    <ol>
      {problems.map((problem, index) => (
        <li key={index}>
          <p>
            <b>{index + 1}.</b> {problem[text]()}
          </p>
          <figure>{problem[picture]()}</figure>
        </li>
      ))}
    </ol>
  );
  return (
    <>
      <section class="card paper-sheet problems still">
        <header>
          <h2>{t(worksheetWords.problems, { sheet: String(sheet) })}</h2>
          <p class="pupil">{t(worksheetWords.name)}</p>
        </header>
        {list("task", "picture")}
      </section>
      <section class="card paper-sheet answers still">
        <header>
          <h2>{t(worksheetWords.answers, { sheet: String(sheet) })}</h2>
        </header>
        {list("answer", "solution")}
      </section>
    </>
  );
}
