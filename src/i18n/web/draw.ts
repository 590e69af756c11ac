import type { Catalogue } from "../translate.js";

export const drawTools = {
  points: { en: "Points", ru: "Поля" },
  lines: { en: "Lines", ru: "Линии" },
  white: { en: "White", ru: "Белые" },
  black: { en: "Black", ru: "Чёрная" },
  escape: { en: "Goal", ru: "Цель" },
  move: { en: "Move", ru: "Сдвиг" },
  erase: { en: "Erase", ru: "Ластик" },
} satisfies Catalogue;

export const drawHelp = {
  points: {
    en: "Tap a dot to set a point there. Drag a point to move it.",
    ru: "Нажмите на точку, чтобы поставить там поле. Поле можно перетащить.",
  },
  lines: {
    en: "Tap both ends of a line, or drag from one to the other. The same again rubs it out.",
    ru: "Нажмите на оба конца линии или проведите от одного к другому. Повторите, чтобы стереть её.",
  },
  white: {
    en: "Tap a point to set a white piece on it, or to take it off. White plays up the page.",
    ru: "Нажмите на поле, чтобы поставить или снять белую фишку. Белые идут снизу вверх.",
  },
  black: { en: "Tap the point where Black starts.", ru: "Нажмите на поле, с которого начинает чёрная фишка." },
  escape: {
    en: "Tap the points that Black must reach to win. You can leave this out.",
    ru: "Отметьте поля, дойдя до которых чёрные побеждают. Можно обойтись и без них.",
  },
  move: {
    en: "Tap a point and then its new place, or drag it there.",
    ru: "Нажмите на поле, а потом на его новое место, или перетащите его.",
  },
  erase: { en: "Tap a point or a line to rub it out.", ru: "Нажмите на поле или линию, чтобы стереть их." },
} satisfies Catalogue;

/** Why a board cannot be played yet. Each must fit two lines on a phone. */
export const drawHindrances = {
  points: { en: "Tap the paper to set three points or more.", ru: "Поставьте на листе хотя бы три поля." },
  lines: { en: "Choose Lines, and join the points.", ru: "Выберите «Линии» и соедините поля." },
  white: { en: "Choose White, and set out the hunters.", ru: "Выберите «Белые» и расставьте охотников." },
  black: {
    en: "Choose Black, and set the piece that they hunt.",
    ru: "Выберите «Чёрная» и поставьте фишку, которую ловят.",
  },
  escaped: {
    en: "Black starts on a goal. Move the piece or the goal.",
    ru: "Чёрная фишка уже стоит на цели. Переставьте её или цель.",
  },
  trapped: {
    en: "Black has no first move. Join it to a free point.",
    ru: "У чёрных нет первого хода. Соедините их поле со свободным.",
  },
  "too-few": {
    en: "White starts with too few pieces. Add some, or lower the fewest that it needs.",
    ru: "У белых с самого начала слишком мало фишек. Добавьте фишки или уменьшите нужное их число.",
  },
  "no-straight-line": {
    en: "Black has nowhere to jump. Join three points in a straight line, or turn jumps off.",
    ru: "Чёрной фишке негде прыгать. Соедините три поля на одной прямой или отключите прыжки.",
  },
  "two-jumps-alike": {
    en: "Two lines overlap, so a jump along them could take either of two pieces. Rub one out.",
    ru: "Две линии совпадают, и прыжок вдоль них мог бы взять любую из двух фишек. Сотрите одну.",
  },
  "white-stuck": {
    en: "White has no first move. It needs a line to a free point, along the arrows.",
    ru: "У белых нет первого хода. Нужна линия к свободному полю, по стрелке.",
  },
} satisfies Catalogue;

export const drawLimits = {
  repetition: { en: "Times the same position comes up", ru: "Повторений одной позиции" },
  stallLimit: { en: "White’s moves in a row without going forward", ru: "Ходов белых подряд без продвижения" },
  moveLimit: { en: "Moves that Black must last", ru: "Ходов, которые надо продержаться" },
} satisfies Catalogue;

