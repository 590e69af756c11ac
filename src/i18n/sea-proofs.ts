import type { Catalogue } from "./translate.js";

export const proofText = {
  work: {
    en: "the work budget, in millions of steps (default 10000)",
    ru: "лимит вычислений в миллионах шагов (по умолчанию 10000)",
  },
  show: {
    en: "how many examples to give (default 6, or 1000 with --json)",
    ru: "сколько примеров показать (по умолчанию 6, а с --json — 1000)",
  },
  searching: { en: "Searching, steps so far:", ru: "Идёт перебор, сделано шагов:" },
  more: {
    en: "{shown, number} of {total, number} shown; --show gives more.",
    ru: "Показано {shown, number} из {total, number}; больше покажет --show.",
  },
} satisfies Catalogue;

export const proveText = {
  summary: {
    en: "the fewest misses that can be guaranteed, with the strategy",
    ru: "наименьшее число промахов, которое можно гарантировать, и стратегия",
  },
  file: {
    en: "a position, as a grid or a list of shots; - is standard input, and none is the empty board",
    ru: "позиция: поле или список выстрелов; «-» — стандартный ввод, без файла — пустое поле",
  },
  misses: {
    en: "give instead the best chance of finishing within this many misses",
    ru: "найти вместо этого наибольший шанс уложиться в столько промахов",
  },
  shots: { en: "the shots in each turn, if not as the rules say", ru: "число выстрелов за ход, если не по правилам" },
  layouts: {
    en: "{layouts, plural, one {# layout fits} other {# layouts fit}}.",
    ru: "{layouts, plural, one {Подходит # расстановка} few {Подходят # расстановки} many {Подходит # расстановок} other {Подходит # расстановки}}.",
  },
  guarantee: {
    en: "{misses, plural, =0 {The fleet can be sunk without a miss.} one {The fleet can be sunk with at most # miss, and no strategy is sure to avoid it.} other {The fleet can be sunk with at most # misses, and no strategy can promise fewer.}}",
    ru: "{misses, plural, =0 {Флот можно потопить без единого промаха.} one {Флот можно потопить, сделав не больше # промаха, и меньшего не гарантирует ни одна стратегия.} few {Флот можно потопить, сделав не больше # промахов, и меньшего не гарантирует ни одна стратегия.} many {Флот можно потопить, сделав не больше # промахов, и меньшего не гарантирует ни одна стратегия.} other {Флот можно потопить, сделав не больше # промаха, и меньшего не гарантирует ни одна стратегия.}}",
  },
  legend: {
    en: "Fire from left to right. At a “?”, go on from the line below it that has the answer you got.",
    ru: "Стреляйте слева направо. После «?» переходите к ветке с полученным ответом.",
  },
  done: { en: "all sunk", ru: "флот потоплен" },
  doneWithMisses: {
    en: "all sunk, {misses, plural, one {# miss} other {# misses}}",
    ru: "флот потоплен, {misses, plural, one {# промах} few {# промаха} many {# промахов} other {# промаха}}",
  },
  checked: {
    en: "Checked: the referee replayed this strategy against every layout.",
    ru: "Проверено: судья разыграл эту стратегию против каждой расстановки.",
  },
  chance: {
    en: "The best chance of finishing {misses, plural, =0 {without a miss} one {within # miss} other {within # misses}} is {chance} ({wins, number} of {layouts, number}).",
    ru: "Наибольший шанс закончить {misses, plural, =0 {без промаха} one {не более чем с # промахом} few {не более чем с # промахами} many {не более чем с # промахами} other {не более чем с # промаха}} — {chance} ({wins, number} из {layouts, number}).",
  },
  start: { en: "Start with {cells}.", ru: "Начните с {cells}." },
} satisfies Catalogue;

