import type { Catalogue } from "../translate.js";

/** The rules editor's questions, each followed by its replies. */
export const rulesQuestions = {
  onHit: { en: "What do you say when a ship is hit?", ru: "Что вы говорите, когда в корабль попали?" },
  justHit: { en: "Just “hit”", ru: "Просто «ранил»" },
  hitAndSize: { en: "“Hit” and its size", ru: "«Ранил» и его размер" },

  onSinking: { en: "What do you say when it goes down?", ru: "Что вы говорите, когда он тонет?" },
  justSunk: { en: "Just “sunk”", ru: "Просто «убил»" },
  sunkAndSize: { en: "“Sunk” and its size", ru: "«Убил» и его размер" },
  sameAsHit: { en: "The same as for a hit", ru: "То же, что при попадании" },

  shots: { en: "How many shots do you fire in a turn?", ru: "Сколько выстрелов вы делаете за ход?" },
  oneShot: { en: "One", ru: "Один" },
  fixedShots: { en: "Several, the same every turn", ru: "Несколько, каждый ход одинаково" },
  ships: { en: "One for each of my ships afloat", ru: "Сколько у меня кораблей на плаву" },
  largest: {
    en: "One for each cell of my largest ship afloat",
    ru: "Сколько палуб у моего самого большого корабля на плаву",
  },
  shotCount: { en: "Shots in a turn", ru: "Выстрелов за ход" },

  onSalvo: { en: "How do you answer a salvo?", ru: "Как вы отвечаете на залп?" },
  totals: { en: "With totals only", ru: "Только итогами" },
  eachShot: { en: "Shot by shot", ru: "На каждый выстрел" },

  afterHit: { en: "Who shoots after a hit?", ru: "Кто стреляет после попадания?" },
  samePlayer: { en: "The same player", ru: "Тот же игрок" },
  otherPlayer: { en: "The other player", ru: "Соперник" },

  touching: { en: "May ships touch?", ru: "Могут ли корабли касаться?" },
  never: { en: "Never", ru: "Нет" },
  corners: { en: "At corners", ru: "Углами" },
  anywhere: { en: "Anywhere", ru: "Как угодно" },

  example: {
    en: "For example, with a ship of {size} cells on {cells}:",
    ru: "Например, если корабль из {size} клеток стоит на {cells}:",
  },
  leak: {
    en:
      "{leak, select, sizes {The size of your salvo would show which ships you have lost. Tell a sunk ship’s size, or choose another number of shots.} " +
      "other {Your salvo would shrink when you lose a ship, and so give the sinking away. Say “sunk”, or always fire as many shots.}}",
    ru:
      "{leak, select, sizes {По размеру залпа станет ясно, какие корабли вы потеряли. Называйте размер убитого корабля или выберите другое число выстрелов.} " +
      "other {С потерей корабля залп уменьшится и выдаст потопление. Говорите «убил» или всегда делайте поровну выстрелов.}}",
  },
} satisfies Catalogue;
