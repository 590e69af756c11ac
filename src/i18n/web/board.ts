import type { Catalogue } from "../translate.js";

export const boardWords = {
  ships: { en: "ship", ru: "корабль" },
  ghosts: { en: "outline of a ship", ru: "контур корабля" },
  selected: { en: "selected", ru: "выбрано" },
  last: { en: "latest shot", ru: "последний выстрел" },
  hints: { en: "suggested", ru: "подсказка" },
  wrong: { en: "mistake", ru: "ошибка" },
  shaded: { en: "shaded", ru: "закрашено" },
  size: { en: "size {size}", ru: "размер {size}" },
  number: { en: "number {number}", ru: "номер {number}" },
  pencil: {
    en: "pencilled in as {guess, select, ship {a ship} other {water}}",
    ru: "карандашом: {guess, select, ship {корабль} other {вода}}",
  },
  mapKey: {
    en: "Each number is the chance of a ship, in per cent.",
    ru: "Числа — шанс найти корабль, в процентах.",
  },
  zoomIn: { en: "Zoom in", ru: "Крупнее" },
  zoomOut: { en: "Whole board", ru: "Всё поле" },
} satisfies Catalogue;
