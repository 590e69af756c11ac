import type { HuntErrorCodes } from "../../core/error-codes/hunt.js";
import type { Message } from "../translate.js";

/** The causes of an illegal move that read the same whoever the sides are. */
const WHY = {
  en: `unknown {the board has no such point} line {no line joins these points} taken {the second point is taken} dropTaken {that point is taken}
    emptyHand {there is no piece in hand to drop} mustDrop {a piece is still in hand, and must be dropped first}
    dropOnEscape {a drop on an escape point is not allowed} noJumps {this side never jumps}
    mustJump {a jump is possible, and must be made} mustGoOn {the chain cannot stop while another jump is possible}
    oneJump {only one jump is allowed in a move} notStraight {a jump goes over one neighbour, in a straight line}
    nothingToJump {there is no piece to jump over} landingTaken {a jump must land on a free point}`,
  ru: `unknown {такого поля на доске нет} line {эти поля не соединены линией} taken {второе поле занято} dropTaken {это поле занято}
    emptyHand {в запасе нет фишек} mustDrop {сначала нужно выставить фишку из запаса}
    dropOnEscape {на поле выхода ставить фишку нельзя} noJumps {эта сторона не прыгает}
    mustJump {есть прыжок, а бить обязательно} mustGoOn {серию нельзя прервать, пока есть ещё прыжок}
    oneJump {за ход разрешён только один прыжок} notStraight {прыгают по прямой через одно соседнее поле}
    nothingToJump {там не через кого прыгать} landingTaken {прыгать можно только на свободное поле}`,
};

/** A board that shows the legal moves lists `none`. */
const LEGAL = {
  en: "{moves, select, none {} other { The legal moves are: {moves}.}}",
  ru: "{moves, select, none {} other { Возможные ходы: {moves}.}}",
};

