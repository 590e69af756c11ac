import type { Catalogue, Translate } from "./translate.js";

export const searchWords = {
  unproved: {
    en: "Try {move}. This is unproved: it is the best that a short search found.",
    ru: "Попробуйте {move}. Это не доказано: ход просто лучший из найденных коротким перебором.",
  },
  wins: {
    en: "Try {move}. The search has proved that it wins within {moves, plural, one {# move} other {# moves}}.",
    ru: "Попробуйте {move}. Перебором доказано, что это выигрывает не более чем за {moves, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}.",
  },
  loses: {
    en: "Try {move}, though the search has proved that every move loses to best play.",
    ru: "Попробуйте {move}, хотя перебором доказано, что при лучшей игре соперника проигрывает любой ход.",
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
