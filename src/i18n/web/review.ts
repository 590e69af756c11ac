import type { Catalogue } from "../translate.js";

export const reviewWords = {
  choose: { en: "Choose a game of Sea Battle to go through.", ru: "Выберите партию в морской бой для разбора." },
  none: {
    en: "There is nothing to review yet. Finish a game of Sea Battle, or import one.",
    ru: "Разбирать пока нечего. Доиграйте партию в морской бой или загрузите готовую.",
  },
  unfinished: {
    en: "The review shows both fleets, so it opens when the game is over.",
    ru: "В разборе видны оба флота, поэтому он откроется после окончания партии.",
  },
  noShots: { en: "This player fired no shots.", ru: "Этот игрок не сделал ни одного выстрела." },
  back: { en: "To the game", ru: "К партии" },
  whose: { en: "Whose shots", ru: "Чьи выстрелы" },
  board: { en: "The board before this turn", ru: "Поле перед этим ходом" },
  turningPoints: { en: "Turning points", ru: "Переломные моменты" },
  wastedCount: { en: "Wasted shots: {count}", ru: "Выстрелов впустую: {count}" },
  showOdds: { en: "Show the odds", ru: "Показать шансы" },
  showFleet: { en: "Show where the ships were", ru: "Показать, где стояли корабли" },

  shotOf: { en: "Shot {number} of {count}", ru: "Выстрел {number} из {count}" },
  salvoOf: { en: "Salvo {number} of {count}", ru: "Залп {number} из {count}" },

  chance: { en: "The chance of a hit was {worth}.", ru: "Шанс попасть был {worth}." },
  expected: {
    en: "On average, these cells give this many hits: {worth}.",
    ru: "В среднем эти клетки дают попаданий: {worth}.",
  },
  best: { en: "Nothing was likelier.", ru: "Лучший выбор." },
  fine: { en: "That does not lower your accuracy.", ru: "Точность это не снижает." },
  showAnswer: { en: "Show the answer", ru: "Показать ответ" },
  goTo: { en: "Go to turn {number}", ru: "К ходу {number}" },

  chart: {
    en: "Luck as it adds up over the game, in hits, and the mistakes",
    ru: "Удача по ходу партии, в попаданиях, и ошибки",
  },
  luck: { en: "Luck", ru: "Удача" },
  mistakes: { en: "Mistakes", ru: "Ошибки" },
} satisfies Catalogue;
