import type { Random } from "../../core/random.js";
import type { Cell } from "../cells.js";
import { geometryOf } from "../geometry.js";
import { listLayouts } from "../odds/layouts.js";
import { likeliestCells } from "../odds/salvo.js";
import { unshotCells } from "../position.js";
import { solveEnding } from "../proofs/ending.js";
import { perRules } from "../rules.js";
import type { View } from "../view.js";
import { blendedHabit, mixedShares, mixedWeight } from "./belief.js";
import { chancesOfShares, chancesWithoutSweep, sweepForMove } from "./move-odds.js";
import { withOpeningMemory } from "./opening-memory.js";
import type { Shooter } from "./player.js";
import { payoffFor } from "./race.js";

/** Each cell's rating is shaken by up to this share, so that no fleet meets the same shots every time. */
const SHAKE = 0.03;
const ENDING_LAYOUTS = 60;
const ENDING_WORK = 3e6;

const chancesIn = withOpeningMemory((position) => {
  const sweep = sweepForMove(position);
  const shares = sweep && mixedShares(position.rules, sweep);
  return shares ? chancesOfShares(position, shares) : chancesWithoutSweep(position, blendedHabit(position));
});

/** Infers how the other side places its fleet, and plays the ending exactly. */
export const admiral: Shooter = (view, random) => {
  const ending = endingShot(view, random);
  if (ending !== undefined) return [ending];
  const shaken = chancesIn(view).map((chance) => (chance > 1 - 1e-9 ? 2 : chance * (1 + SHAKE * random.float())));
  return likeliestCells(view, shaken, view.shots, random);
};

const placementIds = perRules(
  (rules) => new Map(geometryOf(rules).placements.map(({ id, cells }) => [cells.join(), id])),
);

function endingShot(view: View, random: Random): Cell | undefined {
  const { rules } = view;
  const layouts = rules.salvo === 1 ? listLayouts(view, ENDING_LAYOUTS, { work: ENDING_WORK / 10 }) : null;
  if (!layouts || layouts.length < 2) return undefined;
  const occupied = new Set(layouts.flat(2));
  const candidates = unshotCells(view).filter((cell) => occupied.has(cell));
  const weights = layouts.map((fleet) =>
    mixedWeight(
      rules,
      fleet.map((ship) => placementIds(rules).get(ship.join())!),
    ),
  );
  const payoff = payoffFor(view, candidates.length, random);
  const shots = solveEnding(view, layouts, { payoff, weights, work: ENDING_WORK })?.shots;
  return shots?.length ? random.pick(shots) : undefined;
}
