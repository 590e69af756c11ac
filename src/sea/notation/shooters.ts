import { excerpt, KletkaError } from "../../core/errors.js";
import type { RemarkLog } from "../../core/remarks.js";
import type { WrittenTurn } from "./exchange.js";

const MOST_NAMED = 6;

/** One player's turns. Where several are shooting, `speaker` must say whose. */
export function turnsOf(turns: readonly WrittenTurn[], speaker: string | undefined, log: RemarkLog): WrittenTurn[] {
  const counts = new Map<string, number>();
  for (const turn of turns) if (turn.speaker) counts.set(turn.speaker, (counts.get(turn.speaker) ?? 0) + 1);
  const speakers = [...counts.keys()];
  const names = speakers.slice(0, MOST_NAMED).map(excerpt).join(", ");
  if (speaker === undefined && speakers.length > 1) {
    throw new KletkaError("several-shooters", { names }, turns.find((turn) => turn.speaker === speakers[1])!.place);
  }
  if (speaker === undefined || speakers.length === 0) return [...turns];
  const typed = speaker.trim().toLowerCase();
  const fitting = speakers.filter((name) => name.toLowerCase().startsWith(typed));
  const chosen =
    fitting.find((name) => name.toLowerCase() === typed) ?? (fitting.length === 1 ? fitting[0] : undefined);
  if (chosen === undefined) throw new KletkaError("no-such-shooter", { name: excerpt(speaker), names });
  const kept = turns.filter((turn) => turn.speaker === chosen || (!turn.speaker && speakers.length === 1));
  const unsigned = turns.filter((turn) => !turn.speaker).length;
  if (unsigned > 0 && speakers.length > 1) counts.set("?", unsigned);
  for (const [name, count] of counts) if (name !== chosen) log.add("shots-left-out", { speaker: excerpt(name), count });
  return kept;
}
