import { constraintsOf } from "../constraints.js";
import { likeliestCells } from "../odds/likeliest.js";
import { chancesWithoutSweep, sweepForMove } from "./move-odds.js";
import { withOpeningMemory } from "./opening-memory.js";
import type { Shooter } from "./player.js";
import { prospectsOf } from "./shot-rating.js";

const chancesIn = withOpeningMemory((position) => {
  const constraints = constraintsOf(position);
  const tally = sweepForMove(constraints)?.tally();
  return tally?.total ? [...prospectsOf(constraints, tally.shares).chance] : chancesWithoutSweep(position);
});

/** Shoots the likeliest cells, with all fitting layouts equally likely, and breaks ties at random. */
export const commodore: Shooter = (view, random) => likeliestCells(view, chancesIn(view), view.shots, random);
