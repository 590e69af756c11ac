import type { Random } from "../../core/random.js";
import { answerShots, isSunk } from "../game.js";
import type { Position, Turn } from "../position.js";
import { soloView, type View } from "../view.js";
import { captain } from "./captain.js";

const IMAGINED_GAMES = 16;
/** Among shots that win the race equally often, this prefers fewer misses. */
const TIE_BREAK = 1e-4;

/**
 * What it is worth to finish with a number of further misses. In a real game that is the chance of finishing first,
 * found by imagining the other side's hunt for our own fleet. It is followed only as far as `mostMisses` matter.
 */
export function payoffFor(view: View, mostMisses: number, random: Random): (misses: number) => number {
  const { rules, own } = view;
  if (!own) return (misses) => -misses;
  // When a hit earns another shot only misses pass the turn. Otherwise every shot does, so the hits left count too.
  const lead = rules.shootAgain ? 0 : hitsIn(view.turns) - hitsIn(own.incoming);
  const theirMisses = (): number => {
    let position: Position = { rules, turns: own.incoming };
    let misses = 0;
    while (!isSunk(position) && misses + lead < mostMisses) {
      const turn = answerShots(own.fleet, position, captain(soloView(position), random));
      position = { rules, turns: [...position.turns, turn] };
      misses += turn.miss;
    }
    return misses;
  };
  const allowances = Array.from({ length: IMAGINED_GAMES }, () => theirMisses() + lead);
  return (misses) => allowances.filter((allowed) => misses <= allowed).length / IMAGINED_GAMES - TIE_BREAK * misses;
}

function hitsIn(turns: readonly Turn[]): number {
  return turns.reduce((sum, { hit, sunk }) => sum + hit + sunk, 0);
}
