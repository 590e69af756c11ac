import type { Catalogue } from "../translate.js";

const SHOTS = {
  en: "{shots, plural, one {# shot} other {# shots}}",
  ru: "{shots, plural, one {нужен # выстрел} few {нужно # выстрела} many {нужно # выстрелов} other {нужно # выстрела}}",
};

export const reasonWords = {
  why: { en: "Why?", ru: "Почему?" },
  or: { en: " or ", ru: " или " },
} satisfies Catalogue;

export const seaReasons = {
  board: { en: "A board of {width} by {height}", ru: "Поле {width} на {height}" },

  disjoint: {
    en: "Fewer will not do: the ships drawn share no cell, so each needs a shot of its own. There are {shots} of them.",
    ru: "Меньше нельзя: у нарисованных кораблей нет общих клеток, и каждому нужен свой выстрел. А их {shots}.",
  },
  regions: {
    en: "Fewer will not do: the regions drawn share no cell, and each needs the shots written in it. {sum} = {shots}.",
    ru: "Меньше нельзя: у нарисованных областей нет общих клеток, и каждой нужно столько выстрелов, сколько в ней написано. {sum} = {shots}.",
  },
  need: {
    en: `A region like {cells} needs ${SHOTS.en}: {shots, plural, one {the ship fits inside it} =2 {wherever one shot falls, the ship still fits inside it} other {wherever {fewer} shots fall, the ship still fits inside it}}.`,
    ru: `Такой области, как {cells}, ${SHOTS.ru}: {shots, plural, =1 {корабль в ней помещается} =2 {куда ни выстрели один раз, корабль в ней ещё поместится} one {после любых {fewer} корабль в ней ещё поместится} few {после любых {fewer} корабль в ней ещё поместится} many {после любых {fewer} корабль в ней ещё поместится} other {после любых {fewer} корабль в ней ещё поместится}}.`,
  },
  searchOnly: {
    en: "We know no short reason why fewer will not do: only a full search proves it.",
    ru: "Короткого объяснения, почему меньше нельзя, мы не знаем: это доказывает только полный перебор.",
  },

  apart: {
    en: "Fewer will not do: no open cell holds a ship in two of these layouts, so each needs a shot of its own. There are {shots} of them.",
    ru: "Меньше нельзя: ни одна необстрелянная клетка не занята сразу в двух из этих расстановок, и каждой нужен свой выстрел. А их {shots}.",
  },

  planLayouts: {
    en: "The ships afloat can lie {count, plural, one {in only one way} other {in # ways}}:",
    ru: "Возможные расстановки оставшихся кораблей (всего {count}):",
  },
  planStart: {
    en: "Every time there is a ship on {cells}. Fire there, in that order.",
    ru: "Везде заняты {cells}. Стреляем туда, в этом порядке.",
  },
  planNext: {
    en: "After “{turn}”, {count, plural, one {layout {numbers} is} other {layouts {numbers} are}} left. Fire at {cells}.",
    ru: "После «{turn}» {count, plural, =1 {остаётся расстановка} one {остаются расстановки} few {остаются расстановки} many {остаются расстановки} other {остаются расстановки}} {numbers}. Стреляем по {cells}.",
  },
  cornerCases: {
    en: "Fire at the corners. Then turn or mirror the board until the answers match one of the cases below. There {count, plural, one {is #} other {are #}}.",
    ru: "Стреляем по углам. Затем поворачиваем или отражаем поле, пока ответы не совпадут с одним из случаев ниже. Всего их {count}.",
  },
  cornerCase: { en: "Case {number}: {turns}.", ru: "Случай {number}: {turns}." },
  planDone: { en: "After “{turn}”, all is sunk.", ru: "После «{turn}» всё потоплено." },
  planSearched: {
    en: "After each answer, another cell is sure. We know no short reason for that: the computer tried all {count} layouts.",
    ru: "После каждого ответа найдётся ещё один верный выстрел. Короткого объяснения мы не знаем: компьютер перебрал все расстановки (их {count}).",
  },

  shipPoints: {
    en: "Mark the grid points at the corners of the ships’ cells. Ships that do not touch share none, so there are {sum} = {shipPoints}.",
    ru: "Отметим узлы сетки в углах клеток кораблей. Корабли не касаются, поэтому общих узлов у них нет, и всего их {sum} = {shipPoints}.",
  },
  lines: {
    en: "The ships reach at most {lines} grid lines each way, so one upright line and one level line have no mark. From each mark, step into the cell that lies towards both those lines. That gives {shipPoints} different cells, none of them free. So at most {cells} − {shipPoints} = {most} are free.",
    ru: "В каждом направлении корабли задевают не больше {lines} линий сетки, значит, на одной вертикали и на одной горизонтали отметок нет. Из каждого отмеченного узла шагнём в клетку, лежащую в сторону обеих этих линий. Получим разные несвободные клетки, и их {shipPoints}. Свободных — не больше {cells} − {shipPoints} = {most}.",
  },
  pointsLeft: {
    en: "A free cell has no marked corner, and {boardPoints} − {shipPoints} = {left} points are unmarked.",
    ru: "У свободной клетки нет отмеченных углов, а неотмеченных узлов {boardPoints} − {shipPoints} = {left}.",
  },
  pointsNeeded: {
    en: "To hold {more} free cells, their rows and columns must number at least {span}. Each cell has its own top left corner, each row and each column adds one more point, and so does the last corner. That takes {more} + {span} + 1 = {needed} points: too many. So at most {most} are free.",
    ru: "Будь свободных клеток {more}, занятых ими строк и столбцов было бы вместе не меньше {span}. У каждой клетки свой левый верхний угол, каждая строка и каждый столбец добавляют ещё по узлу, и ещё один даёт последний угол. Нужно узлов: {more} + {span} + 1 = {needed}, а столько нет. Свободных — не больше {most}.",
  },
  roomSearched: {
    en: "Counting gets no further. That even more than {free} cannot be left is proved only by a full search.",
    ru: "Дальше подсчёт не помогает. То, что больше {free} не оставить, доказывает только полный перебор.",
  },

  size: {
    en: "{several, select, true {one more} other {the}} ship of length {size}",
    ru: "{several, select, true {ещё один корабль} other {корабль}} длины {size}",
  },
  hit: { en: "the ship hit on {cell}", ru: "корабль, подбитый на {cell}," },
  salvo: {
    en: "{first, select, true {a} other {another}} ship that salvo {number} struck",
    ru: "{first, select, true {корабль} other {другой корабль}}, задетый залпом {number},",
  },
  supposing: { en: "With a ship on {ship}, {rest}", ru: "Если корабль стоит на {ship}, то {rest}" },
  noPlace: { en: "{sought} has no place left. So this cannot be.", ru: "{sought} не помещается. Так не бывает." },
  allCover: {
    en: "{sought} can only be on {covering}. That covers {cell}.",
    ru: "{sought} может стоять только на {covering}. Клетка {cell} занята.",
  },
  someCover: {
    en: "{sought} is on {covering}, which covers {cell}, or else on {others}:",
    ru: "{sought} стоит на {covering} (тогда клетка {cell} занята) либо на {others}:",
  },
  noneCover: { en: "{sought} can only be on {others}:", ru: "{sought} может стоять только на {others}:" },
  layouts: {
    en: "Only {count, plural, one {this layout fits} other {these # layouts fit}}, with a ship on {cell} every time.",
    ru: "Подходят только эти расстановки (их {count}), и в каждой клетка {cell} занята.",
  },
  tiled: {
    en: "Grow each ship, and the board, by half a cell on every side. Ships that do not touch cannot overlap even then. Their areas add up to {sum} = {total}, and the board’s is {across} × {down} = {total}. So they fill it to its corners, and that takes a ship on {cell} every time. The same goes for the other corners.",
    ru: "Расширим каждый корабль и само поле на полклетки во все стороны. Корабли не касаются, поэтому и теперь не перекроются. Их площадь — {sum} = {total}, а площадь поля — {across} × {down} = {total}. Значит, они заполняют его целиком, вместе с углами, и клетка {cell} занята всегда. То же верно и для остальных углов.",
  },
  counted: {
    en: "We know no short reason: the computer went through every layout that fits, and all cover {cell}.",
    ru: "Короткого объяснения мы не знаем: компьютер перебрал все подходящие расстановки, и во всех клетка {cell} занята.",
  },

  blank: { en: "Salvo {number} hit nothing, so {cells} are water.", ru: "Залп {number} весь мимо: {cells} — вода." },
  start: {
    en: "Salvo {number} struck {struck, plural, one {once} =2 {twice} other {# times}}, so the ship is on {places}.",
    ru: "В залпе {number} попаданий — {struck}, значит, корабль стоит на {places}.",
  },
  strike: {
    en: "Salvo {number} would have had another answer for {places}.",
    ru: "На залп {number} ответили бы иначе, стой корабль на {places}.",
  },
  left: { en: "That leaves {places}.", ru: "Остаётся {places}." },

  diagonal: {
    en: "{cell} meets a hit at a corner. A straight ship cannot turn there, and another ship would touch it.",
    ru: "{cell} касается подбитой клетки углом. Прямой корабль туда не повернёт, а другой корабль его бы касался.",
  },
  beside: {
    en: "{cell} is next to a sunk ship, and ships never touch.",
    ru: "{cell} — рядом с потопленным кораблём, а корабли не касаются.",
  },
} satisfies Catalogue;

