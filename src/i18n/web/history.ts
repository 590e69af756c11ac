import type { Catalogue } from "../translate.js";

/** What is said of results outside the progress page. */
export const historyWords = {
  result: { en: "The result of a game", ru: "Результат партии" },
  daily: { en: "A daily challenge", ru: "Задание дня" },
} satisfies Catalogue;
