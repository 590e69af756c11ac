import { parseMove } from "../../hunt/notation/move.js";
import type { Move } from "../../hunt/position.js";
import { reviewMove, type ThrownWin } from "../../hunt/review.js";
import { thrownWords } from "../../i18n/hunt-thrown.js";
import type { Output } from "../output.js";
import { Prompt } from "../prompt.js";
import { wordIn } from "../words.js";
import type { Presenter } from "./presenter.js";

/** Sets each position again, until a move is found that keeps the win. */
export async function retryThrownWins(out: Output, show: Presenter, thrown: readonly ThrownWin[]): Promise<void> {
  const prompt = new Prompt(out);
  try {
    for (const one of thrown) if (!(await retryOne(out, show, prompt, one))) return;
  } finally {
    prompt.close();
  }
}

/** False if the person left. */
async function retryOne(out: Output, show: Presenter, prompt: Prompt, thrown: ThrownWin): Promise<boolean> {
  const { position, keeping } = thrown;
  out.line([...show.board(position), out.t(thrownWords.task, { move: show.move(thrown.move) })].join("\n"));
  const read = (line: string): Move | "show" | "quit" =>
    line === "" ? "show" : (wordIn(line, ["quit"]) ?? show.reading(() => parseMove(show.rules, position, line)));
  for (;;) {
    const move = await prompt.askUntil(out.t(thrownWords.ask), read);
    if (move === null || move === "quit") return false;
    if (move === "show") {
      out.line(out.t(thrownWords.answer, { moves: keeping.map((kept) => show.move(kept)).join(", ") }));
      return true;
    }
    const keeps = reviewMove(show.solution(), thrown.moment, move).verdict !== "blunder";
    out.line(out.t(keeps ? thrownWords.found : thrownWords.notYet, { move: show.move(move) }));
    if (keeps) return true;
  }
}
