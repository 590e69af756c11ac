import type { Catalogue } from "./translate.js";

export const tableText = {
  csv: { en: "print a table for a spreadsheet, as CSV", ru: "вывести таблицу в формате CSV" },
  width: { en: "Width", ru: "Ширина" },
  height: { en: "Height", ru: "Высота" },
  ship: { en: "Ship", ru: "Корабль" },
  shots: { en: "Shots", ru: "Выстрелов" },
  patterns: { en: "Patterns", ru: "Способов" },
  classes: { en: "Up to symmetry", ru: "С точностью до симметрии" },
  game: { en: "Board", ru: "Доска" },
  winner: { en: "Winner", ru: "Выигрывают" },
  plies: { en: "Plies", ru: "Полуходов" },
  positions: { en: "Positions", ru: "Всего позиций" },
  whiteWins: { en: "Won by White", ru: "За белых" },
  longestPlies: { en: "Longest win", ru: "Самый долгий выигрыш" },
  white: { en: "White", ru: "белые" },
  unproved: { en: "White?", ru: "белые?" },
  black: { en: "Black", ru: "чёрные" },
} satisfies Catalogue;