export const drawWords = {
  tool: { en: "Tool", ru: "Инструмент" },
  paper: { en: "Paper", ru: "Лист" },
  paperSize: { en: "Size of the paper", ru: "Размер листа" },
  keys: {
    en: "Keys: 1–7 choose a tool, the arrows move, Enter taps, Delete erases, Ctrl+Z undoes.",
    ru: "Клавиши: 1–7 — инструмент, стрелки — переход, Enter — нажатие, Delete — стереть, Ctrl+Z — отмена.",
  },
  where: { en: "column {column}, row {row}", ru: "столбец {column}, ряд {row}" },
  point: { en: "Point {name}", ru: "Поле {name}" },
  joined: { en: "joined to {points}", ru: "соединено с {points}" },
  erased: { en: "Rubbed out: {what}.", ru: "Стёрто: {what}." },
  taken: { en: "Another point is there already.", ru: "Там уже есть другое поле." },

  bestPlay: { en: "With best play on both sides. {size}.", ru: "При лучшей игре обеих сторон. {size}." },
  unsolved: { en: "You can play it. Who wins is not worked out yet", ru: "Исход ещё не рассчитан" },
  tooLarge: { en: "The board is too large to solve", ru: "Доска слишком велика для расчёта" },
  stillPlayable: {
    en: "Two people, or any level but Perfect, can still play it.",
    ru: "Играть можно вдвоём и на любом уровне, кроме безупречного.",
  },
  cutOff: {
    en: "No path leads from the black piece to: {points}. A line may be missing.",
    ru: "От чёрной фишки нет пути сюда: {points}. Возможно, не хватает линии.",
  },

  play: { en: "Play", ru: "Играть" },
  saved: { en: "In the terminal: {command}", ru: "В терминале: {command}" },
  name: { en: "The board’s name", ru: "Название доски" },
  directions: { en: "White moves", ru: "Белые ходят" },
  forwards: { en: "Up and sideways", ru: "Вверх и вбок" },
  anyWay: { en: "Any way", ru: "Куда угодно" },
  first: { en: "First move", ru: "Первый ход" },
  jumps: { en: "Black jumps and takes", ru: "Чёрная фишка прыгает и бьёт" },
  none: { en: "Never", ru: "Нет" },
  single: { en: "Once", ru: "Один раз" },
  chain: { en: "In chains", ru: "Серией" },
  mustJump: { en: "It must jump when it can", ru: "Бить обязательно" },
  fewest: { en: "Fewest pieces that White needs", ru: "Сколько фишек белым нужно сберечь" },
  hand: { en: "White pieces in hand", ru: "Белых фишек в запасе" },
  dropped: { en: "Black’s first move is to drop on any point", ru: "Чёрную фишку ставят на доску первым ходом" },
  limits: { en: "When Black wins a long game", ru: "Когда чёрные выигрывают долгую партию" },
  names: { en: "Names of the points", ru: "Названия полей" },
  byNumbers: { en: "Number in rows: 1, 2, 3", ru: "По рядам: 1, 2, 3" },
  bySquares: { en: "As in chess: a1, b2", ru: "Как в шахматах: a1, b2" },
  whichPoint: { en: "Point", ru: "Поле" },
  newName: { en: "Its new name", ru: "Новое название" },
  rename: { en: "Rename", ru: "Переименовать" },

  mine: { en: "My boards", ru: "Мои доски" },
  noneYet: {
    en: "What you draw is kept here, stroke by stroke.",
    ru: "Всё, что вы нарисуете, сразу сохранится здесь.",
  },
  points: {
    en: "{count, plural, one {# point} other {# points}}",
    ru: "{count, plural, one {# поле} few {# поля} many {# полей} other {# поля}}",
  },
  blank: { en: "Blank paper", ru: "Чистый лист" },
  startFrom: { en: "Start from a game or a file", ru: "Начать с готовой игры или файла" },
  openCopy: { en: "Open a copy", ru: "Открыть копию" },
  delete: { en: "Delete", ru: "Удалить" },
  deleteNamed: { en: "Delete “{name}”", ru: "Удалить «{name}»" },
  reallyDelete: { en: "Delete “{name}”?", ru: "Удалить «{name}»?" },
  gamesStay: {
    en: "Games played on it, and links to it, still open.",
    ru: "Сыгранные на ней партии и ссылки на неё будут открываться по-прежнему.",
  },
  notHere: {
    en: "That board is not kept in this browser. To send a board to someone, use Share.",
    ru: "Этой доски нет в этом браузере. Чтобы отправить доску другому, нажмите «Поделиться».",
  },
} satisfies Catalogue;
