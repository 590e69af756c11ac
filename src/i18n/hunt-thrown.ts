import { describeValue } from "./hunt.js";
import type { Catalogue, Translate } from "./translate.js";

export const thrownWords = {
  thrown: {
    en: "{move} threw the win away. Before it: {before}. After it: {after}.",
    ru: "Ход {move} упустил победу. До него: {before}. После него: {after}.",
  },
  resigned: {
    en: "{side, select, white {White} other {Black}} resigned a won position. With best play: {value}.",
    ru: "{side, select, white {Белые} other {Чёрные}} сдались в выигранной позиции. При лучшей игре {value}.",
    cast: {
      en: "The {side, select, white {{pack}} other {{prey}}} resigned a won position. With best play: {value}.",
      ru: "{side, select, white {{Pack} сдались} other {{Prey} сдался}} в выигранной позиции. При лучшей игре {value}.",
    },
  },
  toPlay: { en: "The move to play was {move}.", ru: "Нужно было сыграть {move}." },
  tryAgain: { en: "Try that move again", ru: "Переиграть этот ход" },
  reply: { en: "The answer to it is {move}.", ru: "На него следует {move}." },
  task: {
    en: "You played {move} here. Find a move that keeps the win.",
    ru: "Здесь был ход {move}. Найдите ход, который сохраняет победу.",
  },
  found: { en: "Yes! {move} keeps the win.", ru: "Да! {move} сохраняет победу." },
  notYet: { en: "{move} loses the win too. Try another.", ru: "{move} тоже упускает победу. Попробуйте ещё." },
  answer: { en: "The win was kept by {moves}.", ru: "Победу сохраняли: {moves}." },
  ask: { en: "Your move (Enter shows the answer):", ru: "Ваш ход (Enter покажет ответ):" },
  retry: { en: "then try the move that threw the win away again", ru: "затем переиграть ход, упустивший победу" },
  howToRetry: {
    en: "To try it again, give the saved game to: kletka hunt review --retry",
    ru: "Чтобы переиграть этот ход, передайте сохранённую партию команде: kletka hunt review --retry",
  },
} satisfies Catalogue;

type Worth = Parameters<typeof describeValue>[1];

interface Thrown<Move> {
  /** As it stands before the move in a line, such as `3...`. */
  readonly number: string;
  readonly move: Move;
  readonly reply: Move | null;
  readonly before: Worth;
  readonly after: Worth;
}

export function describeThrownWin<Move>(t: Translate, thrown: Thrown<Move>, spell: (move: Move) => string): string {
  const { number, move, before, after, reply } = thrown;
  const what = t(thrownWords.thrown, {
    move: `${number}\u00a0${spell(move)}`,
    before: describeValue(t, before),
    after: describeValue(t, after),
  });
  return reply ? `${what} ${t(thrownWords.reply, { move: spell(reply) })}` : what;
}

export function describeResignedWin<Move>(
  t: Translate,
  { side, value, move }: { side: string; value: Worth; move: Move | null },
  spell: (move: Move) => string,
): string {
  const what = t(thrownWords.resigned, { side, value: describeValue(t, value) });
  return move ? `${what} ${t(thrownWords.toPlay, { move: spell(move) })}` : what;
}
