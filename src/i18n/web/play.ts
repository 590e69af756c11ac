import type { Catalogue } from "../translate.js";

/** Words that mean the same on every screen, in either game. */
export const playWords = {
  newGame: { en: "New game", ru: "Новая партия" },
  start: { en: "Start the game", ru: "Начать партию" },
  opponent: { en: "Opponent", ru: "Соперник" },
  twoPlayers: { en: "Two players", ru: "Вдвоём" },
  hint: { en: "Hint", ru: "Подсказка" },
  undo: { en: "Undo", ru: "Отменить" },
  redo: { en: "Redo", ru: "Вернуть" },
  thinking: { en: "Thinking…", ru: "Считаем…" },
  resign: { en: "Resign", ru: "Сдаться" },
  firstShot: { en: "First shot", ru: "Первый выстрел" },
  placeFleet: { en: "Place your fleet", ru: "Расставьте флот" },
  reallyResign: { en: "Resign this game?", ru: "Сдаться в этой партии?" },
  rematch: { en: "Rematch", ru: "Реванш" },
  toOnlineGame: { en: "To the online game", ru: "К партии по сети" },
  toss: { en: "Toss a coin", ru: "По жребию" },
  won: { en: "{name} wins.", ru: "Побеждает {name}." },
  youWon: { en: "You win!", ru: "Вы победили!" },
  review: { en: "Review", ru: "Разбор" },
  again: { en: "Play again", ru: "Ещё раз" },

  first: { en: "To the start", ru: "В начало" },
  back: { en: "One move back", ru: "На ход назад" },
  next: { en: "One move on", ru: "На ход вперёд" },
  last: { en: "To the end", ru: "В конец" },
} satisfies Catalogue;
