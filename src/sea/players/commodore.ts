import { likeliestCells } from "../odds/salvo.js";
import { chancesOfShares, chancesWithoutSweep, sweepForMove } from "./move-odds.js";
import { withOpeningMemory } from "./opening-memory.js";
import type { Shooter } from "./player.js";

const chancesIn = withOpeningMemory((position) => {
  const tally = sweepForMove(position)?.tally();
  return tally?.total ? chancesOfShares(position, tally.shares) : chancesWithoutSweep(position);
});

/** Shoots the likeliest cells, with all fitting layouts equally likely, and breaks ties at random. */
export const commodore: Shooter = (view, random) => likeliestCells(view, chancesIn(view), view.shots, random);
