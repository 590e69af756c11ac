import type { Catalogue } from "../translate.js";

export const gradeHints = {
  easy: { en: "Count along lines, and mind the corners.", ru: "Считайте по линиям и помните про углы." },
  medium: { en: "Ask where each ship can still lie.", ru: "Ищите, где ещё может стоять каждый корабль." },
  hard: { en: "Compare neighbouring lines and tight places.", ru: "Сравнивайте соседние линии и тесные места." },
  expert: { en: "Go through many cases, and test a guess.", ru: "Перебирайте варианты и проверяйте догадки." },
} satisfies Catalogue;

export const signNames = {
  ".": { en: "blank", ru: "пусто" },
  "~": { en: "water", ru: "вода" },
  o: { en: "boat", ru: "катер" },
  "<": { en: "left end", ru: "левый конец" },
  ">": { en: "right end", ru: "правый конец" },
  "^": { en: "top end", ru: "верхний конец" },
  v: { en: "bottom end", ru: "нижний конец" },
  "+": { en: "middle of a ship", ru: "середина корабля" },
  "#": { en: "part of a ship", ru: "часть корабля" },
} satisfies Catalogue;

export const puzzleBoardWords = {
  board: { en: "The puzzle", ru: "Головоломка" },
  solution: { en: "The solution", ru: "Решение" },
  clue: { en: "clue", ru: "дано в условии" },
  broken: { en: "breaks a rule", ru: "нарушает правило" },
  focus: { en: "look here", ru: "смотрите сюда" },
  pencilled: { en: "in pencil", ru: "карандашом" },
  total: {
    en: "{axis, select, row {Row} other {Column}} {line}, total {total, select, null {hidden} other {{total}}}{state, select, met {, met} broken {, broken} other {}}",
    ru: "{axis, select, row {Строка} other {Столбец}} {line}, число {total, select, null {скрыто} other {{total}}}{state, select, met {, набрано} broken {, нарушено} other {}}",
  },
  totals: { en: "Totals", ru: "Числа" },
  fleet: { en: "The fleet", ru: "Флот" },
  ship: {
    en: "Ship of length {size}{state, select, found {, found} extra {, one too many} other {}}",
    ru: "Корабль длины {size}{state, select, found {, найден} extra {, лишний} other {}}",
  },
} satisfies Catalogue;

export const solvingWords = {
  tool: { en: "Mark with", ru: "Чем отмечать" },
  water: { en: "Water", ru: "Вода" },
  ship: { en: "Ship", ru: "Корабль" },
  erase: { en: "Erase", ru: "Стереть" },
  why: { en: "Why?", ru: "Почему?" },
  showCells: { en: "Show the cells", ru: "Показать клетки" },
  thenWhat: { en: "Then what?", ru: "Что тогда?" },
  goBack: { en: "Go back there", ru: "Вернуться" },
  guess: { en: "Try a guess", ru: "Проверить догадку" },
  rubOut: { en: "Rub out the guess", ru: "Стереть догадку" },
  keepGuess: { en: "Keep it", ru: "Оставить" },
  markThem: { en: "Mark them", ru: "Отметить их" },
  eraseThem: { en: "Erase them", ru: "Стереть их" },
  howTo: { en: "How to play", ru: "Как играть" },
  touch: {
    en: "Tap a cell once, twice or three times for water, a ship or a blank. Drag to mark many. Tap a total to fill the rest of its line with water. A diamond is a part of a ship whose shape is not known yet.",
    ru: "Нажимайте на клетку: вода, корабль, снова пусто. Проведите пальцем, чтобы отметить несколько. Нажмите на число, чтобы залить остаток его линии водой. Ромб — часть корабля, форма которой пока неизвестна.",
  },
  keys: {
    en: "Keys: the arrows move, and mark with Shift. Space changes a cell, W is water, S a ship, Delete erases, H gives a hint and Z undoes.",
    ru: "Клавиши: стрелки двигают курсор, а с Shift — отмечают. Пробел меняет клетку, W — вода, S — корабль, Delete — стереть, H — подсказка, Z — отмена.",
  },
  fullButWrong: {
    en: "Every cell is marked, but this is not the solution yet.",
    ru: "Все клетки отмечены, но это ещё не решение.",
  },
  hideTimer: { en: "Hide the timer", ru: "Скрыть время" },
  showTimer: { en: "Show the timer", ru: "Показать время" },
  restart: { en: "Clear the board", ru: "Очистить поле" },
  another: { en: "New puzzle", ru: "Новая головоломка" },
  oneMore: { en: "One more", ru: "Ещё одну" },
  solution: { en: "Solution, step by step", ru: "Решение по шагам" },
  edit: { en: "Open in the editor", ru: "Открыть в редакторе" },
  copyPuzzlink: { en: "Copy for puzz.link", ru: "Скопировать для puzz.link" },
  copyBoats: { en: "Copy for Boats", ru: "Скопировать для Boats" },
  forced: { en: "See what must be so, step by step", ru: "Что можно вывести: по шагам" },
  solutionNumber: { en: "Solution {number}", ru: "Решение {number}" },
  stepNumber: { en: "Step {number} of {count}", ru: "Шаг {number} из {count}" },
  stepBack: { en: "One step back", ru: "На шаг назад" },
} satisfies Catalogue;

