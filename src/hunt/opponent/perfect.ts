import type { Game } from "../game.js";
import { canNeverTrap } from "../hopeless.js";
import { type Moment, momentAfter } from "../moment.js";
import { legalMoves, type Move, piecesLeft, samePosition } from "../position.js";
import { NEVER } from "../solver/distances.js";
import type { Solution } from "../solver/solution.js";
import { escapeMeter } from "./escape.js";

interface Option {
  readonly move: Move;
  readonly standing: Moment;
  readonly endsGame: boolean;
  /** The plies that White needs after this move, within the game's limits, or NEVER. */
  readonly plies: number;
}

/** For variety, a lost defence may be this much shorter than the longest that is equally hard to answer. */
const PLIES_FOR_VARIETY = 4;

/** The moves that the perfect player holds equally good. The game must not be over. */
export function perfectMoves(solution: Solution, game: Game): Move[] {
  const { rules, position } = game;
  const optionsAt = (from: Moment): Option[] =>
    legalMoves(rules, from.position).map((move) => {
      const standing = momentAfter(rules, from, move);
      return { move, standing, endsGame: standing.outcome !== null, plies: solution.value(standing).plies ?? NEVER };
    });
  const occurrences = ({ standing }: Option): number =>
    game.positions.filter((earlier) => samePosition(earlier, standing.position)).length;
  const isWhite = position.toMove === "white";
  const isWin = ({ plies }: Option): boolean => (plies !== NEVER) === isWhite;
  const isHopeless = ({ standing }: Option): boolean => canNeverTrap(rules, standing.position);

  /** Black is safest where even a new game would give White nothing, and then ends the game as soon as it can. */
  function bestEscapes(wins: Option[]): Option[] {
    const nearness = rules.escape.length > 0 ? escapeMeter(solution) : (): number[] => [];
    return least(wins, (option) => [
      Number(!option.endsGame),
      Number(solution.value(option.standing.position).winner === "white"),
      piecesLeft(option.standing.position),
      ...nearness(option.standing.position),
      Number(!isHopeless(option)),
      -occurrences(option),
    ]);
  }

  /** The fewest safe replies, so long as there is a wrong one too and none that ends the game on the spot. */
  function hardestDefences(losses: Option[]): Option[] {
    const hardest = least(losses, (option) => {
      const replies = option.endsGame ? [] : optionsAt(option.standing);
      const safe = replies.filter((reply) => !isWin(reply));
      const canGoWrong = safe.length < replies.length;
      return [
        Number(option.endsGame),
        Number(safe.some(({ endsGame }) => endsGame)),
        Number(!canGoWrong),
        canGoWrong ? safe.length : isWhite ? Number(isHopeless(option)) : -option.plies,
      ];
    });
    if (isWhite) return least(hardest, (option) => [occurrences(option)]);
    const longest = Math.max(...hardest.map(({ plies }) => plies));
    return hardest.filter(({ plies }) => plies >= longest - PLIES_FOR_VARIETY);
  }

  const options = optionsAt(game);
  const wins = options.filter(isWin);
  const fastest = (): Option[] => least(wins, ({ plies }) => [plies]);
  const chosen = wins.length === 0 ? hardestDefences(options) : isWhite ? fastest() : bestEscapes(wins);
  return chosen.map(({ move }) => move);
}

/** The items whose list of costs is least, comparing the first cost first. */
function least<T>(items: readonly T[], costsOf: (item: T) => readonly number[]): T[] {
  let kept = items.map((item) => ({ item, costs: costsOf(item) }));
  for (const index of kept[0]!.costs.keys()) {
    const lowest = Math.min(...kept.map(({ costs }) => costs[index]!));
    kept = kept.filter(({ costs }) => costs[index] === lowest);
  }
  return kept.map(({ item }) => item);
}
