import type { Catalogue } from "./translate.js";

/** The words of a legend, which `--marks` reads back in either language. */
export const legendWords = {
  unknown: { en: "unknown", ru: "неизвестно" },
  miss: { en: "miss", ru: "мимо" },
  hit: { en: "hit", ru: "ранен" },
  sunk: { en: "sunk", ru: "убит" },
  struck: { en: "hit-or-sunk", ru: "ранен-или-убит" },
  ship: { en: "ship", ru: "корабль" },
  water: { en: "water", ru: "вода" },
  blank: { en: "blank", ru: "пробел" },
} satisfies Catalogue;
