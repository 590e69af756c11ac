import type { RemarkCode } from "../core/remarks.js";
import type { Message } from "./translate.js";

export const remarkWords = {
  skipped: { en: "Skipped “{text}”.", ru: "Пропущено: «{text}»." },
  "more-remarks": {
    en: "There {count, plural, one {is # more note} other {are # more notes}} like these.",
    ru: "И ещё {count, plural, one {# такое замечание} few {# таких замечания} many {# таких замечаний} other {# такого замечания}}.",
  },
  encoding: {
    en: "The text is not UTF-8, and was read as {encoding}.",
    ru: "Текст не в UTF-8, он прочитан в кодировке {encoding}.",
  },
  link: {
    en: "The position was taken from the link{rules, select, own {, and so were the rules} other {}}.",
    ru: "{rules, select, own {Позиция и правила взяты} other {Позиция взята}} из ссылки.",
  },
  "marks-read": {
    en: "The marks were read as “{legend}”. If they mean something else, give a legend (--marks).",
    ru: "Знаки прочитаны так: «{legend}». Если они значат другое, задайте обозначения (--marks).",
  },
  "key-read": { en: "This line was read as the key to the marks.", ru: "Эта строка прочитана как список обозначений." },
  "other-reading": {
    en: "The marks could also mean “{legend}”.",
    ru: "Знаки могут значить и другое: «{legend}».",
  },
  "digits-as-sizes": {
    en: "Digits were read as ships’ sizes: a whole ship is sunk, and a part of one is hit.",
    ru: "Цифры прочитаны как размеры кораблей: целый корабль убит, а неполный ранен.",
  },
  "lettered-rows": {
    en: "The rows have letters and the columns have numbers. Every cell keeps its name.",
    ru: "Ряды подписаны буквами, а столбцы — числами. Имена клеток при этом не меняются.",
  },
  "no-labels": {
    en: "The grid has no labels, so its top row was taken to be a1, b1, c1 and so on. If its rows have the letters, write them beside it.",
    ru: "Поле не подписано, поэтому его верхний ряд — это а1, б1, в1 и так далее. Если буквы относятся к рядам, подпишите их слева.",
  },
  "from-zero": {
    en: "The board is numbered from 0. Kletka numbers from 1, so every number that it shows is one higher.",
    ru: "Поле пронумеровано с нуля. «Клетка» считает с единицы, поэтому все её номера на один больше.",
  },
  "rows-upward": {
    en: "The rows are labelled from the bottom up. Every cell keeps its name, so the board was turned over.",
    ru: "Ряды подписаны снизу вверх. Чтобы имена клеток не изменились, поле перевёрнуто.",
  },
  "row-uneven": {
    en: "This row has too few cells or too many. Its marks were placed by counting from the left.",
    ru: "В этом ряду клеток меньше или больше, чем нужно. Знаки расставлены по счёту слева.",
  },
  "own-letters": {
    en: "The board is lettered {letters}, and any shots under it were read in those letters.",
    ru: "Поле подписано буквами {letters}; выстрелы под ним прочитаны в тех же буквах.",
  },
  chat: {
    en: "The text was read as a chat, without its names, times, quoting and emoji.",
    ru: "Текст прочитан как переписка: имена, время, знаки цитат и эмодзи пропущены.",
  },
  "shots-left-out": {
    en: "Left out {count, plural, one {# turn} other {# turns}} by “{speaker}”.",
    ru: "Ходы игрока «{speaker}» пропущены: {count}.",
  },
  unanswered: {
    en: "The last shot, {cells}, has no answer yet and was left out.",
    ru: "На последний выстрел, {cells}, ещё нет ответа, и он пропущен.",
  },
  "answer-read": {
    en: "“{text}” was read as “{outcome}”.",
    ru: "«{text}» прочитано как «{outcome, select, miss {мимо} hit {ранил} other {убил}}».",
  },
  "answer-mended": {
    en: "This line replaces the first answer to {cells}.",
    ru: "Эта строка заменяет первый ответ на выстрел {cells}.",
  },
  "name-size": {
    en: "“{name}” was taken to be a ship of size {size}.",
    ru: "«{name}» — считаем, что это корабль размера {size}.",
  },
  "ship-ends": {
    en: "Two cells were read as a ship’s ends, as for {cells}.",
    ru: "Две клетки прочитаны как концы корабля, например {cells}.",
  },
  "ship-direction": {
    en: "“{text}” was read as the ship {cells}, and the other directions likewise.",
    ru: "«{text}» прочитано как корабль {cells}, остальные направления — так же.",
  },
  "ships-from-cells": {
    en: "The list does not say which cells belong together, so they were joined into ships as on a grid.",
    ru: "В списке не сказано, какие клетки образуют корабль, поэтому они соединены так же, как на поле.",
  },
  "several-splits": {
    en: "The ships touch, and split in several ways: {cells} was taken as a ship, where {otherCells} could be one. To choose, draw each ship with a letter of its own.",
    ru: "Корабли касаются, и разделить их можно несколькими способами: выбран корабль {cells}, а возможен и {otherCells}. Чтобы выбрать самим, нарисуйте каждый корабль своей буквой.",
  },
  "closing-result": {
    en: "“{text}” was read as the game’s result, not as a move.",
    ru: "«{text}» прочитано как результат партии, а не как ход.",
  },
  "fleet-read": {
    en: "The fleet was read as ships of the lengths {ships}.",
    ru: "Флот прочитан как корабли такой длины: {ships}.",
  },
  "short-move": {
    en: "Short moves were written out, such as “{text}” as {move}.",
    ru: "Краткие ходы прочитаны полностью, например «{text}» — как {move}.",
  },
} satisfies Record<RemarkCode, Message>;
