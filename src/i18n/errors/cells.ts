import type { CellErrorCodes } from "../../core/error-codes/cells.js";
import type { Message } from "../translate.js";

export const cellErrors = {
  "not-a-cell": {
    en: "“{text}” is not a cell. Write a column letter and a row number, such as c3.",
    ru: "«{text}» — не клетка. Напишите букву столбца и номер строки, например в3.",
  },
  "cell-off-board": {
    en: "“{text}” is off the board, which runs from {firstCell} to {lastCell}.",
    ru: "Клетки «{text}» нет на поле: есть только клетки от {firstCell} до {lastCell}.",
  },
  "unknown-column": {
    en: "No column has the letter “{letter}”: they are {letters}. If your board is lettered otherwise, set its column letters (--letters).",
    ru: "Столбца «{letter}» нет, есть только {letters}. Если ваше поле подписано иначе, задайте буквы столбцов (--letters).",
  },
  "lookalike-column": {
    en: "“{text}” is off the board: its “{letter}” is a {script, select, latin {Latin letter that looks like a Cyrillic one} other {Cyrillic letter that looks like a Latin one}}. Check the keyboard layout.",
    ru: "Клетки «{text}» нет на поле: «{letter}» здесь — {script, select, latin {латинская буква, похожая на русскую} other {русская буква, похожая на латинскую}}. Проверьте раскладку.",
  },
  "mixed-scripts": {
    en: "The column letters mix Latin and Cyrillic, so this {script, select, latin {Latin} other {Cyrillic}} “{letter}” could mean either of two columns. Write them all in one script.",
    ru: "В буквах столбцов смешаны латиница и кириллица, поэтому {script, select, latin {латинская} other {русская}} «{letter}» может означать два разных столбца. Запишите все столбцы одним алфавитом.",
  },
  "not-a-letter": {
    en: "Columns are named by letters, and “{text}” is not one.",
    ru: "Столбцы обозначают буквами, а «{text}» — не буква.",
  },
  "repeated-letter": {
    en: "The letter “{letter}” names two columns.",
    ru: "Буква «{letter}» обозначает сразу два столбца.",
  },
  "too-few-letters": {
    en: "The board has {width, plural, one {# column} other {# columns}}, and the alphabet has {found, plural, one {# letter} other {# letters}}.",
    ru: "На поле {width, plural, one {# столбец} few {# столбца} many {# столбцов} other {# столбца}}, а в алфавите {found, plural, one {# буква} few {# буквы} many {# букв} other {# буквы}}.",
  },
} satisfies Record<keyof CellErrorCodes, Message>;
