// What marks usually mean. The rules have the last word: see `position-marks.ts` and `fleet-marks.ts`.
import type { GridMark } from "../../position.js";
import { outcomeOfText } from "../outcome-words.js";

/** The meanings that a mark can have in a position, each with how unusual it is. */
export type Meanings = Readonly<Partial<Record<GridMark, number>>>;

/** A spreadsheet's empty cell. */
export const BLANK = "";

/** The signs that Kletka itself draws or has always read. The first of each is the clean form. */
export const OWN_SIGNS: Readonly<Record<GridMark, string>> = {
  unknown: "._~?░",
  miss: "o*•●",
  hit: "x×",
  sunk: "#",
  struck: "%",
};
export const GRID_MARKS = Object.keys(OWN_SIGNS) as readonly GridMark[];

export const OWN_WATER = ".0_~?░*•";
export const OWN_SHIPS = "#1■█×";

const CONVENTIONS: readonly (readonly [string, Meanings])[] = [
  ["? ░ ❓ ❔ ☁ 🌫 u none null nil nan unknown", { unknown: 0 }],
  [". _ ~ - ≈ 🟦 🌊 🔷 🔹 🟩 □ ☐ ▢ false", { unknown: 0, miss: 1 }],
  ["0 -1 · ∙ ⋅ ⬜ ◻ ◽ ▫ 🔲 🔳 🔵 ⚫ w e water empty пусто вода", { unknown: 0, miss: 0 }],
  ["⬛ ◼ ◾ ▪", { unknown: 0, miss: 0, hit: 1, sunk: 1 }],
  ["o ○ ◯ ◦ ° ⚪ ⭕ 🔘 💦 💧", { miss: 0, unknown: 1 }],
  ["m м", { miss: 0 }],
  ["* • ●", { miss: 0, hit: 1 }],
  ["x × ✕ ✗ ✘ ✖ ❌ ❎ +", { hit: 0, miss: 1, sunk: 1 }],
  ["%", { struck: 0 }],
  ["h р 🎯 ✅ ✔ ✓ true", { hit: 0 }],
  ["💥 🔥 💣 🔴 🟥 🟠 🟧 🟡 🟨 !", { hit: 0, sunk: 1 }],
  ["■ █ ▓ 🚢 ⛵ 🛳 🛥 🚤 ⛴ ⚓ ship", { hit: 0, sunk: 0 }],
  ["# s k у 💀 ☠", { sunk: 0, hit: 1 }],
  ["п 1 2 3 4 5 6 7 8 9", { miss: 0, hit: 0, sunk: 0 }],
];

const MEANINGS = new Map(CONVENTIONS.flatMap(([marks, meanings]) => marks.split(" ").map((mark) => [mark, meanings])));

/** Undefined for a mark that has no usual meaning. A word such as `miss` is a mark in a spreadsheet's cell. */
export function usualMeanings(mark: string): Meanings | undefined {
  if (mark === BLANK) return { unknown: 0 };
  const outcome = outcomeOfText(mark);
  return MEANINGS.get(mark) ?? (outcome && { [outcome]: 0 });
}

export function ownMeaning(mark: string): GridMark | undefined {
  return mark === BLANK ? "unknown" : GRID_MARKS.find((meaning) => [...OWN_SIGNS[meaning]].includes(mark));
}

/** Discord and Slack copy an emoji as its name. */
export const EMOJI_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    blue_square: "🟦",
    large_blue_square: "🟦",
    ocean: "🌊",
    white_large_square: "⬜",
    black_large_square: "⬛",
    red_square: "🟥",
    white_circle: "⚪",
    black_circle: "⚫",
    blue_circle: "🔵",
    red_circle: "🔴",
    boom: "💥",
    fire: "🔥",
    skull: "💀",
    ship: "🚢",
    x: "❌",
    o: "⭕",
  }),
);
