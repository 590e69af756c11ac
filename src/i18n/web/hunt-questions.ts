import type { Catalogue } from "../translate.js";

export const huntQuestions = {
  rows: { en: "Rows", ru: "Рядов" },
  hunters: { en: "Hounds", ru: "Гончих" },
  files: { en: "Board’s width", ru: "Ширина доски" },
  ranks: { en: "Board’s height", ru: "Высота доски" },
  sheep: { en: "Sheep", ru: "Овец" },
  win: { en: "win", ru: "выигрыш" },
  lose: { en: "lose", ru: "проигрыш" },
  ladder: { en: "Who wins on a ladder", ru: "Кто выигрывает на лесенке" },
  ladderAbout: {
    en: "Hare and Hounds on a board with so many rows of three. The hounds start, and lose if they make ten moves running without an advance. Each number is the moves that they need to trap the hare, if both sides play their best.",
    ru: "«Заяц и гончие» на доске из рядов по три поля. Гончие ходят первыми и проигрывают, если десять ходов подряд не идут вперёд. В таблице — за сколько ходов они запирают зайца при лучшей игре обеих сторон.",
  },
  chess: { en: "Who wins on a chessboard", ru: "Кто выигрывает на шахматной доске" },
  chessAbout: {
    en: "Wolf and Sheep. The sheep fill the dark squares from the bottom left, and the wolf starts from the middle of the top. Each number is the moves that the sheep need to trap it, if both sides play their best.",
    ru: "«Волк и овцы». Овцы занимают тёмные поля начиная с левого нижнего, а волк ходит первым с середины верхнего ряда. В таблице — за сколько ходов овцы запирают его при лучшей игре обеих сторон.",
  },
  huntersWin: {
    en: "The hounds trap the hare in {moves, plural, one {# move} other {# moves}}, and it can hold out that long.",
    ru: "Гончие запирают зайца за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}, а быстрее он не дастся.",
  },
  hareWins: { en: "The hare wins, however the hounds play.", ru: "Заяц выигрывает, как бы ни играли гончие." },
  sheepWin: {
    en: "{moves, plural, =0 {The wolf is trapped from the start.} one {The sheep trap the wolf in # move.} other {The sheep trap the wolf in # moves, and it can hold out that long.}}",
    ru: "{moves, plural, =0 {Волк заперт с самого начала.} one {Овцы запирают волка за # ход, а быстрее он не дастся.} few {Овцы запирают волка за # хода, а быстрее он не дастся.} many {Овцы запирают волка за # ходов, а быстрее он не дастся.} other {Овцы запирают волка за # хода.}}",
  },
  wolfWins: { en: "The wolf wins, however the sheep play.", ru: "Волк выигрывает, как бы ни играли овцы." },
  start: { en: "The starting position", ru: "Начальная позиция" },
  play: { en: "Play it", ru: "Сыграть" },
  explore: { en: "See the best moves", ru: "Посмотреть лучшие ходы" },
} satisfies Catalogue;
