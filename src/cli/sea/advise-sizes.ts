import { KletkaError } from "../../core/errors.js";
import { adviseText } from "../../i18n/sea-dialogue.js";
import { announce, possibleShotAnswers, shotAnswers } from "../../sea/answer.js";
import { type Position, type Turn, withTurn } from "../../sea/position.js";
import type { Output } from "../output.js";
import type { Prompt } from "../prompt.js";

/** Where the rules tell sizes and the user left them out, asks for them. Null if the user left. */
export async function withToldSizes(
  out: Output,
  prompt: Prompt,
  position: Position,
  given: Turn,
): Promise<Turn | null> {
  const { rules } = position;
  const checked = (turn: Turn): Turn => withTurn(position, turn).turns.at(-1)!;
  let turn: Turn | null = checked(given);
  for (const outcome of ["hit", "sunk"] as const) {
    const asked: Turn = turn;
    const shots = shotAnswers(asked);
    const known = possibleShotAnswers(rules).flatMap((shot) => (shot.outcome === outcome ? (shot.size ?? []) : []));
    const unsized = shots.filter((shot) => shot.outcome === outcome && !shot.size);
    if (unsized.length === 0 || known.length < 2) continue;
    const read = (line: string): Turn => {
      if (line === "?") return asked;
      if (!/^\d+([ ,;]+\d+)*$/.test(line)) throw new KletkaError("number-missing");
      const sizes = line.split(/[ ,;]+/).map(Number);
      if (sizes.length !== unsized.length) throw miscounted(outcome, unsized.length, sizes.length);
      const sized = shots.map((shot) => (unsized.includes(shot) ? { outcome, size: sizes.shift()! } : shot));
      return checked({ cells: asked.cells, ...announce(rules, sized) });
    };
    const hotKeys = unsized.length === 1 && known[0]! < 10 ? [...known.map(String), "?"] : [];
    const params = { outcome, count: unsized.length, sizes: known.join(", ") };
    turn = await prompt.askUntil(out.t(adviseText.askSizes, params), read, hotKeys);
    if (!turn) return null;
  }
  return turn;
}

function miscounted(outcome: "hit" | "sunk", wanted: number, found: number): KletkaError {
  return outcome === "hit"
    ? new KletkaError("hit-sizes-mismatch", { hit: wanted, found })
    : new KletkaError("sizes-mismatch", { sunk: wanted, found });
}
