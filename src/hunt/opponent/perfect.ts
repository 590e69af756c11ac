import { type Game, timesIn } from "../game.js";
import { canNeverTrap } from "../hopeless.js";
import { type Moment, momentAfter } from "../moment.js";
import { type Move, piecesLeft } from "../position.js";
import { NEVER } from "../solver/distances.js";
import type { Solution } from "../solver/solution.js";
import { hasLimits } from "../solver/verdict.js";
import { perSpot, type Spot, spotAt } from "../spots.js";
import { escapeMeter } from "./escape.js";

interface Step {
  readonly move: Move;
  readonly spot: Spot;
  readonly standing: Moment;
  readonly endsGame: boolean;
}

interface Option extends Step {
  /** The plies that White needs after this move, within the game's limits, or NEVER. */
  readonly plies: number;
}

/** For variety, a lost defence may be this much shorter than the longest that is equally hard to answer. */
const PLIES_FOR_VARIETY = 4;

/** What holds of a position whatever came before it. */
interface Facts {
  /** For White, in a game that starts there. */
  isWon(spot: Spot): boolean;
  isHopeless(spot: Spot): boolean;
}

const knownFacts = new WeakMap<Solution, Facts>();

function factsOf(solution: Solution): Facts {
  const facts = knownFacts.get(solution) ?? {
    isWon: perSpot(({ position }) => solution.value(position).winner === "white"),
    isHopeless: perSpot(({ position }) => canNeverTrap(solution.rules, position)),
  };
  knownFacts.set(solution, facts);
  return facts;
}

/** The moves that the perfect player holds equally good. The game must not be over. */
export function perfectMoves(solution: Solution, game: Game): Move[] {
  const { rules, position } = game;
  const facts = factsOf(solution);
  // A history only takes wins away. Under limits, though, a new game is no quicker to judge than this one.
  const mayBeWon = hasLimits(rules) ? (): boolean => true : facts.isWon;
  const stepsFrom = (from: Moment): Step[] =>
    spotAt(rules, from.position).exits.map(({ move, spot }) => {
      const standing = momentAfter(rules, from, move, spot);
      return { move, spot, standing, endsGame: standing.outcome !== null };
    });
  const valued = ({ move, spot, standing, endsGame }: Step): Option => {
    const plies = (mayBeWon(spot) ? solution.value(standing).plies : null) ?? NEVER;
    return { move, spot, standing, endsGame, plies };
  };
  const occurrences = ({ spot }: Option): number => timesIn(game.positions, spot.position);
  const isWhite = position.toMove === "white";
  const isWin = ({ plies }: Option): boolean => (plies !== NEVER) === isWhite;
  const isHopeless = ({ spot }: Option): boolean => facts.isHopeless(spot);

  /** Black is safest where even a new game would give White nothing, and then ends the game as soon as it can. */
  function bestEscapes(wins: Option[]): Option[] {
    const nearness = rules.escape.length > 0 ? escapeMeter(solution) : (): number[] => [];
    return least(wins, (option) => [
      Number(!option.endsGame),
      Number(facts.isWon(option.spot)),
      piecesLeft(option.standing.position),
      ...nearness(option.standing.position),
      Number(!isHopeless(option)),
      -occurrences(option),
    ]);
  }

  /** The fewest safe replies, so long as there is a wrong one too and none that ends the game on the spot. */
  function hardestDefences(losses: Option[]): Option[] {
    const hardest = least(losses, (option) => {
      const replies = option.endsGame ? [] : stepsFrom(option.standing).map(valued);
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

  const steps = stepsFrom(game);
  // Only ending the game at once can be better for Black than a move that is safe whatever came before.
  const isSafe = ({ spot }: Step): boolean => !isWhite && !mayBeWon(spot);
  const options = (steps.some(isSafe) ? steps.filter((step) => isSafe(step) || step.endsGame) : steps).map(valued);
  const wins = options.filter(isWin);
  const fastest = (): Option[] => least(wins, ({ plies }) => [plies]);
  const chosen = wins.length === 0 ? hardestDefences(options) : isWhite ? fastest() : bestEscapes(wins);
  return chosen.map(({ move }) => move);
}

/** The items whose list of costs is least, comparing the first cost first. */
function least<T>(items: readonly T[], costsOf: (item: T) => readonly number[]): T[] {
  if (items.length === 1) return [...items];
  const costs = items.map(costsOf);
  const compare = (a: readonly number[], b: readonly number[]): number => {
    const first = a.findIndex((cost, index) => cost !== b[index]);
    return first < 0 ? 0 : a[first]! - b[first]!;
  };
  const lowest = costs.reduce((a, b) => (compare(b, a) < 0 ? b : a));
  return items.filter((_, index) => compare(costs[index]!, lowest) === 0);
}