export const huntReasons = {
  answered: { en: "{moves}, then {reply}", ru: "{moves}, в ответ {reply}" },
  choice: {
    en: "now every move of {side, select, white {White} other {Black}}:",
    ru: "разберём все ходы {side, select, white {белых} other {чёрных}}:",
    cast: {
      en: "now every move of the {side, select, white {{pack}} other {{prey}}}:",
      ru: "разберём все ходы {side, select, white {{packOf}} other {{preyOf}}}:",
    },
  },
  trapped: {
    en: "Black is trapped.",
    ru: "чёрные заперты.",
    cast: { en: "the {prey} is trapped.", ru: "{prey} заперт." },
  },
  escaped: {
    en: "Black has escaped.",
    ru: "чёрные прорвались.",
    cast: { en: "the {prey} has escaped.", ru: "{prey} прорвался." },
  },
  "too-few": {
    en: "White has too few pieces left.",
    ru: "у белых осталось слишком мало фишек.",
    cast: { en: "too few {pack} are left.", ru: "{packOf} осталось слишком мало." },
  },
  "white-stuck": {
    en: "White has no move.",
    ru: "у белых нет хода.",
    cast: { en: "the {pack} have no move.", ru: "у {packOf} нет хода." },
  },
  free: {
    en: "Black is safe on {points}.",
    ru: "у чёрных убежище: {points}.",
    cast: { en: "the {prey} is safe on {points}.", ru: "у {preyOf} убежище: {points}." },
  },
  through: {
    en: "whatever White plays, Black gets to safety next move.",
    ru: "как бы ни пошли белые, следующим ходом чёрные попадают в убежище.",
    cast: {
      en: "whatever the {pack} play, the {prey} gets to safety next move.",
      ru: "как бы ни пошли {pack}, следующим ходом {prey} попадает в убежище.",
    },
  },
  limit: {
    en: "the game has reached its limit, so Black wins.",
    ru: "партия дошла до предела, заданного правилами, и выиграли чёрные.",
    cast: {
      en: "the game has reached its limit, so the {prey} wins.",
      ru: "партия дошла до предела, заданного правилами, и выиграл {prey}.",
    },
  },
  again: { en: "as {where}.", ru: "как {where}." },
  mirrored: { en: "as {where}, mirrored.", ru: "как {where}, только зеркально." },
  cited: {
    en: "{name}, with {side, select, white {White} other {Black}} to move: {value}.",
    ru: "{name}, ход {side, select, white {белых} other {чёрных}}: {value}.",
    cast: {
      en: "{name}, with the {side, select, white {{pack}} other {{prey}}} to move: {value}.",
      ru: "{name}, ход {side, select, white {{packOf}} other {{preyOf}}}: {value}.",
    },
  },
  atStart: { en: "at the start", ru: "в начале" },
  inLine: { en: "in {line} after {move}", ru: "в {line} после {move}" },
  table: {
    en: "{value} (too long to show; found by search).",
    ru: "{value} (разбор слишком длинный; найдено перебором).",
  },
  safety: {
    en: "Black is safe on some points if it can walk among them for ever: White’s pieces can never take all the ways from one of them to the others.",
    ru: "Убежище — это поля, по которым чёрные могут ходить вечно: белым никогда не перекрыть сразу все пути из одного такого поля в остальные.",
    cast: {
      en: "The {prey} is safe on some points if it can walk among them for ever: the {pack} can never take all the ways from one of them to the others.",
      ru: "Убежище — это поля, по которым {prey} может ходить вечно: {packTo} никогда не перекрыть сразу все пути с одного такого поля на остальные.",
    },
  },
} satisfies Catalogue;
