import type { Catalogue } from "../translate.js";

export const adviserWords = {
  about: {
    en: "Playing on paper, by message or in another app? Note the answers here, and see the odds and the best next shot.",
    ru: "Играете на бумаге, по переписке или в другом приложении? Отмечайте здесь ответы — и увидите шансы и лучший выстрел.",
  },
  name: { en: "Name (optional)", ru: "Название (необязательно)" },
  nameExample: { en: "With Grandpa", ru: "С дедушкой" },
  start: { en: "Start", ru: "Начать" },
  keptGames: { en: "Your games", ru: "Ваши партии" },
  otherGames: { en: "Games", ru: "Партии" },
  rename: { en: "Rename", ru: "Переименовать" },
  save: { en: "Save", ru: "Сохранить" },

  nextShot: {
    en: "{shots, plural, one {Next shot:} other {Salvo:}}",
    ru: "{shots, plural, =1 {Стреляйте:} one {Залп:} few {Залп:} many {Залп:} other {Залп:}}",
  },
  counting: { en: "Working out the odds…", ru: "Считаем шансы…" },
  roughCount: {
    en: "Layouts that fit, estimated: {layouts} ± {error}.",
    ru: "Подходящих расстановок, по оценке: {layouts} ± {error}.",
  },
  uncounted: { en: "The layouts could not be counted.", ru: "Подсчитать расстановки не удалось." },
  contradiction: { en: "These answers cannot all be true.", ru: "В ответах есть противоречие." },
  failed: { en: "No shot to suggest.", ru: "Совета нет." },
  seekingCorrections: { en: "Looking for corrections…", ru: "Ищем исправления…" },
  salvoMapKey: {
    en: "Each number is the chance of a ship, in per cent. On a cell already shot, it is the chance that the shot hit, and the small number is its salvo.",
    ru: "Числа — шанс найти корабль, в процентах. В обстрелянной клетке это шанс, что выстрел попал, а маленькое число — номер залпа.",
  },
  shipsLeft: { en: "Ships left", ru: "Какие корабли остались" },
  level: { en: "Whose shot to suggest", ru: "Чей выстрел советовать" },

  mode: { en: "How to enter answers", ru: "Как вносить ответы" },
  answers: { en: "Shot by shot", ru: "По ходам" },
  paint: { en: "Paint", ru: "Рисовать" },
  undone: { en: "Undone.", ru: "Отменено." },
  redone: { en: "Redone.", ru: "Возвращено." },

  miss: { en: "Miss", ru: "Мимо" },
  hit: { en: "Hit", ru: "Ранил" },
  sunk: { en: "Sunk", ru: "Убил" },
  unknown: { en: "Rub out", ru: "Стереть" },
  answerFor: { en: "The answer to {cells}:", ru: "Ответ на {cells}:" },
  pickCell: { en: "Tap the cell you shot at.", ru: "Нажмите на клетку, в которую стреляли." },
  pickCells: {
    en: "Tap the cells of your salvo: {picked} of {shots} so far.",
    ru: "Отметьте клетки залпа: пока {picked} из {shots}.",
  },
  clearPicks: { en: "Back to the suggested shot", ru: "Вернуться к совету" },
  salvoFull: {
    en: "The salvo is full. Tap a picked cell to free it.",
    ru: "Залп уже набран. Чтобы заменить клетку, сначала снимите с неё прицел.",
  },
  isPainted: {
    en: "{cell} was painted in. Switch to Paint to change it.",
    ru: "Отметка на {cell} нарисована вручную. Изменить её можно в режиме «Рисовать».",
  },
  elsewhere: { en: "Shot elsewhere? Tap that cell first.", ru: "Стреляли в другую клетку? Сначала нажмите на неё." },
  swap: {
    en: "To swap one cell of the suggested salvo, tap it, then tap another.",
    ru: "Чтобы заменить клетку в предложенном залпе, нажмите на неё, а затем на новую.",
  },
  keys: {
    en: "On the board, the keys {sunk, select, true {1, 2 and 3} other {1 and 2}} answer for the cell under the cursor.",
    ru: "На поле клавиши {sunk, select, true {1, 2 и 3} other {1 и 2}} вносят ответ для клетки под курсором.",
  },
  yourShots: { en: "Your shots this turn", ru: "Выстрелов у вас" },
  hits: { en: "Hits", ru: "Попаданий" },
  sinkings: { en: "Sunk", ru: "Потоплено" },
  sizeOfHit: { en: "Ship’s size for hit {number}", ru: "Размер в попадании № {number}" },
  sizeOf: { en: "Size of sunk ship {number}", ru: "Размер корабля № {number}" },
  notTold: { en: "not told", ru: "не сказали" },
  recordEach: { en: "Record these answers", ru: "Записать ответы" },
  record: { en: "Record: {answer}", ru: "Записать: {answer}" },

  brush: { en: "Mark to paint", ru: "Чем рисовать" },
  paintHelp: {
    en: "Tap or drag, in any order.{sunk, select, true { Paint every cell of a sunk ship as Sunk.} other {}}",
    ru: "Нажимайте на клетки или проводите по ним, в любом порядке.{sunk, select, true { Каждую клетку потопленного корабля отметьте как «Убил».} other {}}",
  },
  cannotPaint: {
    en: "A blocked cell, or one shot in a salvo, cannot be painted.",
    ru: "Закрытую клетку и клетку из залпа перерисовать нельзя.",
  },

  history: { en: "Answers", ru: "Ответы" },
  editTurn: { en: "Change turn {turn}", ru: "Изменить ход {turn}" },
  cells: {
    en: "{shots, plural, one {Cell} other {Cells}}",
    ru: "{shots, plural, =1 {Клетка} one {Клетки} few {Клетки} many {Клетки} other {Клетки}}",
  },
  removeTurn: { en: "Remove this turn", ru: "Удалить этот ход" },
  changed: { en: "Turn changed.", ru: "Ход изменён." },

  pasteShort: { en: "Paste", ru: "Вставить" },
  paste: { en: "Paste a position", ru: "Вставить позицию" },
  pasteHelp: {
    en: "A list of shots, a chat, a link, or a grid in any marks.",
    ru: "Список выстрелов, переписка, ссылка или поле с любыми знаками.",
  },
  position: { en: "Position", ru: "Позиция" },
  usePosition: { en: "Use it", ru: "Принять" },
  copyPosition: { en: "Copy the current position", ru: "Копировать текущую позицию" },
  shotsExample: { en: "c3 miss, d5 hit, d6 sunk", ru: "в3 мимо, г5 ранил, г6 убил" },
  eachExample: { en: "a1 b2 c3: hit, miss, miss", ru: "а1 б2 в3: ранил, мимо, мимо" },
  salvoExample: { en: "a1 b2 c3: 2 miss, 1 hit", ru: "а1 б2 в3: 2 мимо, 1 ранил" },
} satisfies Catalogue;
