// Battleship Solitaire's words that the terminal and the page share.
import type { Catalogue } from "./translate.js";

export const techniqueNames = {
  "full-line": { en: "A full line", ru: "Заполненная линия" },
  "line-room": { en: "A line that needs all its room", ru: "Линия без запаса" },
  corners: { en: "Corners", ru: "Углы" },
  ends: { en: "A ship’s ends", ru: "Концы корабля" },
  "hidden-totals": { en: "Hidden totals", ru: "Скрытые числа" },
  "only-places": { en: "The only places", ru: "Единственное место" },
  "no-fit": { en: "No ship fits", ru: "Ничего не помещается" },
  "common-cells": { en: "Common cells", ru: "Общие клетки" },
  "line-ways": { en: "The ways to fill a line", ru: "Варианты линии" },
  "neighbour-lines": { en: "Neighbouring lines", ru: "Соседние линии" },
  crowding: { en: "Crowding", ru: "Теснота" },
  "long-ships": { en: "The long ships together", ru: "Длинные корабли вместе" },
  "rival-lines": { en: "Rival lines", ru: "Линии-соперницы" },
  "fleet-ways": { en: "The long ships and the lines", ru: "Длинные корабли и линии" },
  trial: { en: "A trial", ru: "От противного" },
} satisfies Catalogue;

export const puzzleWords = {
  rules: {
    en: "Find the fleet. A number tells how many ship cells its row or column has. Ships are straight and never touch, even at a corner.",
    ru: "Найдите флот. Число показывает, сколько палуб в его строке или столбце. Корабли прямые и не касаются друг друга, даже углами.",
  },
  lookLine: {
    en: "Look at {axis} {line}.",
    ru: "Посмотрите на {axis, select, row {строку} other {столбец}} {line}.",
  },
  lookCells: { en: "Look at {cells}.", ru: "Посмотрите на {cells}." },
  lookShips: {
    en: "Where can the ships of length {size} still lie?",
    ru: "Где ещё могут стоять корабли длины {size}?",
  },
  lookFleet: { en: "Look at the ships still to be found.", ru: "Посмотрите, какие корабли ещё не найдены." },
  lookHidden: { en: "Look at the lines whose totals are hidden.", ru: "Посмотрите на линии со скрытыми числами." },
  mistakeIn: {
    en: "There {count, plural, one {is a mistake} other {are # mistakes}} on the board. Look at row {row}.",
    ru: "На поле {count, plural, =1 {есть ошибка} one {# ошибка} few {# ошибки} many {# ошибок} other {# ошибки}}. Посмотрите на строку {row}.",
  },
  setAside: {
    en: "For now, take away your other wrong {count, plural, one {mark} other {marks}}: {cells}.",
    ru: "Пока уберём {count, select, 1 {другую неверную пометку} other {остальные неверные пометки}}: {cells}.",
  },
  suspect: {
    en: "Suppose that {cell} is {supposed, select, ship {a ship} other {water}}, as you marked it.",
    ru: "Допустим, в клетке {cell} — {supposed, select, ship {корабль} other {вода}}, как у вас и отмечено.",
  },
  trialLength: {
    en: "{count, plural, =0 {} one {It takes # step to see what goes wrong.} other {It takes # steps to see what goes wrong.}}",
    ru: "{count, plural, =0 {} one {До противоречия # шаг.} few {До противоречия # шага.} many {До противоречия # шагов.} other {До противоречия # шага.}}",
  },
  conclude: { en: "So the opposite is true.", ru: "Значит, верно обратное." },
  end: { en: "Every cell is settled.", ru: "Все клетки определены." },
  choice: {
    en: "Nothing more is forced, for this puzzle has more than one solution. Each of these cells is a ship in one and water in another: {cells}.",
    ru: "Больше ничего вывести нельзя: у головоломки не одно решение. В каждой из этих клеток в одном решении корабль, а в другом вода: {cells}.",
  },
  mistakeDeep: {
    en: "You marked {cell} as {supposed, select, ship {a ship} other {water}}. That leads to no solution, though it takes a long argument to show it.",
    ru: "В клетке {cell} у вас {supposed, select, ship {корабль} other {вода}}. С такой пометкой решения нет, хотя доказывать это долго.",
  },
  lastSound: {
    en: "The board was last right {strokes, plural, one {# move} other {# moves}} ago.",
    ru: "Ошибок не было {strokes, plural, one {# ход} few {# хода} many {# ходов} other {# хода}} назад.",
  },
  mistakeCells: { en: "Marked wrongly: {cells}.", ru: "Отмечено неверно: {cells}." },
  solved: {
    en: "Solved{hints, plural, =0 { with no hints} one { with # hint} other { with # hints}}!",
    ru: "Решено{hints, plural, =0 { без подсказок} one { с # подсказкой} few { с # подсказками} many { с # подсказками} other { с # подсказками}}!",
  },
  solvedAfterReading: { en: "Solved, after a look at the solution.", ru: "Решено, но вы заглядывали в решение." },
  tally: {
    en: "length {size}: {found} of {count} found",
    ru: "длина {size}: найдено {found} из {count}",
  },
} satisfies Catalogue;
