import type { Catalogue } from "../translate.js";

/** What is said of results outside the progress page. */
export const historyWords = {
  result: { en: "The result of a game", ru: "Результат партии" },
  daily: { en: "A daily challenge", ru: "Задание дня" },

  score: { en: "Score", ru: "Счёт" },
  scoreHelped: { en: "Score, with help", ru: "Счёт, с помощью" },
  newBest: { en: "New best!", ru: "Новый рекорд!" },
  best: { en: "Your best", ru: "Рекорд" },
  shareResult: { en: "Share result", ru: "Поделиться" },
  resultCopied: { en: "Copied. Paste it to a friend.", ru: "Скопировано. Отправьте другу." },
} satisfies Catalogue;
