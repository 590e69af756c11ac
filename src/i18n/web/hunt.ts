import type { Catalogue } from "../translate.js";

export const huntLevelHints = {
  beginner: { en: "Looks one move ahead", ru: "Видит на ход вперёд" },
  club: { en: "Looks three moves ahead", ru: "Видит на три хода вперёд" },
  master: { en: "Looks much further", ru: "Видит намного дальше" },
  perfect: { en: "Never lets a win slip", ru: "Не упускает выигрыш" },
} satisfies Catalogue;

export const huntWords = {
  game: { en: "Game", ru: "Игра" },
  gameFile: { en: "Game file", ru: "Файл игры" },
  openGameFile: { en: "Open a game file", ru: "Открыть файл игры" },
  redraw: { en: "Change this board", ru: "Изменить эту доску" },
  gameFileHelp: {
    en: "Give each point its place as [x, y], join the points with lines, and set out the pieces. White moves towards larger y. Change this example, or choose a file of your own.",
    ru: "Задайте каждому полю место [x, y], соедините поля линиями и расставьте фишки. Белые идут в сторону увеличения y. Измените этот пример или выберите свой файл.",
  },
  open: { en: "Open", ru: "Открыть" },
  startsFrom: { en: "The game starts from {position}.", ru: "Партия начнётся с позиции {position}." },
  yourSide: { en: "Your side", ru: "Ваша сторона" },
  role: {
    en: "{side, select, white {Set the trap} other {Stay free}}",
    ru: "{side, select, white {Ловить} other {Убегать}}",
  },
  oneDevice: { en: "On this device", ru: "На одном устройстве" },

  yourMove: { en: "Your move", ru: "Ваш ход" },
  against: {
    en: "You play {side, select, white {White} other {Black}}. Level: {level}.",
    ru: "Вы за {side, select, white {белых} other {чёрных}}. Уровень: {level}.",
    cast: {
      en: "You play the {side, select, white {{pack}} other {{prey}}}. Level: {level}.",
      ru: "Вы за {side, select, white {{packOf}} other {{preyOf}}}. Уровень: {level}.",
    },
  },
  movesLeft: {
    en: "Black must last {count, plural, one {# more move} other {# more moves}}.",
    ru: "Чёрным осталось продержаться {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
    cast: {
      en: "The {prey} must last {count, plural, one {# more move} other {# more moves}}.",
      ru: "{PreyTo} осталось продержаться {count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
    },
  },
  stall: {
    en: "White’s moves without an advance: {count} of {limit}.",
    ru: "Ходов белых без продвижения: {count} из {limit}.",
    cast: {
      en: "Moves by the {pack} without an advance: {count} of {limit}.",
      ru: "Ходов {packOf} без продвижения: {count} из {limit}.",
    },
  },
  hopeless: {
    en: "White can never trap Black now.",
    ru: "Белым уже не запереть чёрную фишку.",
    cast: { en: "The {pack} can never trap the {prey} now.", ru: "{PackTo} уже не запереть {preyOf}." },
  },
  youLost: { en: "You lose.", ru: "Вы проиграли." },
  gameOver: { en: "The game is over.", ru: "Партия окончена." },
  offer: {
    en: "White offers to resign.",
    ru: "Белые готовы сдаться.",
    cast: { en: "The {pack} offer to resign.", ru: "{Pack} готовы сдаться." },
  },
  accept: { en: "Accept", ru: "Принять" },
  playOn: { en: "Play on", ru: "Играть дальше" },
  takenBack: { en: "Taken back.", ru: "Ход отменён." },
  tryMove: { en: "Try {move}.", ru: "Попробуйте {move}." },
  keepHints: { en: "Keep hints on", ru: "Всегда показывать подсказки" },
  resignAs: {
    en: "Resign as {side, select, white {White} other {Black}}?",
    ru: "Сдаться за {side, select, white {белых} other {чёрных}}?",
    cast: {
      en: "Resign as the {side, select, white {{pack}} other {{prey}}}?",
      ru: "Сдаться за {side, select, white {{packOf}} other {{preyOf}}}?",
    },
  },
  backToGame: { en: "Back to the game", ru: "Вернуться к партии" },

  askToSolve: {
    en: "It takes a while and a lot of memory to solve {positions}. Perfect play and exact values need them all.",
    ru: "Расчёт потребует времени и немало памяти: на этой доске {positions}. Без него нет ни точных оценок, ни безупречной игры.",
  },
  solve: { en: "Solve the board", ru: "Рассчитать" },

  everyMove: { en: "Every move, the best first", ru: "Все ходы, начиная с лучшего" },
  moves: { en: "Moves", ru: "Ходы" },
  noMoves: { en: "No moves yet. Tap a piece, or drag it.", ru: "Ходов пока нет. Нажмите на фишку или перетащите её." },
  variation: { en: "Variation", ru: "Вариант" },
} satisfies Catalogue;
