import type { Catalogue } from "../translate.js";

export const placingWords = {
  dock: { en: "Still to place", ru: "Осталось поставить" },
  rotate: { en: "Rotate", ru: "Повернуть" },
  remove: { en: "Take back", ru: "Убрать" },
  clear: { en: "Clear the board", ru: "Очистить поле" },
  shuffle: { en: "Shuffle", ru: "Перемешать" },
  more: { en: "More", ru: "Ещё" },
  filling: { en: "Placing the ships…", ru: "Расставляем корабли…" },
  ready: { en: "Ready", ru: "Готово" },

  help: {
    en: "Tap a cell to put the next ship there, or drag a ship onto the board.",
    ru: "Нажмите на клетку, чтобы поставить корабль, или перетащите его на поле.",
  },
  helpPicked: {
    en: "Tap the same cell again to rotate the ship, or any other to move it there.",
    ru: "Нажмите на ту же клетку, чтобы повернуть корабль, или на другую, чтобы переставить.",
  },
  helpComplete: {
    en: "Drag a ship to move it, or tap it twice to turn it.",
    ru: "Корабль можно перетащить или повернуть двумя нажатиями.",
  },
  keys: {
    en: "Keys: arrows move, Enter places or picks, R rotates, Delete takes back.",
    ru: "Клавиши: стрелки — к клетке, Enter — поставить или взять, R — повернуть, Delete — убрать.",
  },

  placed: {
    en: "Placed at {cells}. {left, plural, =0 {The fleet is complete.} one {# ship left.} other {# ships left.}}",
    ru: "Корабль поставлен: {cells}. {left, plural, =0 {Флот расставлен.} one {Остался # корабль.} few {Осталось # корабля.} many {Осталось # кораблей.} other {Осталось # корабля.}}",
  },
  picked: { en: "Picked the ship at {cells}.", ru: "Выбран корабль {cells}." },
  removed: { en: "Took back the ship at {cells}.", ru: "Корабль {cells} убран." },
  turned: { en: "Now {width} wide and {height} high.", ru: "Теперь ширина {width}, высота {height}." },
  complete: { en: "The fleet is complete.", ru: "Флот расставлен." },
  cleared: { en: "The board is clear.", ru: "Поле очищено." },
} satisfies Catalogue;
