import { memberOf, type PresetName, presetNameOf } from "./presets.js";
import { perRules, type Rules } from "./rules.js";

/** Who the two sides are, by the one that is hunted. It changes pictures and words, and never play. */
export type Cast = "hare" | "wolf" | "bear" | "vulture" | "tiger" | "hunted-hare" | "fox";

const CASTS: Readonly<Record<PresetName, Cast | null>> = {
  "french-military": null,
  "hare-and-hounds": "hare",
  "hare-and-hounds-17": "hare",
  "hare-and-hounds-23": "hare",
  "wolf-and-sheep": "wolf",
  "wolf-and-sheep-6": "wolf",
  "wolf-and-sheep-10": "wolf",
  "wolf-and-sheep-12": "wolf",
  bear: "bear",
  kaooa: "vulture",
  "len-choa": "tiger",
  "catch-the-hare": "hunted-hare",
  "fox-and-geese": "fox",
};

/** Null for plain White and Black. Like a title it is no part of the rules, so every saved game has it. */
export const castOf: (rules: Rules) => Cast | null = perRules((rules) => {
  const preset = presetNameOf(rules);
  if (preset) return CASTS[preset];
  const member = memberOf(rules);
  if (!member) return null;
  return "rows" in member ? "hare" : "wolf";
});
