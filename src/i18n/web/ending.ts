import type { Catalogue } from "../translate.js";

/** The cards at the end of a battle, a hunt and a puzzle. */
export const endingWords = {
  nowTry: { en: "Now try {name}", ru: "Дальше — {name}" },
  shots: { en: "Shots", ru: "Выстрелы" },
  moves: { en: "Moves", ru: "Ходы" },
  accuracy: { en: "Accuracy", ru: "Точность" },
  time: { en: "Time", ru: "Время" },

  byResigning: { en: "The game was resigned.", ru: "Партия сдана." },
  theyHadLeft: {
    en: "{name} had {count, plural, one {just # ship} other {# ships}} left to sink.",
    ru: "{name} не успевает потопить {count, plural, =1 {всего # корабль} one {# корабль} few {# корабля} many {# кораблей} other {# корабля}}.",
  },
  youHadLeft: {
    en: "You had {count, plural, one {just # ship} other {# ships}} left to sink.",
    ru: "Вам оставалось потопить {count, plural, =1 {всего # корабль} one {# корабль} few {# корабля} many {# кораблей} other {# корабля}}.",
  },
  looking: { en: "The coach is going through your shots…", ru: "Тренер разбирает ваши выстрелы…" },
  lesson: {
    en: "A tip from {salvo, select, true {salvo} other {shot}} {number}. {text}",
    ru: "На заметку ({salvo, select, true {залп} other {выстрел}} {number}). {text}",
  },
  bestMoves: { en: "You found the best move every time.", ru: "Каждый ваш ход был лучшим." },
  risky: {
    en: "A tip from move {number}: {move} let the win slip, and {better} would have kept it.",
    ru: "На заметку (ход {number}): {move} упускает победу, а {better} её сохраняет.",
  },
  slow: {
    en: "A tip from move {number}: {better} traps sooner than {move}.",
    ru: "На заметку (ход {number}): {better} ловит быстрее, чем {move}.",
  },
  weak: {
    en: "A tip from move {number}: {better} holds out longer than {move}.",
    ru: "На заметку (ход {number}): с {better} можно продержаться дольше, чем с {move}.",
  },
  missedMove: {
    en: "A tip from move {number}: the way was {better}, not {move}.",
    ru: "На заметку (ход {number}): нужно было {better}, а не {move}.",
  },
  firstSlip: {
    en: "Your first slip was {cell}: it is {isShip, select, true {a ship} other {water}}.",
    ru: "Первая ошибка была в клетке {cell}: там {isShip, select, true {корабль} other {вода}}.",
  },
  hardestStep: { en: "The hardest step here is called “{name}”.", ru: "Самый трудный приём здесь — «{name}»." },
  seeHow: { en: "See how to work it out", ru: "Как до этого додуматься" },

  battleShared: {
    en: "Kletka, Sea Battle ({rules}) against {opponent}: {won, select, true {won} other {lost}} after {shots, plural, one {# shot} other {# shots}}.",
    ru: "«Клетка», морской бой ({rules}), соперник — {opponent}: {won, select, true {победа} other {поражение}}, {shots, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}.",
  },
  huntShared: {
    en: "Kletka, {game}: {outcome}",
    ru: "«Клетка», {game}: {outcome}",
  },
  puzzleShared: {
    en: "Kletka, Battleship Solitaire ({facts}), {time}. {outcome}",
    ru: "«Клетка», головоломка ({facts}), {time}. {outcome}",
  },
} satisfies Catalogue;
