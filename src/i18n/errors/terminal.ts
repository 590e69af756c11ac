import type { TerminalErrorCodes } from "../../core/error-codes/terminal.js";
import type { Message } from "../translate.js";

export const terminalErrors = {
  "cannot-read": {
    en: "{reason, select, ENOENT {There is no such file.} EISDIR {This is a folder, not a file.} EACCES {Permission to read it is denied.} other {It cannot be read ({reason}).}}",
    ru: "{reason, select, ENOENT {Такого файла нет.} EISDIR {Это папка, а не файл.} EACCES {Нет прав на чтение.} other {Не удаётся прочитать ({reason}).}}",
  },
  "cannot-write": {
    en: "It cannot be saved: {reason, select, ENOSPC {the disk is full} EISDIR {this is a folder} EACCES {permission is denied} EROFS {the disk is read-only} other {{reason}}}.",
    ru: "Не удаётся сохранить: {reason, select, ENOSPC {на диске нет места} EISDIR {это папка} EACCES {нет прав на запись} EROFS {диск доступен только для чтения} other {{reason}}}.",
  },
  "unknown-preset": {
    en: "“{name}” is neither a preset nor a file. The presets are: {choices}.",
    ru: "«{name}» — не название готовых правил и не файл. Готовые правила: {choices}.",
  },
  "unknown-command": {
    en: "There is no command “{name}”. Choose from: {choices}.",
    ru: "Команды «{name}» нет. Есть такие: {choices}.",
  },
  "unknown-option": {
    en: "There is no option {name}. See “{command} --help”.",
    ru: "Параметра {name} нет. См. «{command} --help».",
  },
  "missing-value": {
    en: "{name} is missing its value. See “{command} --help”.",
    ru: "Не указано значение для {name}. См. «{command} --help».",
  },
  "missing-argument": {
    en: "The argument <{name}> is missing. See “{command} --help”.",
    ru: "Не указан аргумент <{name}>. См. «{command} --help».",
  },
  "not-ours-to-replace": {
    en: "This file is not a saved game, so --save will not replace it. Choose another name.",
    ru: "Этот файл — не сохранённая партия, поэтому --save его не заменит. Выберите другое имя.",
  },
  "extra-arguments": {
    en: "There are too many arguments. Put one that holds spaces in quotes. See “{command} --help”.",
    ru: "Слишком много аргументов. Аргумент с пробелами возьмите в кавычки. См. «{command} --help».",
  },
  "bad-number": {
    en: "{option} takes a whole number from {min, number} to {max, number}, not “{text}”.",
    ru: "Для {option} нужно целое число от {min, number} до {max, number}, а не «{text}».",
  },
  "bad-choice": {
    en: "{option} takes one of {choices}, not “{text}”.",
    ru: "Для {option} нужно одно из значений {choices}, а не «{text}».",
  },
  "rules-differ": {
    en: "The saved game has rules of its own, and they differ from {option}. Leave {option} out.",
    ru: "У сохранённой партии свои правила, и они не совпадают с {option}. Уберите {option}.",
  },
  "bad-range": {
    en: "{option} takes whole numbers from {min} to {max}, written like {examples}. “{text}” is not that.",
    ru: "Для {option} нужны целые числа от {min} до {max}, например {examples}, а не «{text}».",
  },
  "not-in-table": {
    en: "{given} is for one board, and cannot be used with a range or with --csv.",
    ru: "{given} относится к одной доске и не сочетается с диапазоном или с --csv.",
  },
  "options-clash": {
    en: "{first} and {second} cannot be used together.",
    ru: "Параметры {first} и {second} нельзя указывать вместе.",
  },
  "option-needs": {
    en: "{option} works only with {needed}.",
    ru: "Параметр {option} работает только вместе с {needed}.",
  },
  "not-a-picture": {
    en: "--svg takes the name of a new file, or of an SVG picture to replace. Nothing was written.",
    ru: "После --svg нужно имя нового файла или рисунка SVG, который можно заменить. Ничего не записано.",
  },
  "nothing-to-resume": {
    en: "There is no unfinished game to resume.",
    ru: "Незаконченных партий нет: продолжать нечего.",
  },
  "stream-with-arguments": {
    en: "--stream reads its positions from standard input, so it takes no others.",
    ru: "С --stream позиции читаются со стандартного ввода, указывать другие нельзя.",
  },
  "empty-path": {
    en: "{name} is empty. It must name a file or a folder.",
    ru: "Значение {name} пусто. Нужно имя файла или папки.",
  },
  "bad-ship-option": {
    en: "--ship cannot be “{text}”: a picture has at most {limit} rows and columns.",
    ru: "Значение --ship не может быть «{text}»: строк и столбцов в рисунке должно быть не больше {limit}.",
  },
  "bad-error-option": {
    en: "--error takes a number between 0 and 1, such as 0.01, not “{text}”.",
    ru: "После --error нужно число от 0 до 1, например 0.01, а не «{text}».",
  },
  "hunt-nothing-to-undo": { en: "You have no move to take back.", ru: "Вы ещё не ходили: отменять нечего." },
  "hunt-yes-or-no": { en: "Answer yes or no, not “{text}”.", ru: "Ответьте «да» или «нет», а не «{text}»." },
  "hunt-resumed-as-saved": {
    en: "A saved game keeps its own board and start, so {option} cannot be used with --resume.",
    ru: "У сохранённой партии своя доска и своё начало, поэтому {option} нельзя указывать вместе с --resume.",
  },
  "position-and-resume": {
    en: "Start either from a position file or from a saved game (--resume), not from both.",
    ru: "Начать можно либо с файла позиции, либо с сохранённой партии (--resume), но не с обоих сразу.",
  },
  "no-rival-name": { en: "--rival needs a name.", ru: "После --rival нужно имя." },
  "not-understood": {
    en: "“{text}” is not a shot or a command. Type “help” to see what you can do.",
    ru: "«{text}» — не выстрел и не команда. Наберите «помощь», чтобы увидеть, что можно сделать.",
  },
  "not-a-choice": { en: "“{text}” is not one of the choices.", ru: "Варианта «{text}» нет." },
  "nothing-to-undo": { en: "There is no answer to take back.", ru: "Отменять нечего: ответов ещё не было." },
  "no-such-correction": { en: "No such correction was offered.", ru: "Такого исправления не предлагалось." },
  "puzzle-options-clash": {
    en: "{option} cannot be used together with {otherOption}.",
    ru: "Нельзя указать {option} вместе с {otherOption}.",
  },
  "number-missing": { en: "A number is missing here.", ru: "Здесь не хватает числа." },
} satisfies Record<keyof TerminalErrorCodes, Message>;
