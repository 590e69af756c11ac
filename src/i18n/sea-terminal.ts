import type { Catalogue } from "./translate.js";

/** What the Sea Battle commands share. */
export const seaTerminal = {
  rules: {
    en: "a rules file, or a preset: classic (the default), salvo-3, salvo-ships, endgame-5, gamepigeon-8, gamepigeon-9, hasbro",
    ru: "файл с правилами или готовые правила: classic (по умолчанию), salvo-3, salvo-ships, endgame-5, gamepigeon-8, gamepigeon-9, hasbro",
  },
  letters: {
    en: "the column letters, such as РЕСПУБЛИКА",
    ru: "буквы столбцов, например РЕСПУБЛИКА",
  },
  level: {
    en: "cadet, captain, commodore or admiral (the default)",
    ru: "cadet, captain, commodore или admiral (по умолчанию)",
  },
} satisfies Catalogue;
