import type { Catalogue } from "../translate.js";

export const seaNotationErrors = {
  "not-a-cell": {
    en: "“{text}” is not a cell. Write a column letter and a row number, such as c3.",
    ru: "«{text}» — не клетка. Напишите букву столбца и номер строки, например в3.",
  },
  "cell-off-board": {
    en: "“{text}” is off the board, which runs from {firstCell} to {lastCell}.",
    ru: "Клетки «{text}» нет на поле: оно идёт от {firstCell} до {lastCell}.",
  },
  "shape-bad-mark": {
    en: "A ship is drawn with # and dots, not with “{text}”.",
    ru: "Корабль рисуют знаками # и точками, а не «{text}».",
  },
  "shape-empty": { en: "This ship has no cells.", ru: "В этом корабле нет ни одной клетки." },
  "shape-too-large": {
    en: "This ship has more cells than the limit of {limit}.",
    ru: "В этом корабле слишком много клеток: предел — {limit}.",
  },
  "shape-disconnected": {
    en: "This ship is in pieces. Its cells must join by their sides.",
    ru: "Этот корабль распадается на части: клетки должны соединяться сторонами.",
  },
} satisfies Catalogue;
