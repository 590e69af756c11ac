import type { Catalogue } from "./translate.js";

export const huntPlay = {
  summary: { en: "play against the computer, from either side", ru: "сыграть с компьютером за любую сторону" },
  side: { en: "your side: white (the default) or black", ru: "ваша сторона: white (по умолчанию) или black" },
  level: {
    en: "the computer's level: beginner, club, master or perfect (the default, unless the board is too large to solve at once)",
    ru: "уровень компьютера: beginner, club, master или perfect (по умолчанию, если доску можно быстро рассчитать)",
  },
  bot: {
    en: "play against an outside bot, run by this command",
    ru: "играть против внешнего бота, который запускается этой командой",
  },
  hints: {
    en: "show the value of every move before each of yours",
    ru: "перед каждым вашим ходом показывать оценку всех ходов",
  },
  seating: {
    en: "You play {side, select, white {White} other {Black}}. The computer's level: {level}.",
    ru: "Вы играете {side, select, white {белыми} other {чёрными}}. Уровень компьютера: {level}.",
    cast: {
      en: "You play the {side, select, white {{pack}} other {{prey}}}. The computer's level: {level}.",
      ru: "Вы играете за {side, select, white {{packOf}} other {{preyOf}}}. Уровень компьютера: {level}.",
    },
  },
  commands: {
    en: "Type a move, or one of: hint, moves, undo, resign, help, quit.",
    ru: "Введите ход или слово: подсказка, ходы, назад, сдаюсь, помощь, выход.",
  },
  firstMove: { en: "Your move (such as {example}):", ru: "Ваш ход (например, {example}):" },
  yourMove: { en: "Your move:", ru: "Ваш ход:" },
  legalMoves: { en: "The legal moves are: {moves}.", ru: "Возможные ходы: {moves}." },
  advice: { en: "Try {move}.", ru: "Попробуйте {move}." },
  takenBack: { en: "Your move and the reply are taken back.", ru: "Ваш ход и ответ на него отменены." },
  acceptResignation: { en: "Accept? [Y/n]", ru: "Принять? [Д/н]" },
} satisfies Catalogue;