export const huntErrors = {
  "bad-family": {
    en: "“{text}” names no board. Write ladder:5, with 1 to {rows} rows, or chess:8x6, with sides from 2 to {side}. A range rises, as in ladder:2-8.",
    ru: "«{text}» — такой доски нет. Пишите ladder:5 (рядов от 1 до {rows}) или chess:8x6 (стороны от 2 до {side}). Диапазон идёт по возрастанию: ladder:2-8.",
  },
  "several-boards": {
    en: "Here one board is needed, such as {example}, and not a range.",
    ru: "Здесь нужна одна доска, например {example}, а не диапазон.",
  },
  "unknown-hunt-preset": {
    en: "There is no such hunt game. Choose from: {choices}.",
    ru: "Такой игры нет. Есть такие: {choices}.",
  },
  "unknown-point": { en: "The board has no point “{point}”.", ru: "На доске нет поля «{point}»." },
  "ambiguous-point": {
    en: "“{text}” could mean the point {one} or the point {other}. Type it in the board's own letters.",
    ru: "«{text}» может означать и поле {one}, и поле {other}. Наберите название теми же буквами, что на доске.",
  },
  "point-taken": { en: "Two pieces stand on the point {point}.", ru: "На поле {point} стоят сразу две фишки." },
  "line-to-itself": {
    en: "A line cannot join the point {point} to itself.",
    ru: "Линия не может соединять поле {point} с ним же самим.",
  },
  "bad-point-name": {
    en: "A point's name is made of letters, digits and “_”, starts with a letter or a digit, and has at most {limit} characters.",
    ru: "Название поля состоит из букв, цифр и «_», начинается с буквы или цифры и не длиннее {limit} символов.",
  },
  "bad-position-name": {
    en: "A position's name is one line of 1 to 60 characters.",
    ru: "Название позиции — это одна строка длиной от 1 до 60 символов.",
  },
  "bad-coordinates": {
    en: "Expected [x, y]: two numbers, each within ±{limit, number}.",
    ru: "Здесь нужна пара [x, y]: два числа в пределах ±{limit, number}.",
  },
  "wrong-piece-count": {
    en: "White has {wanted, plural, one {# piece} other {# pieces}} in this game, not {found}.",
    ru: "В этой игре у белых {wanted, plural, one {# фишка} few {# фишки} many {# фишек} other {# фишки}}, а не {found}.",
  },
  "too-many-pieces": {
    en: "White has at most {most, plural, one {# piece} other {# pieces}} in this game, on the board and in hand together, not {found}.",
    ru: "В этой игре у белых не больше {most, plural, one {# фишки} few {# фишек} many {# фишек} other {# фишки}} на доске и в запасе вместе, а не {found}.",
  },
  "hand-too-large": {
    en: "White has {most, plural, =0 {no pieces} one {at most # piece} other {at most # pieces}} in hand in this game, not {found}.",
    ru: "В этой игре у белых в запасе {most, plural, =0 {нет фишек} one {не больше # фишки} few {не больше # фишек} many {не больше # фишек} other {не больше # фишки}}, а указано {found}.",
  },
  "black-not-placed": {
    en: "In this game Black is always on the board. Name its point after the slash.",
    ru: "В этой игре чёрная фишка всегда стоит на доске. Укажите её поле после косой черты.",
  },
  "no-straight-line": {
    en: "The rules allow jumps, but no two lines of this board run straight on through a point, so no jump could ever be made. Line up three joined points, or turn jumps off.",
    ru: "Правила разрешают прыжки, но на этой доске нет двух линий, продолжающих друг друга по прямой, поэтому прыгнуть негде. Поставьте три соединённых поля на одну прямую или отключите прыжки.",
  },
  "two-jumps-alike": {
    en: "A jump from {from} to {to} could pass over either of two points. Remove one of the lines that overlap there.",
    ru: "Прыжок с поля {from} на поле {to} возможен через два разных поля. Уберите одну из совпадающих там линий.",
  },
  "too-many-jumps": {
    en: "Black would have more than the limit of {limit, number} different chains of jumps in this position.",
    ru: "В этой позиции у чёрных было бы больше {limit, number} разных серий прыжков, а это предел.",
  },
  "bad-hunt-position": {
    en: "“{text}” is not a position. Write the white points, a slash, the black point and the side to move, as in “1,A,3/5 w”.",
    ru: "«{text}» — не позиция. Укажите поля белых, косую черту, поле чёрных и очередь хода, например «1,А,3/5 w».",
  },
  "no-side-to-move": {
    en: "“{text}” does not say whose move it is. End it with “w” for White or “b” for Black.",
    ru: "Из «{text}» не ясно, чей ход. Поставьте в конце «w» (белые) или «b» (чёрные).",
  },
  "not-a-move": {
    en: "“{text}” is not a move here. The legal moves are: {moves}.",
    ru: "Хода «{text}» здесь нет. Возможные ходы: {moves}.",
  },
  "ambiguous-move": {
    en: "“{text}” could mean any of: {moves}. Name both points.",
    ru: "«{text}» подходит к нескольким ходам: {moves}. Назовите оба поля.",
  },
  "illegal-move": {
    en: `{side, select, white {White} other {Black}} cannot play {move}: {why, select, ${WHY.en} piece {it has no piece on the first point} other {White never moves back}}.${LEGAL.en}`,
    ru: `{side, select, white {Белые} other {Чёрные}} не могут пойти {move}: {why, select, ${WHY.ru} piece {на первом поле нет их фишки} other {назад белые не ходят}}.${LEGAL.ru}`,
    cast: {
      en: `{side, select, white {The {pack}} other {The {prey}}} cannot play {move}: {why, select, ${WHY.en} piece {the first point holds no piece of that side} other {the {pack} never move back}}.${LEGAL.en}`,
      ru: `{side, select, white {{Pack} не могут} other {{Prey} не может}} пойти {move}: {why, select, ${WHY.ru} piece {на первом поле нет своей фишки} other {назад {pack} не ходят}}.${LEGAL.ru}`,
    },
  },
  "move-after-end": {
    en: "{move} cannot be played: the game is already over.",
    ru: "Ход {move} невозможен: партия уже окончена.",
  },
  "too-many-positions": {
    en: "This board has {count, number} positions, and the solver's limit is {limit, number}. It can still be played, at any level but Perfect.{advances, select, true { “kletka hunt solve --winner” may tell who wins.} other {}}",
    ru: "Позиций на этой доске — {count, number}, а предел для расчёта — {limit, number}. Играть на ней можно на любом уровне, кроме безупречного.{advances, select, true { Победителя может найти «kletka hunt solve --winner».} other {}}",
  },
  "far-too-many-positions": {
    en: "This board has about {roughly} positions, and the solver's limit is {limit, number}. It can still be played, at any level but Perfect.",
    ru: "Позиций на этой доске — около {roughly}, а предел для расчёта — {limit, number}. Играть на ней можно на любом уровне, кроме безупречного.",
  },
  "too-large-for-winner": {
    en: "Even finding the winner alone would take more than the limit of {limit, number} MB on this board. Use fewer points or pieces.",
    ru: "На этой доске даже расчёт одного только победителя занял бы больше допустимых {limit, number} МБ. Уменьшите число полей или фишек.",
  },
  "board-too-crowded": {
    en: "With so many white pieces the solver's table needs {cells, number} entries, and the limit is {limit, number}.",
    ru: "При таком числе белых фишек записей в таблице было бы {cells, number}, а предел — {limit, number}.",
  },
  "no-moves": {
    en: "There are no moves here. Write a line such as “1. A-2 5-9 2. 3-5”.",
    ru: "Здесь нет ни одного хода. Запишите партию так: «1. А-2 5-9 2. 3-5».",
  },
  "stray-text": {
    en: "“{text}” is not a move. A move is two points with a dash between them; a comment goes in brackets.",
    ru: "«{text}» — не ход. Ход записывают как два поля через дефис, а примечание берут в скобки.",
  },
  "wrong-move-number": {
    en: "The move is numbered “{found}”, but “{expected}” is due. A move may be missing, or a variation may need brackets.",
    ru: "У хода номер «{found}», а на очереди «{expected}». Возможно, пропущен ход или вариант не взят в скобки.",
  },
  "unclosed-bracket": { en: "This bracket is never closed.", ru: "Эта скобка не закрыта." },
  "unopened-bracket": { en: "This bracket closes nothing.", ru: "Этой закрывающей скобке нет пары." },
  "variations-too-deep": {
    en: "The variations are nested deeper than the limit of {limit} levels.",
    ru: "Вложенность вариантов больше допустимой ({limit}).",
  },
  "too-many-moves": {
    en: "The line and its variations have more moves than the limit of {limit, number}.",
    ru: "Ходов в партии и её вариантах больше допустимого ({limit, number}).",
  },
  "link-without-line": {
    en: "This link holds no hunt game. Take one from the explorer.",
    ru: "В этой ссылке нет партии в «охоту». Возьмите ссылку со страницы разбора.",
  },
  "two-starts": {
    en: "The text starts from the position {written}, but {given} was asked for.",
    ru: "В тексте начальная позиция — {written}, а задана {given}.",
  },
  "not-won": {
    en: "Black wins from {position}, so White has no winning strategy there.",
    ru: "В позиции {position} выигрывают чёрные, поэтому выигрышной стратегии у белых нет.",
  },
  "strategy-too-large": {
    en: "The strategy has more than the limit of {limit, number} positions. Start from a position nearer the end.",
    ru: "Позиций в стратегии больше допустимого ({limit, number}). Начните с позиции поближе к концу.",
  },
  "broken-strategy": {
    en: "The strategy fails at {position}: {why, select, unanswered {a Black move has no answer} illegal {White''s move is illegal} astray {a line does not lead where it says} limit {a line runs into one of the game''s limits} other {it goes round in a circle}}.",
    ru: "Стратегия не работает в позиции {position}: {why, select, unanswered {на один из ходов чёрных нет ответа} illegal {ход белых невозможен} astray {вариант приводит не туда, куда указано} limit {один из вариантов нарушает ограничение игры} other {она ведёт по кругу}}.",
  },
} satisfies Record<keyof HuntErrorCodes, Message>;
