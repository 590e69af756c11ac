import { KletkaError } from "../core/errors.js";
import { frozen } from "../core/frozen.js";
import { DEFAULT_RULES, type Rules, sameRules } from "./rules.js";

const classic: Rules = { width: 10, height: 10, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], ...DEFAULT_RULES };
const hasbro: Rules = {
  ...classic,
  fleet: [5, 4, 3, 3, 2],
  touching: "anywhere",
  shootAgain: false,
  tellSunkSize: true,
};

export type PresetName =
  | "classic"
  | "salvo-3"
  | "salvo-ships"
  | "endgame-5"
  | "gamepigeon-8"
  | "gamepigeon-9"
  | "gamepigeon-10"
  | "hasbro"
  | "hasbro-named"
  | "hasbro-salvo"
  | "salvo-each"
  | "salvo-american"
  | "silent";

export const PRESETS: Readonly<Record<PresetName, Rules>> = frozen({
  classic,
  "salvo-3": { ...classic, salvo: 3 },
  "salvo-ships": { ...classic, salvo: "ships", shootAgain: false },
  "endgame-5": { ...classic, width: 5, height: 5, fleet: [3, 2, 2, 1, 1, 1, 1] },
  "gamepigeon-8": { ...classic, width: 8, height: 8, fleet: [4, 3, 3, 3, 2, 2, 2] },
  "gamepigeon-9": { ...classic, width: 9, height: 9, fleet: [4, 4, 4, 3, 3, 3, 3, 3] },
  "gamepigeon-10": classic,
  hasbro,
  "hasbro-named": { ...hasbro, tellHitSize: true },
  "hasbro-salvo": { ...hasbro, salvo: "ships", tellHitSize: true, tellEachShot: true },
  "salvo-each": { ...classic, salvo: "ships", shootAgain: false, tellEachShot: true },
  "salvo-american": { ...hasbro, salvo: "ships", tellHitSize: true },
  silent: { ...classic, tellSunk: false },
});

export const PRESET_NAMES = Object.freeze(Object.keys(PRESETS)) as readonly PresetName[];

/** Every preset, as a list offers them. */
export const PRESET_GROUPS = {
  single: ["classic", "silent", "hasbro", "hasbro-named"],
  salvo: ["salvo-3", "salvo-ships", "salvo-each", "hasbro-salvo", "salvo-american"],
  gamepigeon: ["gamepigeon-8", "gamepigeon-9", "gamepigeon-10"],
  study: ["endgame-5"],
} as const satisfies Record<string, readonly PresetName[]>;

/** The rules with this name, one of `PRESET_NAMES`. */
export function presetRules(name: PresetName = "classic"): Rules {
  if (!PRESET_NAMES.includes(name)) throw new KletkaError("not-one-of", { choices: PRESET_NAMES.join(", ") });
  return PRESETS[name];
}

/** The first preset that equals these rules, for showing a name. */
export function presetOf(rules: Rules): PresetName | undefined {
  return PRESET_NAMES.find((name) => sameRules(PRESETS[name], rules));
}
