import { useEffect, useRef } from "preact/hooks";
import { battleWords } from "../../../../i18n/web/battle.js";
import type { View } from "../../../../sea/view.js";
import { t } from "../../../kit/settings.js";
import { announce, useAnnouncement } from "../../../kit/ui/notices.js";
import { turnText } from "./words.js";

/** Tells a screen reader each new answer, and then whose turn it is. */
export function useCommentary({ rules, turns, own }: View, opponent: string, status: string | null): void {
  const incoming = own?.incoming ?? [];
  const heard = useRef({ mine: turns.length, theirs: incoming.length });
  useEffect(() => {
    for (const turn of turns.slice(heard.current.mine))
      announce(t(battleWords.youShot, { turn: turnText(rules, turn) }));
    for (const turn of incoming.slice(heard.current.theirs)) announce(`${opponent}: ${turnText(rules, turn)}.`);
    heard.current = { mine: turns.length, theirs: incoming.length };
  }, [turns.length, incoming.length]);
  useAnnouncement(status);
}
