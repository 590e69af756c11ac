import { useMemo } from "preact/hooks";
import { parseJson } from "../../../../../core/json.js";
import { openRecord } from "../../../../../core/record.js";
import { boardKeyOf } from "../../../../../sea/players/board-key.js";
import type { Profile } from "../../../../../sea/players/profile.js";
import { PRESETS } from "../../../../../sea/presets.js";
import type { Rules } from "../../../../../sea/rules.js";
import { createRules } from "../../../../../sea/rules-file.js";
import { gamesOf } from "../../../../kit/saved/list.js";
import { useLoaded } from "../../../../kit/store/games.js";
import { rules as chosen } from "../../choices.js";
import { SAVED_BATTLES } from "../../saved.js";
import { SAVED_NOTES } from "../../saved-notes.js";

/** A profile holds only its latest games, so their rules are not far back. */
const SEARCHED = 500;

/** Rules for each board that a profile has games on, the latest first. It holds only their keys, so they are looked up. */
export function useBoardsOf({ games }: Profile): Rules[] {
  const known = [...Object.values(PRESETS), chosen.value];
  const find = (among: readonly Rules[], key: string): Rules | undefined =>
    among.find((rules) => boardKeyOf(rules) === key);
  const keys = [...new Set(games.map(({ board }) => board).reverse())];
  const searched = keys.every((key) => find(known, key))
    ? []
    : gamesOf([SAVED_BATTLES, SAVED_NOTES]).slice(0, SEARCHED);
  const isLoaded = useLoaded(searched);
  const played = useMemo(() => searched.flatMap(({ text = "" }) => rulesIn(text)), [isLoaded, searched.length]);
  return keys.flatMap((key) => find([...known, ...played], key) ?? []);
}

function rulesIn(text: string): Rules[] {
  try {
    return [createRules(openRecord(parseJson(text)).rules)];
  } catch {
    // The list of games reports a damaged one.
    return [];
  }
}
