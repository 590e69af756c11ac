import type { Catalogue } from "./translate.js";

export const puzzleText = {
  files: {
    en: "puzzles: JSON, a grid with its totals, a link from the page or from puzz.link, a Boats ID, or a file of janko.at, MiniZinc, IST or CSC384; - is standard input",
    ru: "головоломки: JSON, поле с числами, ссылка со страницы или с puzz.link, ID игры Boats, файл janko.at, MiniZinc, IST или CSC384; - означает стандартный ввод",
  },
  grade: {
    en: "easy, medium (the default), hard or expert",
    ru: "сложность: easy, medium (по умолчанию), hard или expert",
  },
  size: {
    en: "the board: a side such as 8, or columns and rows such as 8x12; up to 30 (default 10)",
    ru: "поле: сторона, например 8, или столбцы и строки, например 8x12; не больше 30 (по умолчанию 10)",
  },
  ships: {
    en: "the ships’ lengths, such as 4,3,3,2; by default they suit the board",
    ru: "длины кораблей, например 4,3,3,2; по умолчанию флот подбирается по полю",
  },
  daily: {
    en: "the daily puzzle of today, or of a date such as 2027-01-31",
    ru: "головоломка дня: сегодняшняя или за дату вида 2027-01-31",
  },
  making: { en: "Making a puzzle, steps so far:", ru: "Головоломка составляется, сделано шагов:" },
  fleet: { en: "Fleet: {ships}", ru: "Флот: {ships}" },

  solve: { en: "count a puzzle’s solutions, and show one", ru: "сосчитать решения головоломки и показать одно" },
  first: { en: "stop at the first solution", ru: "остановиться на первом решении" },
  unique: {
    en: "stop at the second solution, which tells whether there is just one",
    ru: "остановиться на втором решении: так видно, единственно ли оно",
  },
  count: {
    en: "{count, plural, =0 {This puzzle has no solution.} one {This puzzle has one solution.} other {This puzzle has # solutions.}}",
    ru: "{count, plural, =0 {У этой головоломки нет решения.} =1 {У этой головоломки одно решение.} one {У этой головоломки # решение.} few {У этой головоломки # решения.} many {У этой головоломки # решений.} other {У этой головоломки # решения.}}",
  },
  oneFound: { en: "Here is a solution. There may be others.", ru: "Вот одно из решений. Могут быть и другие." },
  twoFound: { en: "This puzzle has more than one solution.", ru: "У этой головоломки больше одного решения." },
  differ: { en: "These two differ at {cells}.", ru: "Эти два расходятся в клетках {cells}." },
  tryFirst: {
    en: "To find a solution without counting them all, add --first.",
    ru: "Чтобы найти решение, не считая все, добавьте --first.",
  },

  explain: {
    en: "solve a puzzle step by step, as a person would",
    ru: "решить головоломку по шагам, как решал бы человек",
  },
  boards: { en: "draw the board after each step", ru: "рисовать поле после каждого шага" },
  upTo: {
    en: "take a trial wherever a technique above this grade would be needed",
    ru: "рассуждать от противного там, где понадобился бы приём сложнее этого уровня",
  },
  graded: {
    en: "Grade: {grade}. {steps, plural, one {# step} other {# steps}}, {trials, plural, =0 {with no trial} one {with # trial} other {with # trials}}.",
    ru: "Сложность: {grade}. {steps, plural, one {# шаг} few {# шага} many {# шагов} other {# шага}}, {trials, select, 0 {без рассуждений от противного} other {из них от противного: {trials}}}.",
  },
  searches: {
    en: "{count, plural, one {One trial rests on a search} other {# of the trials rest on searches}} through {positions, number} positions in all, which no one could follow by hand.",
    ru: "Из рассуждений от противного на перебор опираются: {count}. Всего в нём позиций: {positions, number}, вручную его не повторить.",
  },

  make: { en: "make puzzles that have just one solution", ru: "составить головоломки с единственным решением" },
  howMany: { en: "how many puzzles to make (default 1)", ru: "сколько головоломок составить (по умолчанию 1)" },

  convert: { en: "print a puzzle in another form", ru: "записать головоломку в другом формате" },
  to: {
    en: "json, grid (the default), puzzlink or boats",
    ru: "формат: json, grid (по умолчанию), puzzlink или boats",
  },

  play: { en: "solve a puzzle yourself, with hints", ru: "решить головоломку самому, с подсказками" },
  file: { en: "the puzzle; without it, a new one is made", ru: "головоломка; без неё составляется новая" },
  ask: { en: "Your mark:", ru: "Ваша пометка:" },
  intro: {
    en: "Type “ship a1-a3”, “water b2 c4” or “hint”. Type ? for more.",
    ru: "Пишите «корабль а1-а3», «вода б2 в4» или «подсказка». Остальное — по команде «?».",
  },
  help: {
    en: `ship a1-a3, or # a1-a3   marks ship cells
water b2 c4, or ~ b2     marks water
erase b2, or . b2        makes cells blank again
water 3, water c         fills the blanks of row 3, or of column c
hint                     tells where to look; again, why; again, the cells
rewind                   after a hint has found a mistake, goes back to the last right board
undo, board, quit
A total that is met has ✓ after it, and one that is broken has !.`,
    ru: `корабль а1-а3 или # а1-а3   отметить палубы
вода б2 в4 или ~ б2         отметить воду
стереть б2 или . б2         убрать пометки
вода 3, вода в              залить пустые клетки строки 3 или столбца в
подсказка                   куда смотреть; ещё раз — почему; ещё раз — клетки
вернуться                   если подсказка нашла ошибку — к последнему верному полю
отмена, поле, выход
У набранного числа стоит ✓, у нарушенного — !.`,
  },
  hintMore: { en: "Type “hint” again for more.", ru: "Напишите «подсказка» ещё раз, чтобы узнать больше." },
  rewindOffer: { en: "Type “rewind” to go back there.", ru: "Напишите «вернуться», чтобы продолжить оттуда." },
  nothingToRewind: {
    en: "No mistake has been pointed out. Type “hint” to have the board checked.",
    ru: "Ошибок пока не найдено. Чтобы проверить поле, напишите «подсказка».",
  },
  broken: { en: "These cells break a rule: {cells}.", ru: "Эти клетки нарушают правила: {cells}." },
  unchanged: { en: "That changes nothing.", ru: "От этого ничего не меняется." },
  nothingToUndo: { en: "There is nothing to take back.", ru: "Отменять нечего." },
} satisfies Catalogue;
