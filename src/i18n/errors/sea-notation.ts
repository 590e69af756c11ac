import type { SeaNotationErrorCodes } from "../../core/error-codes/sea-notation.js";
import type { Message } from "../translate.js";

export const seaNotationErrors = {
  "unexpected-text": { en: "“{text}” was not expected here.", ru: "«{text}» здесь лишнее." },
  "unclear-line": {
    en: "{why, select, question {“{text}” is a question, not an answer.} noShot {“{text}” reads as an answer, but no shot is waiting for one.} noAnswer {The shot “{text}” got no answer.} other {It is not clear what “{text}” means for the game.}} Make it a plain shot or answer, such as “c3” or “miss”, or leave it out.",
    ru: "{why, select, question {«{text}» — вопрос, а не ответ.} noShot {«{text}» похоже на ответ, но выстрела перед ним нет.} noAnswer {Выстрел «{text}» остался без ответа.} other {Непонятно, что значит для игры «{text}».}} Замените строку простым выстрелом или ответом, например «в3» или «мимо», либо пропустите её.",
  },
  "answer-missing": {
    en: "The answer is missing: miss, hit or sunk.",
    ru: "Не хватает ответа: мимо, ранил или убил.",
  },
  "not-an-answer": {
    en: "“{text}” is not an answer. Write miss, hit or sunk, or a salvo’s totals, such as “2 miss, 1 hit”.",
    ru: "«{text}» — не ответ. Напишите «мимо», «ранил» или «убил», а для залпа — итоги, например «2 мимо, 1 ранил».",
  },
  "bracket-missing": {
    en: "The bracket after the sizes is not closed.",
    ru: "После размеров не закрыта скобка.",
  },
  "size-or-number": {
    en: "{text} could be the sunk ship’s size or the next shot’s number. Put a comma between the shots.",
    ru: "{text} может быть и размером потопленного корабля, и номером следующего выстрела. Поставьте между выстрелами запятую.",
  },
  "not-a-position": {
    en: "“{text}” is neither a shot, such as “c3 miss”, nor a row of a grid, such as “..o.x#”.",
    ru: "«{text}» — не выстрел вроде «в3 мимо» и не ряд поля вроде «..o.x#».",
  },
  "json-as-position": {
    en: "This looks like a saved game or a rules file, not a grid or a list of shots. Open a saved game with --resume, and rules with --rules.",
    ru: "Это похоже на сохранённую партию или файл правил, а не на поле и не на список выстрелов. Сохранённую партию открывают через --resume, а правила — через --rules.",
  },
  "bad-mark": {
    en: "“{text}” is not a mark. {kind, select, fleet {Draw ships with # (or a letter for each) and water with dots.} other {Use a dot for unknown, o for a miss, x for a hit and # for a sunk ship.}} For other marks, give a legend (--marks).",
    ru: "Знака «{text}» на поле быть не может. {kind, select, fleet {Корабли рисуют знаком # (или каждый своей буквой), воду — точками.} other {Точка — не стреляли, o — мимо, x — ранен, # — убит.}} Для других знаков задайте обозначения (--marks).",
  },
  "json-as-fleet": {
    en: "This JSON holds no fleet. Give its rows under “grid”, or each ship’s cells under “ships”.",
    ru: "В этом JSON нет флота. Укажите ряды в поле «grid» или клетки каждого корабля в поле «ships».",
  },
  "answers-in-order": {
    en: "This can be read in two ways: as an answer to each shot in order, or as totals. These rules tell only totals, so write “{totals}”; or, if each shot has its own answer, use rules with tellEachShot, such as the preset salvo-each.",
    ru: "Это можно прочитать двояко: как ответы на каждый выстрел по порядку или как итоги залпа. По этим правилам сообщают только итоги, поэтому напишите «{totals}»; а если на каждый выстрел отвечают отдельно, возьмите правила с tellEachShot, например salvo-each.",
  },
  "several-shooters": {
    en: "Both players are shooting in this chat: {names}. Whose shots should be taken? Choose a speaker (--speaker).",
    ru: "В этой переписке стреляют оба игрока: {names}. Чьи выстрелы взять? Выберите игрока (--speaker).",
  },
  "no-such-shooter": {
    en: "“{name}” fires no shot in this chat. Choose from: {names}.",
    ru: "У игрока «{name}» в этой переписке нет выстрелов. Выберите из: {names}.",
  },
  "link-without-position": {
    en: "This link holds no Sea Battle position. Take one from the adviser’s “Share” button.",
    ru: "В этой ссылке нет позиции морского боя. Нужную ссылку даёт кнопка «Поделиться» в советчике.",
  },
  "link-rules-differ": {
    en: "This link has rules of its own, and they differ from the chosen ones. Leave --rules out.",
    ru: "У этой ссылки свои правила, и они не совпадают с выбранными. Уберите --rules.",
  },
  "note-names-play": {
    en: "The note “{text}” beside the grid names a cell or an outcome. Put what it says in the grid, and delete the note.",
    ru: "В заметке «{text}» рядом с полем названа клетка или исход выстрела. Отметьте это на поле, а заметку удалите.",
  },
  "grid-after-shots": {
    en: "This looks like a row of a grid, but it comes after a shot. Put the grid first, then the shots made since.",
    ru: "Это похоже на ряд поля, но стоит после выстрела. Сначала запишите поле, а потом выстрелы, сделанные позже.",
  },
  "marks-ambiguous": {
    en: "The marks can be read in more than one way, such as “{legend}” or “{otherLegend}”. Give the right one as a legend (--marks).",
    ru: "Знаки можно прочитать по-разному, например «{legend}» или «{otherLegend}». Задайте верные обозначения (--marks).",
  },
  "bad-legend": {
    en: "“{text}” is not a legend. Write each mark with its meaning, as in “-=unknown M=miss H=hit S=sunk”, “blank=unknown .=miss” or, for a fleet, “~=water O=ship”.",
    ru: "«{text}» — не обозначения. Напишите каждый знак с его значением, например «-=неизвестно М=мимо Р=ранен У=убит», «пробел=неизвестно .=мимо» или, для флота, «~=вода О=корабль».",
  },
  "mark-twice": {
    en: "The legend gives “{text}” two meanings.",
    ru: "У знака «{text}» в обозначениях два разных значения.",
  },
  "letters-twice": {
    en: "Both the rows and the columns have letters. One of them must have numbers.",
    ru: "Буквами подписаны и ряды, и столбцы. Что-то одно должно быть подписано числами.",
  },
  "ship-size-missing": {
    en: "“{text}” has a direction but no size. Add the ship’s size or its name, as in “Cruiser A1 H” or “3 A1 H”.",
    ru: "В записи «{text}» есть направление, но нет размера. Добавьте размер или название корабля, например «крейсер а1 вправо» или «3 а1 вправо».",
  },
  "ship-off-board": {
    en: "“{text}” runs off the board: the ship has {size, plural, one {# cell} other {# cells}}.",
    ru: "Корабль «{text}» выходит за край поля: в нём {size, plural, one {# клетка} few {# клетки} many {# клеток} other {# клетки}}.",
  },
  "cell-twice": { en: "The cell {cell} is listed twice.", ru: "Клетка {cell} указана дважды." },
  "columns-out-of-order": {
    en: "The column letters are out of order.",
    ru: "Буквы столбцов идут не по порядку.",
  },
  "row-label": {
    en: "Going by the other rows’ labels, this one should begin with {row}, not “{text}”.",
    ru: "Судя по подписям остальных рядов, этот должен начинаться с {row}, а не с «{text}».",
  },
  "grid-height": {
    en: "The grid has {found, plural, one {# row} other {# rows}}, but the board has {wanted}. Check the grid and the choice of rules.",
    ru: "Здесь {found, plural, one {# ряд} few {# ряда} many {# рядов} other {# ряда}}, а на поле их {wanted}. Проверьте запись и выбранные правила.",
  },
  "grid-width": {
    en: "Row {row} has {found, plural, one {# cell} other {# cells}}, but the board is {wanted} wide.",
    ru: "В ряду {row} — {found, plural, one {# клетка} few {# клетки} many {# клеток} other {# клетки}}, а ширина поля — {wanted}.",
  },
  "grid-columns": {
    en: "The grid has {found, plural, one {# column} other {# columns}}, but the board has {wanted}. Check the grid and the choice of rules.",
    ru: "Здесь {found, plural, one {# столбец} few {# столбца} many {# столбцов} other {# столбца}}, а на поле их {wanted}. Проверьте запись и выбранные правила.",
  },
  "field-shared": {
    en: "One cell of this row holds two things, so its marks cannot be placed. Check its label and its separators.",
    ru: "В одной ячейке этого ряда сразу два знака, поэтому его не прочитать. Проверьте подпись ряда и разделители.",
  },
  "grid-too-wide": { en: "This row is far wider than any board.", ru: "Этот ряд намного шире любого поля." },
  "fleet-ambiguous": {
    en: "The ships touch, and can be told apart in more than one way: one of them could be {cells} or {otherCells}. Draw each ship with a letter of its own.",
    ru: "Корабли касаются, и разделить их можно по-разному: один из них — либо {cells}, либо {otherCells}. Нарисуйте каждый корабль своей буквой.",
  },
  "fleet-cell-count": {
    en: "The ships drawn take {found, plural, one {# cell} other {# cells}}, but the fleet takes {wanted}.",
    ru: "Нарисованные корабли занимают {found, plural, one {# клетку} few {# клетки} many {# клеток} other {# клетки}}, а флот должен занимать {wanted}.",
  },
  "fleet-no-split": {
    en: "There is no way to cut these cells into the fleet’s ships. Look at {cells}.",
    ru: "Эти клетки никак не делятся на корабли флота. Проверьте {cells}.",
  },
  "fleet-too-tangled": {
    en: "Too many ships touch to tell them apart. Draw each ship with a letter of its own.",
    ru: "Касающихся кораблей слишком много, их не удаётся разделить. Нарисуйте каждый корабль своей буквой.",
  },
  "shape-bad-mark": {
    en: "A ship is drawn with # and dots, not with “{text}”.",
    ru: "Корабль рисуют знаками # и точками, а не «{text}».",
  },
  "shape-empty": { en: "This ship has no cells.", ru: "В этом корабле нет ни одной клетки." },
  "shape-too-large": {
    en: "This ship has more cells than the limit of {limit}.",
    ru: "В этом корабле слишком много клеток: предел — {limit}.",
  },
  "shape-disconnected": {
    en: "This ship is in pieces. Its cells must join by their sides or corners.",
    ru: "Этот корабль распадается на части: клетки должны соединяться сторонами или углами.",
  },
} satisfies Record<keyof SeaNotationErrorCodes, Message>;
