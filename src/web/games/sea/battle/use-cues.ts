import { useEffect, useRef } from "preact/hooks";
import { outcomeOf } from "../../../../sea/answer.js";
import { isSunk } from "../../../../sea/game.js";
import type { View } from "../../../../sea/view.js";
import { cue, useEndingCue } from "../../../kit/feel/cues.js";

/** Sounds each new answer as it was announced. A friend may be listening, so even one's own losses tell no more. */
export function useCues({ rules, turns, own }: View): void {
  const incoming = own?.incoming ?? [];
  const heard = useRef({ mine: turns.length, theirs: incoming.length });
  useEffect(() => {
    const latest = incoming.slice(heard.current.theirs).at(-1) ?? turns.slice(heard.current.mine).at(-1);
    if (latest) cue(outcomeOf(latest));
    heard.current = { mine: turns.length, theirs: incoming.length };
  }, [turns.length, incoming.length]);
  useEndingCue(isSunk({ rules, turns }) ? "won" : isSunk({ rules, turns: incoming }) ? "lost" : null);
}
