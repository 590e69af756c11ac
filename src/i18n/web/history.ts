import type { Catalogue } from "../translate.js";

/** What is said of results outside the progress page. */
export const historyWords = {
  result: { en: "The result of a game", ru: "Результат партии" },
  daily: { en: "A daily challenge", ru: "Задание дня" },

  score: { en: "You against {opponent}: {won} won, {lost} lost.", ru: "Вы и {opponent}: счёт {won}:{lost}." },
  scoreHelped: {
    en: "You against {opponent}, with help: {won} won, {lost} lost.",
    ru: "Вы и {opponent}, в партиях с помощью: счёт {won}:{lost}.",
  },
  newBest: { en: "A new best! Before, it was {best}.", ru: "Новый рекорд! Прежний — {best}." },
  best: { en: "Your best is {best}.", ru: "Ваш рекорд — {best}." },
  usual: { en: "{opponent} needs {mean} on average.", ru: "{opponent} в среднем тратит {mean}." },
} satisfies Catalogue;
