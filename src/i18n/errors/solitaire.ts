import type { SolitaireErrorCodes } from "../../core/error-codes/solitaire.js";
import type { Message } from "../translate.js";

export const solitaireErrors = {
  "ship-too-long": {
    en: "A ship of {size} cells does not fit on this board.",
    ru: "Корабль длиной {size} не помещается на этом поле.",
  },
  "total-too-large": {
    en: "The total of {axis} {line} is {total}, but it has only {limit, plural, one {# cell} other {# cells}}.",
    ru: "У {axis, select, row {строки} other {столбца}} {line} стоит число {total}, а клеток там всего {limit}.",
  },
  "totals-miss-fleet": {
    en: "The {axis} totals add up to {sum}, but the fleet ({ships}) has {fleet, plural, one {# cell} other {# cells}}. {suspect, select, fleet {Rows and columns agree, so check the fleet.} other {Check those totals.}}",
    ru: "Числа у {axis, select, row {строк} other {столбцов}} дают в сумме {sum}, а флот ({ships}) занимает {fleet, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}. {suspect, select, fleet {Суммы по строкам и по столбцам равны, поэтому проверьте состав флота.} other {Проверьте эти числа.}}",
  },
  "clues-pass-total": {
    en: "The total of {axis} {line} is {total}, but its clues show more ship cells: {cells}.",
    ru: "У {axis, select, row {строки} other {столбца}} {line} стоит число {total}, но открытых клеток кораблей там больше: {cells}.",
  },
  "clue-off-board": {
    en: "The ship of the clue “{sign}” at {cell} would run off the board.",
    ru: "Корабль, на который указывает знак «{sign}» в клетке {cell}, вышел бы за край поля.",
  },
  "clues-clash": {
    en: "The clues “{sign}” at {cell} and “{otherSign}” at {otherCell} clash: they cannot both be true.",
    ru: "Знаки «{sign}» в клетке {cell} и «{otherSign}» в клетке {otherCell} противоречат друг другу.",
  },
  "puzzle-size": {
    en: "This gives {found} as the number of {axis}s, but there are totals for {count}.",
    ru: "{axis, select, row {Строк} other {Столбцов}} здесь {found}, а чисел для них — {count}.",
  },
  "not-a-clue": {
    en: "“{text}” is not a clue. Write . for nothing, ~ for water, o for a boat, < > ^ v for ends, + for a middle and # for any part of a ship.",
    ru: "Знака «{text}» в головоломке нет. Пишите: . — пусто, ~ — вода, o — катер, < > ^ v — концы корабля, + — середина, # — любая его часть.",
  },
  "not-a-fleet": {
    en: "“{text}” is not a ship. List the ships by their lengths, such as 3 2 2 1 1 1.",
    ru: "«{text}» — не корабль. Перечислите длины кораблей, например: 3 2 2 1 1 1.",
  },
  "not-a-puzzle": {
    en: "There is no puzzle here. Write a row of the grid on each line with its total after it, such as “. . o . 2”, and the column totals below.",
    ru: "Здесь нет головоломки. Запишите каждую строку поля отдельно, с её числом в конце, например «. . o . 2», а под полем — числа столбцов.",
  },
  "several-puzzles": {
    en: "This holds {count} puzzles, and just one is needed here.",
    ru: "Здесь несколько головоломок ({count}), а нужна одна.",
  },
  "uneven-puzzle": {
    en: "This row has {found, plural, one {# cell} other {# cells}}, and the others have {count}.",
    ru: "В этой строке {found, plural, one {# клетка} few {# клетки} many {# клеток} other {# клетки}}, а в остальных — {count}.",
  },
  "column-totals": {
    en: "The grid has {count, plural, one {# column} other {# columns}}, but {found, plural, =0 {no totals} one {# total} other {# totals}} below it. Write ? for a hidden total.",
    ru: "Столбцов в поле {count}, а чисел под ним {found, select, 0 {нет} other {{found}}}. Вместо скрытого числа пишите «?».",
  },
  "bad-puzzle-code": {
    en: "The puzzle in this link is damaged or cut short. Ask for the link again.",
    ru: "Головоломка в этой ссылке повреждена или обрезана. Попросите прислать ссылку ещё раз.",
  },
  "no-solution": {
    en: "This puzzle has no solution. Check its totals, its clues and its fleet.",
    ru: "У этой головоломки нет решения. Проверьте числа, открытые клетки и состав флота.",
  },
  "several-solutions": {
    en: "This puzzle has more than one solution. Two of them differ at {cell}, so a clue may be missing.",
    ru: "У этой головоломки больше одного решения. Два из них расходятся в клетке {cell}: возможно, не хватает открытой клетки.",
  },
  "bad-puzzle-marks": {
    en: "Expected one sign for each of the {count} cells: . for a blank, ~ for water or # for a ship.",
    ru: "Нужно по одному знаку на клетку (всего {count}): . — пусто, ~ — вода, # — корабль.",
  },
  "cell-is-clue": {
    en: "{cell} is a clue, and cannot be changed.",
    ru: "Клетка {cell} открыта по условию, менять её нельзя.",
  },
  "not-a-stroke": {
    en: "“{text}” was not understood. Type “ship”, “water” or “erase” and then the cells, such as “ship a1-a3”. Type ? for help.",
    ru: "Не удалось понять «{text}». Напишите «корабль», «вода» или «стереть», а затем клетки, например «корабль а1-а3». Справка — по команде «?».",
  },
  "puzzle-options-clash": {
    en: "{option} cannot be used together with {otherOption}.",
    ru: "Нельзя указать {option} вместе с {otherOption}.",
  },
  "not-a-day": {
    en: "“{text}” is not a date. Write the year, month and day, such as 2027-01-31.",
    ru: "«{text}» — не дата. Напишите год, месяц и день, например 2027-01-31.",
  },
} satisfies Record<keyof SolitaireErrorCodes, Message>;
