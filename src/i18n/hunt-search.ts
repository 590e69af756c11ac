import type { Catalogue, Translate } from "./translate.js";

export const searchWords = {
  searching: { en: "Looking for a good move…", ru: "Ищем хороший ход…" },
  unproved: {
    en: "Try {move}. This is unproved: a short search chose it.",
    ru: "Попробуйте {move}. Это не доказано: перебор был коротким.",
  },
  wins: {
    en: "Try {move}. It is proved to win within {moves, plural, one {# move} other {# moves}}.",
    ru: "Попробуйте {move}. Доказан выигрыш не более чем за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
  },
  loses: {
    en: "Try {move}, though every move is proved to lose to best play.",
    ru: "Попробуйте {move}, хотя доказано, что при лучшей игре проигрывает любой ход.",
  },
} satisfies Catalogue;

interface Searched<Move> {
  readonly move: Move;
  readonly side: string;
  readonly proved: { readonly winner: string; readonly plies: number } | null;
}

/** A hint from a search with no table, with how far it can be trusted. */
export function describeSearched<Move>(
  t: Translate,
  { move, side, proved }: Searched<Move>,
  spell: (move: Move) => string,
): string {
  const words = !proved ? searchWords.unproved : proved.winner === side ? searchWords.wins : searchWords.loses;
  return t(words, { move: spell(move), moves: Math.ceil((proved?.plies ?? 0) / 2) });
}
