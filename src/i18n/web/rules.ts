import type { Catalogue } from "../translate.js";

export const rulesWords = {
  rules: { en: "Rules", ru: "Правила" },
  edit: { en: "Edit", ru: "Изменить" },
  editor: { en: "Make your own rules", ru: "Свои правила" },
  use: { en: "Use these rules", ru: "Выбрать эти правила" },
  checking: { en: "Checking that the fleet fits…", ru: "Проверяем, помещается ли флот…" },
  noShips: { en: "The fleet needs at least one ship.", ru: "Во флоте нужен хотя бы один корабль." },

  board: { en: "Board", ru: "Поле" },
  width: { en: "Width", ru: "Ширина" },
  height: { en: "Height", ru: "Высота" },
  blockHelp: {
    en: "Tap cells to block them, like islands: no ship can stand there.",
    ru: "Нажмите на клетки, чтобы закрыть их: на такие «острова» корабли ставить нельзя.",
  },

  fleet: { en: "Fleet", ru: "Флот" },
  straightShip: {
    en: "Ship of {size, plural, one {# cell} other {# cells}}",
    ru: "Корабль из {size, plural, one {# клетки} few {# клеток} many {# клеток} other {# клетки}}",
  },
  shapedShip: {
    en: "Shaped ship of {size, plural, one {# cell} other {# cells}}",
    ru: "Фигурный корабль из {size, plural, one {# клетки} few {# клеток} many {# клеток} other {# клетки}}",
  },
  newShip: { en: "New ship", ru: "Новый корабль" },
  length: { en: "Length", ru: "Длина" },
  addStraight: { en: "Add a straight ship", ru: "Добавить прямой" },
  drawHelp: {
    en: "Or draw any shape. In play it may be turned and mirrored.",
    ru: "Или нарисуйте любую фигуру. В игре её можно поворачивать и отражать.",
  },
  shape: { en: "Shape of the ship", ru: "Форма корабля" },
  inPieces: {
    en: "A ship’s cells must be joined by their sides or corners.",
    ru: "Клетки корабля должны соединяться сторонами или углами.",
  },
  tooLarge: { en: "Too many cells: the limit is {limit}.", ru: "Слишком много клеток: предел — {limit}." },
  addDrawn: { en: "Add this shape", ru: "Добавить эту фигуру" },

  name: { en: "A name, to keep them in the list", ru: "Название, чтобы сохранить их в списке" },
  nameExample: { en: "Grandad’s rules", ru: "Дедушкины правила" },
  share: { en: "Share these rules", ru: "Поделиться правилами" },
  shared: { en: "Rules from a link", ru: "Правила по ссылке" },
  keepAndUse: { en: "Keep and use", ru: "Сохранить и выбрать" },
  forget: { en: "Remove these rules", ru: "Удалить эти правила" },
  reallyForget: { en: "Remove “{name}” from the list?", ru: "Удалить «{name}» из списка?" },
  draftKept: {
    en: "Your changes are kept, but not in use. Press Edit to carry on.",
    ru: "Ваши изменения сохранены, но не применены. Чтобы продолжить, нажмите «Изменить».",
  },
  discard: { en: "Discard them", ru: "Отбросить" },

  file: { en: "Rules file", ru: "Файл правил" },
  paste: { en: "Paste a rules file", ru: "Вставьте файл правил" },
  load: { en: "Load", ru: "Загрузить" },

  sayBoard: {
    en: "A board of {width}×{height}{blocked, plural, =0 {} one { with # blocked cell} other { with # blocked cells}}.",
    ru: "Поле {width}×{height}{blocked, plural, =0 {} one {, # закрытая клетка} few {, # закрытые клетки} many {, # закрытых клеток} other {, # закрытой клетки}}.",
  },
  sayTouching: {
    en: "Ships {touching, select, never {may not touch, even at corners} corners {may touch only at corners} other {may touch}}.",
    ru: "Корабли {touching, select, never {не касаются даже углами} corners {могут касаться только углами} other {могут стоять вплотную}}.",
  },
  saySalvo: {
    en: "A turn is {salvo, plural, one {# shot} other {# shots}}.",
    ru: "Ход — залп из {salvo, plural, one {# выстрела} few {# выстрелов} many {# выстрелов} other {# выстрела}}.",
  },
  saySalvoByShips: {
    en: "A turn is one shot for each {salvo, select, ships {ship you have} other {cell of your largest ship}} afloat.",
    ru: "В залпе столько выстрелов, сколько {salvo, select, ships {у вас кораблей} other {палуб у вашего самого большого корабля}} на плаву.",
  },
  sayTotals: { en: "Only the totals are told.", ru: "Сообщают только итог." },
  sayEachShot: { en: "Each shot gets its own answer.", ru: "Отвечают на каждый выстрел." },
  sayHitSizes: { en: "Every hit tells the ship’s size.", ru: "При каждом попадании называют размер корабля." },
  saySilent: { en: "Nobody says “sunk”.", ru: "«Убил» не говорят." },
  sayAgain: { en: "A hit earns another turn.", ru: "После попадания — ещё ход." },
  sayPasses: { en: "The turn always passes.", ru: "Ходят строго по очереди." },
  saySizes: { en: "A sunk ship’s size is told.", ru: "Размер потопленного корабля называют." },
} satisfies Catalogue;