export const choosingWords = {
  grade: { en: "Grade", ru: "Сложность" },
  size: { en: "Board", ru: "Поле" },
  ownBoard: { en: "Another board or fleet…", ru: "Другое поле или флот…" },
  start: { en: "Start the puzzle", ru: "Начать" },
  making: { en: "Making a puzzle…", ru: "Составляем головоломку…" },
  daily: { en: "Today’s puzzle", ru: "Головоломка дня" },
  notYet: { en: "There is no puzzle for this date yet.", ru: "Головоломки за эту дату пока нет." },
  own: { en: "Type in a puzzle", ru: "Ввести свою" },
  lesson: { en: "Learn the techniques", ru: "Изучить приёмы" },
  print: { en: "Print a book", ru: "Распечатать сборник" },
} satisfies Catalogue;

export const puzzleEditorWords = {
  about: {
    en: "Copy a puzzle from a magazine: set its size, type its totals, and tap in its clues. Then solve it here, with hints.",
    ru: "Перенесите головоломку из журнала: задайте размер, введите числа и расставьте открытые клетки. Потом решайте её здесь, с подсказками.",
  },
  paste: { en: "Paste", ru: "Вставить" },
  pasteLabel: {
    en: "A grid with its totals, a link, or another program’s file",
    ru: "Поле с числами, ссылка или файл другой программы",
  },
  read: { en: "Read it", ru: "Прочитать" },
  columns: { en: "Columns", ru: "Столбцов" },
  rows: { en: "Rows", ru: "Строк" },
  rowTotals: { en: "Row totals, from the top; ? is hidden", ru: "Числа строк, сверху вниз; ? — скрытое" },
  columnTotals: { en: "Column totals, from the left", ru: "Числа столбцов, слева направо" },
  badTotals: {
    en: "Type at most {count} numbers from 0 to {most}, with spaces between them.",
    ru: "Введите числа от 0 до {most} через пробел, не больше {count}.",
  },
  fleet: { en: "Ships’ lengths", ru: "Длины кораблей" },
  clue: { en: "Clue to place", ru: "Что открыто в клетке" },
  checking: { en: "Counting solutions…", ru: "Считаем решения…" },
  unique: { en: "It has just one solution.", ru: "У неё ровно одно решение." },
  graded: { en: "Grade: {grade}.", ru: "Сложность: {grade}." },
  solve: { en: "Solve it", ru: "Решать" },
} satisfies Catalogue;
