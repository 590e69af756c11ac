import type { Catalogue } from "../translate.js";

export const huntBoardWords = {
  board: { en: "Board", ru: "Доска" },
  pieces: {
    en: "White: {white}. Black: {black}.",
    ru: "Белые: {white}. Чёрные: {black}.",
    cast: { en: "{Pack}: {white}. {Prey}: {black}.", ru: "{Pack}: {white}. {Prey}: {black}." },
  },
  keys: {
    en: "The arrow keys go from point to point. Enter picks up a piece and puts it down.",
    ru: "Стрелки переходят от поля к полю. Enter берёт фишку и ставит её.",
  },
  white: { en: "white piece", ru: "белая фишка", cast: { en: "{one}", ru: "{one}" } },
  black: { en: "black piece", ru: "чёрная фишка", cast: { en: "{prey}", ru: "{prey}" } },
  caged: {
    en: "black piece, trapped",
    ru: "чёрная фишка, заперта",
    cast: { en: "{prey}, trapped", ru: "{prey}, заперт" },
  },
  escape: { en: "Black’s goal", ru: "цель чёрных", cast: { en: "the {prey}’s goal", ru: "цель {preyOf}" } },
  last: { en: "latest move {move}", ru: "последний ход {move}" },
  target: { en: "can move here", ru: "сюда можно пойти" },
  arrow: { en: "suggested move {move}", ru: "подсказка: {move}" },
  chosen: { en: "The piece on {point} can go to {targets}.", ru: "Фишка с поля {point} может пойти на {targets}." },
  choosePiece: { en: "Choose a piece first.", ru: "Сначала выберите фишку." },
  cannotMove: { en: "That piece cannot move now.", ru: "Эта фишка сейчас ходить не может." },
  moved: {
    en: "{side, select, white {White} other {Black}} moves from {from} to {to}.",
    ru: "{side, select, white {Белые} other {Чёрные}} ходят с {from} на {to}.",
    cast: {
      en: "{side, select, white {A {one}} other {The {prey}}} moves from {from} to {to}.",
      ru: "{side, select, white {{One}} other {{Prey}}} идёт с {from} на {to}.",
    },
  },
  dropped: {
    en: "{side, select, white {White} other {Black}} drops a piece on {to}.",
    ru: "{side, select, white {Белые} other {Чёрные}} ставят фишку на {to}.",
    cast: {
      en: "{side, select, white {A {one}} other {The {prey}}} drops on {to}.",
      ru: "{side, select, white {{One}} other {{Prey}}} встаёт на {to}.",
    },
  },
  jumped: {
    en: "Black jumps from {from} to {to}, and takes {taken}.",
    ru: "Чёрные прыгают с {from} на {to} и берут {taken}.",
    cast: {
      en: "The {prey} jumps from {from} to {to}, and takes {taken}.",
      ru: "{Prey} прыгает с {from} на {to} и берёт {taken}.",
    },
  },
  notDown: { en: "not yet on the board", ru: "пока вне доски" },
  jumpOn: { en: "It can jump on to {targets}.", ru: "Можно прыгнуть дальше: {targets}." },
  stopHere: { en: "Stop here", ru: "Остановиться" },
  jumpBack: { en: "Jump back", ru: "Прыжок назад" },
  flip: { en: "Flip the board", ru: "Перевернуть доску" },
} satisfies Catalogue;
