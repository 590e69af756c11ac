import { checkCallback, checkFields } from "../../core/arguments.js";
import { KletkaError } from "../../core/errors.js";
import { LIMITS } from "../../core/limits.js";
import type { OnProgress } from "../../core/progress.js";
import { mirrorOf } from "../mirror.js";
import { type Moment, momentAfter, momentAt } from "../moment.js";
import { nameOf } from "../named.js";
import { formatPosition } from "../notation/position.js";
import { isAdvance, legalMoves, type Position, startPosition } from "../position.js";
import type { Solution } from "../solver/solution.js";
import { checkStrategy } from "./check.js";
import type { Reply, Strategy, WhiteStep } from "./strategy.js";

/** What a strategy keeps in mind of the way to a position. The less that is, the more of its lines meet. */
type Memory = (moment: Moment) => Moment;

const stalls: Memory = (moment) => ({ ...moment, blackMoves: 0, positions: [moment.position] });
const nothing: Memory = (moment) => ({ ...stalls(moment), stall: 0 });
const everything: Memory = (moment) => ({ ...moment, blackMoves: 0 });

/**
 * A fastest win from a position that White wins. Among equally fast moves it takes the one that leaves least to
 * learn: a named position, then one that it has met already, then the one that leaves Black the fewest moves.
 */
export function findStrategy(solution: Solution, from?: Position, onProgress?: OnProgress): Strategy {
  checkFields("solution", solution, "rules", "value", "moves");
  checkCallback("onProgress", onProgress);
  const { rules } = solution;
  const start = momentAt(rules, from ?? startPosition(rules));
  const { plies } = solution.value(start);
  if (plies === null) throw new KletkaError("not-won", { position: formatPosition(start.position) });
  if (rules.stallLimit === null) return build(solution, start, nothing, onProgress);
  for (const memory of [nothing, stalls]) {
    try {
      const strategy = build(solution, start, memory, onProgress);
      if (checkStrategy(rules, strategy).plies === plies) return strategy;
    } catch (error) {
      if (!(error instanceof KletkaError) || error.code !== "broken-strategy") throw error;
    }
  }
  return build(solution, start, everything, onProgress);
}

function build(solution: Solution, start: Moment, remembered: Memory, onProgress?: OnProgress): Strategy {
  const { rules } = solution;
  const mirror = mirrorOf(rules);
  const nodes: { position: Position; plies: number; replies: Reply[] }[] = [];
  const moments: Moment[] = [];
  const met = new Map<string, Omit<WhiteStep, "white">>();
  const keyOf = ({ positions, stall }: Moment): string => `${positions.map(formatPosition)} ${stall}`;
  const imageOf = (moment: Moment): Moment => ({
    ...moment,
    position: mirror!.position(moment.position),
    positions: moment.positions.map(mirror!.position),
  });

  function add(moment: Moment): void {
    const limit = LIMITS.huntStrategyPositions;
    if (nodes.length === limit) throw new KletkaError("strategy-too-large", { limit });
    if (mirror) met.set(keyOf(imageOf(moment)), { next: nodes.length, mirrored: true });
    met.set(keyOf(moment), { next: nodes.length, mirrored: false });
    nodes.push({ position: moment.position, plies: solution.value(moment).plies!, replies: [] });
    moments.push(moment);
  }

  function answer(moment: Moment): WhiteStep {
    const options = solution.moves(moment);
    const choices = options
      .filter(({ plies }) => plies === options[0]!.plies)
      .map(({ move }) => {
        const after = remembered(momentAfter(rules, moment, move));
        const name = nameOf(rules, after.position);
        const isMet = met.has(keyOf(after));
        const burden = name
          ? -2
          : isMet
            ? -1
            : 2 * legalMoves(rules, after.position).length + Number(!isAdvance(rules, move));
        return { move, after, name, isMet, burden };
      });
    const { move, after, name, isMet } = choices.reduce((best, choice) =>
      choice.burden < best.burden ? choice : best,
    );
    // A named position is set out the way round that it is known.
    if (!isMet) add(name?.mirrored ? imageOf(after) : after);
    return { white: move, ...met.get(keyOf(after))! };
  }

  if (start.position.toMove === "black") add(start);
  const opening = start.position.toMove === "white" ? answer(start) : null;
  for (const [done, moment] of moments.entries()) {
    onProgress?.(done, null);
    for (const black of legalMoves(rules, moment.position))
      nodes[done]!.replies.push({ black, ...answer(momentAfter(rules, moment, black)) });
  }
  return { start: start.position, opening, nodes };
}
