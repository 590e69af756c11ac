import { coachWords, describeBetter, describeRetry } from "../../i18n/sea-coach.js";
import { reviewText } from "../../i18n/sea-review-terminal.js";
import { type Cell, cellName } from "../../sea/cells.js";
import { parseCells } from "../../sea/notation/shots.js";
import { checkShots, type Position } from "../../sea/position.js";
import type { Review } from "../../sea/review/review.js";
import { retry } from "../../sea/review/summary.js";
import { section } from "../layout.js";
import type { Output } from "../output.js";
import { Prompt } from "../prompt.js";
import { wordIn } from "../words.js";
import { drawPosition } from "./board.js";

interface Reviewed {
  readonly position: Position;
  readonly review: Review;
}

/** Sets each listed mistake again, until a cell is found that costs nothing. */
export async function retryMistakes(out: Output, sides: readonly Reviewed[]): Promise<void> {
  const prompt = new Prompt(out);
  try {
    for (const side of sides) if (!(await retrySide(out, prompt, side))) return;
  } finally {
    prompt.close();
  }
}

/** False if the person left. */
async function retrySide(out: Output, prompt: Prompt, { position, review }: Reviewed): Promise<boolean> {
  const { t, letters } = out;
  const { rules, turns } = position;
  const name = (cell: Cell): string => cellName(rules, cell, letters);
  for (const mistake of [...review.wastedShots, ...review.costliest].sort((a, b) => a.turn - b.turn)) {
    const before = { ...position, turns: turns.slice(0, mistake.turn) };
    const task = `${mistake.turn + 1}. ${t(coachWords.task, { cell: name(mistake.cell) })}`;
    out.line(section(out, task, drawPosition(out, before)).join("\n"));
    const read = (line: string): Cell | "show" | "quit" => {
      if (line === "" || wordIn(line, ["quit"])) return line ? "quit" : "show";
      const cells = parseCells(rules, line, letters);
      checkShots(before, cells, 1);
      return cells[0]!;
    };
    for (let isDone = false; !isDone; ) {
      const cell = await prompt.askUntil(t(reviewText.askRetry), read);
      if (cell === null || cell === "quit") return false;
      const tried = cell === "show" ? null : retry(position, mistake, review.steps[mistake.turn]!.odds, cell);
      out.line(tried ? describeRetry(t, name(cell as Cell), tried) : describeBetter(t, mistake, name));
      isDone = !tried?.reason;
    }
  }
  return true;
}