export const coverText = {
  summary: {
    en: "the fewest shots that are sure to hit one ship",
    ru: "наименьшее число выстрелов, которые наверняка заденут один корабль",
  },
  ship: {
    en: 'a length, a range such as 2-4, or a picture with / between its rows, such as "##/#." (default: the largest ship)',
    ru: 'длина, диапазон вроде 2-4 или рисунок с косой чертой между строками, например "##/#." (по умолчанию самый большой корабль)',
  },
  size: {
    en: "a board in place of the rules’: 8 or 6x9; ranges such as 4-10 or 6x4-9 give a table",
    ru: "поле вместо поля из правил: 8 или 6x9; с диапазоном (4-10, 6x4-9) получится таблица",
  },
  fewest: {
    en: "{shots, plural, one {# shot is} other {# shots are}} sure to hit the ship, and no fewer are.",
    ru: "Чтобы наверняка попасть в корабль, {shots, plural, one {нужен # выстрел} few {нужно # выстрела} many {нужно # выстрелов} other {нужно # выстрела}}; меньшим числом не обойтись.",
  },
  patterns: {
    en: "{patterns, plural, one {# pattern does} other {# patterns do}} it, or {classes, number} up to turning and mirroring.",
    ru: "Есть {patterns, plural, one {# способ} few {# способа} many {# способов} other {# способа}}, а с точностью до поворотов и отражений — {classes, number}.",
  },
  pattern: { en: "Class {group}, {member} of {members}", ru: "Класс {group}, {member} из {members}" },
  disjoint: {
    en: "Why no fewer: {shots, plural, one {this ship needs a shot} other {these # ships share no cell, so each needs a shot of its own}}.",
    ru: "Почему не меньше: {shots, plural, =1 {этому кораблю нужен выстрел} one {здесь # корабль без общих клеток, и каждому нужен свой выстрел} few {здесь # корабля без общих клеток, и каждому нужен свой выстрел} many {здесь # кораблей без общих клеток, и каждому нужен свой выстрел} other {здесь # корабля без общих клеток, и каждому нужен свой выстрел}}.",
  },
  regions: {
    en: "Why no fewer: these regions share no cell, and each needs its own shots for the ships that fit wholly inside it. {sum} = {shots}.",
    ru: "Почему не меньше: у этих областей нет общих клеток, и каждой нужны свои выстрелы — для кораблей, которые помещаются в ней целиком. {sum} = {shots}.",
  },
  needs: {
    en: "{count, plural, =1 {Region {regions} needs} other {Regions {regions} each need}} {shots, plural, one {# shot} other {# shots}}.",
    ru: "{count, plural, =1 {Область {regions}:} one {Области {regions}: каждой} few {Области {regions}: каждой} many {Области {regions}: каждой} other {Области {regions}: каждой}} {shots, plural, one {нужен # выстрел} few {нужно # выстрела} many {нужно # выстрелов} other {нужно # выстрела}}.",
  },
  searchOnly: {
    en: "No split of the board into small regions was found to show why fewer cannot do. Only the full search proves it.",
    ru: "Разбить поле на небольшие области так, чтобы стало видно, почему меньше нельзя, не удалось. Это доказывает только полный перебор.",
  },
} satisfies Catalogue;

export const packText = {
  summary: {
    en: "the most room that the larger ships can leave for the boats",
    ru: "сколько места крупные корабли могут оставить катерам",
  },
  most: {
    en: "The larger ships can leave at most {free, plural, one {# cell} other {# cells}} free for the {size, plural, one {boats} other {ships of size #}}.",
    ru: "Крупные корабли могут оставить {size, select, 1 {катерам} other {кораблям размера {size}}} самое большее {free, plural, one {# свободную клетку} few {# свободные клетки} many {# свободных клеток} other {# свободной клетки}}.",
  },
  arrangements: {
    en: "{arrangements, plural, one {# arrangement does} other {# arrangements do}} it.",
    ru: "Это {arrangements, plural, one {даёт # расстановка} few {дают # расстановки} many {дают # расстановок} other {дают # расстановки}}.",
  },
  legend: {
    en: "A dot is a free cell, and ~ is too near a ship.",
    ru: "Точка — свободная клетка, а ~ — клетка слишком близко к кораблю.",
  },
} satisfies Catalogue;
