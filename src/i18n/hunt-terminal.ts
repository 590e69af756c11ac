import type { Catalogue } from "./translate.js";

export const huntTerminal = {
  solve: {
    en: "show who wins a position, how fast, and what each move leads to",
    ru: "показать, кто выигрывает в позиции, за сколько ходов и к чему ведёт каждый ход",
  },
  review: {
    en: "judge every move of a line or a saved game",
    ru: "оценить каждый ход записанной или сохранённой партии",
  },
  zugzwangs: {
    en: "list the positions in which whoever moves loses",
    ru: "перечислить позиции, в которых начинающий проигрывает",
  },
  strategy: {
    en: "print and check a complete winning strategy for White",
    ru: "вывести и проверить полную выигрышную стратегию белых",
  },
  game: {
    en: "a game file, or a preset (the first is the default):",
    ru: "файл игры или готовая игра (по умолчанию первая):",
  },
  position: {
    en: "white points, black point and side to move, as in 1,A,3/5 w; the default is the start",
    ru: "поля белых, поле чёрных и очередь хода, например 1,А,3/5 w; по умолчанию начальная позиция",
  },
  from: { en: "start from this position, such as “5,6,7/9 b”", ru: "начать с этой позиции, например «5,6,7/9 b»" },
  lineFile: {
    en: "moves such as “1. A-2 5-9 2. 3-5”, or a saved game; - is standard input",
    ru: "ходы вида «1. А-2 5-9 2. 3-5» или сохранённая партия; «-» — стандартный ввод",
  },
  stats: { en: "also count the board's won positions", ru: "заодно подсчитать выигранные позиции на всей доске" },
  handicaps: {
    en: "also give the value with any one or two white pieces taken away",
    ru: "заодно оценить позицию без каждой одной и каждых двух белых фишек",
  },
  without: { en: "Without {points}", ru: "Без {points}" },
  noHandicaps: {
    en: "White can spare no piece from the board here, so there are no handicaps.",
    ru: "Здесь у белых нельзя снять с доски ни одной фишки, так что форы нет.",
  },
  winner: {
    en: "tell only who wins, which reaches larger boards where White always advances",
    ru: "узнать только победителя: так можно рассчитать доски побольше, если белые ходят только вперёд",
  },
  wins: {
    en: "{winner, select, white {White} other {Black}} wins",
    ru: "выигрывают {winner, select, white {белые} other {чёрные}}",
    cast: {
      en: "{winner, select, white {The {pack} win} other {The {prey} wins}}",
      ru: "{winner, select, white {выигрывают {pack}} other {выигрывает {prey}}}",
    },
  },
  searching: { en: "Searching", ru: "Идёт поиск" },
  afterEachMove: { en: "After each move:", ru: "После каждого хода:" },
  census: {
    en: "White wins {whiteWins, number} of the {positions, number} positions. The longest win takes {moves, plural, one {# move} other {# moves}}.",
    ru: "Всего позиций: {positions, number}. Белые выигрывают в {whiteWins, number} из них, самое большее за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
    cast: {
      en: "The {pack} win {whiteWins, number} of the {positions, number} positions. The longest win takes {moves, plural, one {# move} other {# moves}}.",
      ru: "Всего позиций: {positions, number}. {Pack} выигрывают в {whiteWins, number} из них, самое большее за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
    },
  },
  zugzwangCount: {
    en: "{count, plural, =0 {there is no position in which whoever moves loses.} one {# position in which whoever moves loses. With Black to move:} other {# positions in which whoever moves loses. With Black to move:}}",
    ru: "{count, plural, =0 {позиций, в которых начинающий проигрывает, нет.} one {# позиция, где начинающий проигрывает. При ходе чёрных:} few {# позиции, где начинающий проигрывает. При ходе чёрных:} many {# позиций, где начинающий проигрывает. При ходе чёрных:} other {# позиции, где начинающий проигрывает. При ходе чёрных:}}",
    cast: {
      en: "{count, plural, =0 {there is no position in which whoever moves loses.} one {# position in which whoever moves loses. With the {prey} to move:} other {# positions in which whoever moves loses. With the {prey} to move:}}",
      ru: "{count, plural, =0 {позиций, в которых начинающий проигрывает, нет.} one {# позиция, где начинающий проигрывает. При ходе {preyOf}:} few {# позиции, где начинающий проигрывает. При ходе {preyOf}:} many {# позиций, где начинающий проигрывает. При ходе {preyOf}:} other {# позиции, где начинающий проигрывает. При ходе {preyOf}:}}",
    },
  },
  better: { en: "better: {moves}", ru: "лучше {moves}" },
  tally: {
    en: "{best} best, {inexact} inexact, {blunders, plural, one {# blunder} other {# blunders}}",
    ru: "лучших ходов — {best}, неточностей — {inexact}, грубых ошибок — {blunders}",
  },
  inMirror: { en: "{target}, mirrored", ru: "{target}, в отражении" },
  checked: {
    en: "Checked by replaying every defence ({defences, number} in all): White traps within {moves, plural, one {# move} other {# moves}}.",
    ru: "Проверено против всех защит (их {defences, number}): белые запирают не более чем за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
    cast: {
      en: "Checked by replaying every defence ({defences, number} in all): the {pack} trap within {moves, plural, one {# move} other {# moves}}.",
      ru: "Проверено против всех защит (их {defences, number}): {pack} запирают не более чем за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
    },
  },
} satisfies Catalogue;
