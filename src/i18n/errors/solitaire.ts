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
    en: "“{text}” is not a ship. List the ships by their lengths, such as 3 2 2 1 1 1, or by name, such as 1 cruiser, 2 destroyers.",
    ru: "«{text}» — не корабль. Перечислите длины кораблей, например 3 2 2 1 1 1, или их названия: 1 крейсер, 2 эсминца.",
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
  "row-totals": {
    en: "The rows have no totals. Is the last column missing? Write each total after its row, or ? for a hidden one.",
    ru: "У строк нет чисел. Не потерялся ли последний столбец? Пишите число в конце каждой строки, а вместо скрытого — «?».",
  },
  "puzzle-row-label": {
    en: "This row should have the label {number} beside its total. A row may be missing, or its label damaged.",
    ru: "У этой строки, кроме числа палуб, должен стоять номер {number}. Возможно, строка пропущена или её номер испорчен.",
  },
  "two-lines-of-totals": {
    en: "This is a second line of totals. Begin one with “Rows:” and the other with “Columns:”, or remove the one that does not belong.",
    ru: "Это уже вторая строка с числами. Начните одну словом «Строки:», а другую — «Столбцы:» или уберите лишнюю.",
  },
  "stray-puzzle-line": {
    en: "“{text}” looks like a row or a line of totals, but does not fit the puzzle. Mend it or remove it.",
    ru: "«{text}» похоже на строку поля или на числа, но к головоломке не подходит. Исправьте эту строку или уберите её.",
  },
  "frame-without-totals": {
    en: "This frame has no line of column totals. Add one below it, with ? for a hidden total.",
    ru: "У этой рамки нет строки с числами столбцов. Допишите её снизу, а вместо скрытого числа ставьте «?».",
  },
  "uneven-frame": {
    en: "The clues in this frame do not line up with its {count} columns. Write . in each empty cell.",
    ru: "Знаки в рамке не удаётся разложить по столбцам (их {count}). Поставьте точку в каждой пустой клетке.",
  },
  "fleet-not-named": {
    en: "No fleet is named, and the classic one does not fit these totals. Add a line such as “Fleet: 3 2 2 1 1 1”.",
    ru: "Флот не указан, а классический к этим числам не подходит. Добавьте строку вида «Флот: 3 2 2 1 1 1».",
  },
  "puzzle-too-large": {
    en: "This puzzle is {width}×{height}, and the largest board is {limit}×{limit}.",
    ru: "Эта головоломка размером {width}×{height}, а самое большое поле — {limit}×{limit}.",
  },
  "other-genre": {
    en: "This address is of another kind of puzzle, “{genre}”. Only “battleship” can be read.",
    ru: "По этому адресу головоломка другого вида — «{genre}». Прочитать можно только «battleship».",
  },
  "form-feature": {
    en: "{feature, select, bent {This puzzle from {form} has bent ships, and here all ships are straight.} variant {This puzzle from {form} has variant rules, which its address does not tell.} other {This is a random seed of {form}, which does not hold the puzzle. Copy its game ID instead.}}",
    ru: "{feature, select, bent {В этой головоломке с {form} есть изогнутые корабли, а здесь все корабли прямые.} variant {У этой головоломки с {form} особые правила, которых в адресе нет.} other {Это случайное зерно {form}, самой головоломки в нём нет. Скопируйте её Game ID.}}",
  },
  "form-miscount": {
    en: "This is in the form of {form}, but the number of {part, select, items {totals and cells} other {{part}}} here is {found}, where {count} are needed.",
    ru: "Это запись в формате {form}, но {part, select, totals {чисел} rows {строк} cells {клеток} clues {открытых клеток} ships {кораблей} other {чисел и клеток}} здесь {found}, а нужно {count}.",
  },
  "form-damaged": {
    en: "This is in the form of {form}, where “{text}” has no meaning.",
    ru: "Это запись в формате {form}, но «{text}» в нём ничего не значит.",
  },
  "form-lacks": {
    en: "This is in the form of {form}, but it has no “{name}”.",
    ru: "Это запись в формате {form}, но в ней нет «{name}».",
  },
  "form-cut": {
    en: "This address of {form} is cut short: it ends before its fleet. Copy all of it.",
    ru: "Этот адрес {form} обрезан: в нём нет флота. Скопируйте его целиком.",
  },
  "form-cannot-hold": {
    en: "Boats cannot open this puzzle: it needs at least two rows and two columns, and no ship longer than {limit}.",
    ru: "Boats не откроет эту головоломку: нужны хотя бы две строки и два столбца, а корабли — не длиннее {limit}.",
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
  "fleet-too-large": {
    en: "The fleet {ships} cannot lie on a board of {width}×{height} without touching. Take a larger board, or fewer or shorter ships.",
    ru: "Флот {ships} не расставить на поле {width}×{height} так, чтобы корабли не касались. Возьмите поле побольше или флот поменьше.",
  },
  "no-such-puzzle": {
    en: "No {grade} puzzle with one solution was found for the fleet {ships} on a board of {width}×{height}. There may be none. Try another grade, board or fleet.",
    ru: "Для флота {ships} на поле {width}×{height} не нашлось {grade, select, easy {лёгкой головоломки} medium {средней головоломки} hard {трудной головоломки} other {головоломки для знатоков}} с единственным решением. Возможно, её и нет. Попробуйте другую сложность, поле или флот.",
  },
  "not-a-day": {
    en: "“{text}” is not a date. Write the year, month and day, such as 2027-01-31.",
    ru: "«{text}» — не дата. Напишите год, месяц и день, например 2027-01-31.",
  },
} satisfies Record<keyof SolitaireErrorCodes, Message>;
