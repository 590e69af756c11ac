import { parseJson } from "../../../../../core/json.js";
import { openRecord } from "../../../../../core/record.js";
import { boardKeyOf } from "../../../../../sea/players/board-key.js";
import type { Profile } from "../../../../../sea/players/profile.js";
import { PRESETS } from "../../../../../sea/presets.js";
import type { Rules } from "../../../../../sea/rules.js";
import { createRules } from "../../../../../sea/rules-file.js";
import { storedGames } from "../../../../kit/store/games.js";
import { rules as chosen } from "../../choices.js";

/** Rules for each board that a profile has games on, the latest first. It holds only their keys, so they are looked up. */
export function boardsOf({ games }: Profile): Rules[] {
  const known = [...Object.values(PRESETS), chosen.value];
  const find = (among: readonly Rules[], key: string): Rules | undefined =>
    among.find((rules) => boardKeyOf(rules) === key);
  const keys = [...new Set(games.map(({ board }) => board).reverse())];
  const played = keys.every((key) => find(known, key)) ? [] : storedGames().flatMap(({ text }) => rulesIn(text));
  return keys.flatMap((key) => find([...known, ...played], key) ?? []);
}

function rulesIn(text: string): Rules[] {
  try {
    const record = openRecord(parseJson(text));
    return record.game === "hunt" ? [] : [createRules(record.rules)];
  } catch {
    // The list of games reports a damaged one.
    return [];
  }
}
