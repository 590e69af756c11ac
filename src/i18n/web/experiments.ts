import type { Catalogue } from "../translate.js";

export const experimentWords = {
  title: { en: "Tables", ru: "Таблицы" },
  question: { en: "Question", ru: "Вопрос" },
  from: { en: "{name}: from", ru: "{name}: от" },
  to: { en: "{name}: to", ru: "{name}: до" },
  noSuchQuestion: { en: "The link names no question that is here.", ru: "Вопроса из этой ссылки здесь нет." },
  badRange: {
    en: "The link asks for too much or too little: “{name}” goes from {min} to {max}.",
    ru: "Значение «{name}» из ссылки не подходит: оно бывает от {min} до {max}.",
  },
  how: {
    en: "Tap an answer for its board. The eye hides a row, for you to guess.",
    ru: "Нажмите на ответ — откроется доска. Глаз скрывает строку, чтобы её угадать.",
  },
  howToGuess: { en: "Guess 0 where the ships do not fit.", ru: "Если корабли не помещаются, пишите 0." },
  working: { en: "Found {done} of {all}", ru: "Найдено {done} из {all}" },
  finished: { en: "The table is finished.", ru: "Таблица готова." },
  stop: { en: "Stop", ru: "Остановить" },
  resume: { en: "Go on", ru: "Продолжить" },
  waiting: { en: "not found yet", ru: "ещё не найдено" },
  tooLarge: { en: "too big", ru: "не по силам" },
  tooLargeWhy: {
    en: "This one would take too long to work out here.",
    ru: "Этот случай пришлось бы считать слишком долго.",
  },
  guessing: { en: "Guessing", ru: "Угадывание" },
  hide: { en: "Hide", ru: "Скрыть" },
  hideAll: { en: "Hide all", ru: "Скрыть всё" },
  check: { en: "Check", ru: "Проверить" },
  guess: { en: "Your guess", ru: "Ваша догадка" },
  right: { en: "✓ guessed", ru: "✓ угадано" },
  wrong: { en: "✗ not {guess}", ru: "✗ не {guess}" },
  checked: { en: "Right: {right} of {all}.", ru: "Верно: {right} из {all}." },
  save: { en: "Save as CSV", ru: "Сохранить в CSV" },
} satisfies Catalogue;
