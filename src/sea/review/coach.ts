import { createRandom } from "../../core/random.js";
import { sumOf } from "../../core/sum.js";
import type { Cell } from "../cells.js";
import { constraintsOf } from "../constraints.js";
import type { Odds } from "../odds/types.js";
import { hintRatings } from "../players/computer.js";
import { shooterFor } from "../players/levels.js";
import { EMPTY_PROFILE, type Profile } from "../players/profile.js";
import { type Position, unshotCells } from "../position.js";
import { soloView } from "../view.js";
import { reasonIfEmpty, reasonIfWorse, type ShotReason } from "./reasons.js";

/** The levels whose shots are judged in the player's place, to give accuracy a scale. Commodore's is always 100. */
const YARDSTICKS = ["cadet", "captain"] as const;
/** Cadet's shots are random, so each level has several goes. */
const GOES = 3;
/** Equal figures can differ in their last digits, having been summed in different orders. */
const ROUNDING = 1e-9;

/** A shot that had a better one. */
export interface Mistake {
  /** The index of its turn. */
  readonly turn: number;
  readonly cell: Cell;
  readonly chance: number;
  readonly better: Cell;
  readonly betterChance: number;
  readonly reason: ShotReason;
  /** Whether the shot is known to have hit all the same. */
  readonly lucky?: boolean;
  /** Every cell that would have cost nothing instead. */
  readonly fine: readonly Cell[];
}

/** What the coach makes of one turn. */
export interface Judgement {
  /** From 0 to 100: the mean over the turn's shots of the cell's chance, as a share of the better cell's. */
  readonly accuracy: number;
  /** The same for what two levels would have shot here. */
  readonly yardsticks: { readonly cadet: number; readonly captain: number };
  readonly mistakes: readonly Mistake[];
}

/** One turn, with what was known before it. */
export interface Moment {
  readonly before: Position;
  readonly cells: readonly Cell[];
  readonly odds: Odds;
  /** Those of `cells` that had to be empty. */
  readonly wasted: readonly Cell[];
}

/** Judges a game's turns in order. A hint costs nothing, and a better cell that is put off is held against a player once. */
export class Coach {
  readonly #profiles: readonly Profile[];
  /** The cells already held against the player, each with its chance at the time. */
  readonly #putOff = new Map<Cell, number>();

  /** `profile` is one that may have shaped some of the hints. */
  constructor(profile: Profile) {
    this.#profiles = profile.games.length > 0 ? [EMPTY_PROFILE, profile] : [EMPTY_PROFILE];
  }

  judge({ before, cells, odds, wasted }: Moment): Judgement {
    const { chances } = odds;
    const view = soloView(before, cells.length);
    const open = unshotCells(before).sort((a, b) => chances[b]! - chances[a]!);
    // A cell that has become far likelier since it was put off is news.
    const fresh = open.filter((cell) => chances[cell]! > 2 * (this.#putOff.get(cell) ?? 0));
    const slack = 2 * odds.standardError + ROUNDING;
    let hints: ReadonlySet<Cell> | undefined;
    const isHint = (cell: Cell): boolean => {
      hints ??= new Set(this.#profiles.flatMap((profile) => bestRated(open, hintRatings(view, profile), cells.length)));
      return hints.has(cell);
    };

    /** Pairs each shot that cost something with a better cell that the salvo left out, the worst with the best. */
    const passedOver = (salvo: readonly Cell[], isExcused: (cell: Cell) => boolean): (readonly [Cell, Cell])[] => {
      const pairs: (readonly [Cell, Cell])[] = [];
      for (const cell of salvo.toSorted((a, b) => chances[a]! - chances[b]!)) {
        const isLeft = (other: Cell): boolean => !salvo.includes(other) && !pairs.some(([, used]) => used === other);
        // A cell that cannot hold a ship is a mistake however often the others were put off.
        const better = (chances[cell] === 0 ? open : fresh).find(isLeft);
        const isWorse = better !== undefined && (chances[better]! - chances[cell]! > slack || wasted.includes(cell));
        if (isWorse && !isExcused(cell)) pairs.push([cell, better]);
      }
      return pairs;
    };
    const accuracyOf = (pairs: readonly (readonly [Cell, Cell])[]): number =>
      100 * (1 - sumOf(pairs.map(([cell, better]) => 1 - chances[cell]! / (chances[better] || 1))) / cells.length);

    const [cadet, captain] = YARDSTICKS.map((level) => {
      const salvos = Array.from({ length: GOES }, (_, go) =>
        shooterFor(level)(view, createRandom(go, before.turns.length)),
      );
      return sumOf(salvos.map((salvo) => accuracyOf(passedOver(salvo, isHint)))) / GOES;
    });
    const pairs = passedOver(cells, isHint);
    const mistakes = pairs.map(([cell, better]): Mistake => {
      const constraints = constraintsOf(before);
      const [chance, betterChance] = [chances[cell]!, chances[better]!];
      const reason = wasted.includes(cell)
        ? reasonIfEmpty(constraints, cell)
        : reasonIfWorse(constraints, cell, better);
      const fine = open.filter(
        (other) => !cells.includes(other) && (betterChance - chances[other]! <= slack || isHint(other)),
      );
      return { turn: before.turns.length, cell, chance, better, betterChance, reason, fine };
    });
    for (const { better, betterChance } of mistakes) this.#putOff.set(better, betterChance);
    return { accuracy: accuracyOf(pairs), yardsticks: { cadet: cadet!, captain: captain! }, mistakes };
  }
}

/** The cells that a hint of `count` shots can name, whichever way it breaks ties. */
function bestRated(open: readonly Cell[], ratings: readonly number[], count: number): Cell[] {
  const least = open.map((cell) => ratings[cell]!).sort((a, b) => b - a)[count - 1]!;
  return open.filter((cell) => ratings[cell]! > 0 && ratings[cell]! >= least - ROUNDING);
}
