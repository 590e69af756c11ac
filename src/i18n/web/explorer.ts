import type { Catalogue } from "../translate.js";

const MARKS = {
  en: "The best moves are ringed. ?! marks a move that loses time, and ?? one that throws the win away.",
  ru: "Лучшие ходы обведены. Знак ?! — потеря времени, ?? — упущенная победа.",
};

export const explorerWords = {
  legend: {
    en: `A number shows how many more moves White needs for the trap; ∞ means that Black wins. ${MARKS.en}`,
    ru: `Число показывает, сколько ещё ходов нужно белым, чтобы запереть чёрных; ∞ — выигрывают чёрные. ${MARKS.ru}`,
    cast: {
      en: `A number shows how many more moves the {pack} need for the trap; ∞ means that the {prey} wins. ${MARKS.en}`,
      ru: `Число показывает, сколько ещё ходов нужно {packTo}, чтобы запереть {preyOf}; ∞ — выигрывает {prey}. ${MARKS.ru}`,
    },
  },
  tooLarge: {
    en: "This board is too large to solve, so its moves have no exact values.",
    ru: "Эта доска слишком велика для расчёта, поэтому точных оценок у ходов нет.",
  },
  onBoard: { en: "Pieces on the board", ru: "Фишек на доске" },
  inHand: { en: "Pieces in hand", ru: "Фишек в запасе" },
  blackDown: {
    en: "Black is on the board",
    ru: "Чёрная фишка уже на доске",
    cast: { en: "The {prey} is on the board", ru: "{Prey} уже на доске" },
  },
  showValues: { en: "Show values", ru: "Показывать оценки" },
  better: { en: "Better: {moves}.", ru: "Лучше {moves}." },
  clean: { en: "no mistakes", ru: "без ошибок" },
  tally: {
    en: "{blunders, plural, one {# blunder} other {# blunders}}, {inexact, plural, one {# inexact move} other {# inexact moves}}",
    ru: "{blunders, plural, one {# грубая ошибка} few {# грубые ошибки} many {# грубых ошибок} other {# грубой ошибки}}, {inexact, plural, one {# неточность} few {# неточности} many {# неточностей} other {# неточности}}",
  },
  nextMistake: { en: "Next mistake", ru: "К ошибке" },
  promote: { en: "Make main line", ru: "Сделать основным" },
  remove: { en: "Delete from here", ru: "Удалить отсюда" },
  playFromHere: { en: "Play from here", ru: "Играть отсюда" },

  edit: { en: "Edit position", ru: "Расставить" },
  dragPieces: { en: "Put the pieces anywhere", ru: "Расставьте фишки" },
  done: { en: "Done", ru: "Готово" },
  sideToMove: { en: "Side to move", ru: "Чей ход" },
  position: { en: "Position as text", ru: "Позиция текстом" },
  known: { en: "Known positions", ru: "Известные позиции" },
  startPosition: { en: "Start", ru: "Начальная" },

  recent: { en: "Earlier studies", ru: "Прежние разборы" },
  changeGame: { en: "Change game", ru: "Другая игра" },
  import: { en: "Import", ru: "Загрузить" },
  importWhat: {
    en: "A line of play, a position, a game file or a saved game",
    ru: "Запись ходов, позиция, файл игры или сохранённая партия",
  },
  fromHere: { en: "The line starts from the position on the board", ru: "Ходы начинаются с позиции на доске" },
  export: { en: "Export moves", ru: "Запись ходов" },
} satisfies Catalogue;
