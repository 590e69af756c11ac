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
  showFleet: { en: "Show where the ships were", ru: "Показать, где стояли корабли" },

  shotOf: { en: "Shot {number} of {count}", ru: "Выстрел {number} из {count}" },
  salvoOf: { en: "Salvo {number} of {count}", ru: "Залп {number} из {count}" },

  chance: { en: "The chance of a hit was {worth}.", ru: "Шанс попасть был {worth}." },
  expected: { en: "Expected hits from these cells: {worth}.", ru: "Ожидаемое число попаданий: {worth}." },
  best: { en: "Nothing was likelier.", ru: "Лучший выбор." },
  better: {
    en: "Likeliest, ringed in green: {cells} ({worth}).",
    ru: "Лучший выбор обведён зелёным: {cells} ({worth}).",
  },
  wasted: { en: "Wasted: no ship could be on {cells}.", ru: "Впустую: на {cells} корабля быть не могло." },

  chart: {
    en: "Skill and luck as they add up over the game, in hits",
    ru: "Выбор и удача по ходу партии, в попаданиях",
  },
  totals: {
    en: "{hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}, {wasted, plural, =0 {none} other {#}} wasted. The hits are the sum of these three:",
    ru: "{hits, plural, one {# попадание} few {# попадания} many {# попаданий} other {# попадания}} за {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}, впустую — {wasted}. Попадания складываются так:",
  },
  par: { en: "Par", ru: "Норма" },
  parMeans: { en: "expected from the likeliest cell each time", ru: "столько в среднем дают самые вероятные клетки" },
  skill: { en: "Skill", ru: "Выбор" },
  skillMeans: {
    en: "lost by choosing other cells; 0 is the best",
    ru: "потеряно на выборе других клеток; лучше всего 0",
  },
  luck: { en: "Luck", ru: "Удача" },
  luckMeans: {
    en: "above or below what the chosen cells promised",
    ru: "насколько попаданий больше или меньше ожидаемого",
  },
} satisfies Catalogue;
