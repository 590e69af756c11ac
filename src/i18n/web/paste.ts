import type { Catalogue } from "../translate.js";

export const pasteWords = {
  boardRead: { en: "The board as it was read", ru: "Поле, как оно прочитано" },
  whichReading: { en: "Which reading is right?", ru: "Какое прочтение верно?" },
  reading: { en: "Reading {number}", ru: "Прочтение {number}" },
  whoseShots: { en: "Whose shots?", ru: "Чьи выстрелы взять?" },
  whatIsLine: { en: "What does “{text}” mean, in line {line}?", ru: "Что значит «{text}» в строке {line}?" },
  shotAt: { en: "A shot at {cells}", ru: "Выстрел {cells}" },
  talk: { en: "Skip it", ru: "Пропустить" },
  addOrReplace: { en: "What to do with the notes", ru: "Что сделать с записью" },
  add: { en: "Add to notes", ru: "Дописать" },
  replace: { en: "Replace notes", ru: "Заменить всё" },
  marks: { en: "What the marks mean", ru: "Что значат знаки" },
  pasteFleet: { en: "Paste a fleet", ru: "Вставить расстановку" },
  fleetHelp: {
    en: "A grid in any marks, or a list of ships. It replaces what is on the board, and Undo brings that back.",
    ru: "Поле с любыми знаками или список кораблей. Расстановка заменит текущую; прежнюю вернёт кнопка «Отменить».",
  },
  fleet: { en: "Fleet", ru: "Расстановка" },
  fleetExample: { en: "a1-d1, f1-h1, a3-c3, …", ru: "а1-г1, е1-з1, а3-в3, …" },
  useFleet: { en: "Use it", ru: "Принять" },
} satisfies Catalogue;
