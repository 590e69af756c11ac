import { type Budget, DEFAULT_BUDGET } from "../../core/budget.js";
import {
  type Answer,
  announce,
  answerKey,
  possibleOutcomes,
  possibleShotAnswers,
  type ShotOutcome,
  shotAnswers,
  withSizesAllOrNone,
} from "../answer.js";
import { type Cell, cellNames } from "../cells.js";
import { constraintsOf } from "../constraints.js";
import { geometryOf } from "../geometry.js";
import { formatAnswer } from "../notation/answers.js";
import { stuckHits } from "../odds/diagnosis/stuck-hits.js";
import { anyLayoutFits } from "../odds/layouts.js";
import { type Position, showsShip, type Turn, withMarks } from "../position.js";
import { type Rules, shipGroups, shipSizes, tellsSunk } from "../rules.js";

/** One slip put right: another answer to one turn, or another mark on one cell or on whole ships of the grid. */
export type Correction =
  | { readonly kind: "answer"; readonly index: number; readonly turn: Turn }
  | { readonly kind: "mark"; readonly cells: readonly Cell[]; readonly mark: ShotOutcome }
  | { readonly kind: "finished"; readonly cells: readonly Cell[] };

export interface Corrections {
  /** Each is proved to leave some layout. Finished ships come first, then the latest answers. */
  readonly corrections: readonly Correction[];
  /** False if the budget ran out, so that there may be more. */
  readonly complete: boolean;
}

/** What it costs to compile a position, in steps of work for each placement. */
const SETUP_WORK = 300;

/** The single corrections after which some layout fits a position that none fits now. */
export function findCorrections(position: Position, budget: Partial<Budget> = {}): Corrections {
  const { work, memory } = { ...DEFAULT_BUDGET, ...budget };
  const all = [...finishedShips(position), ...otherAnswers(position), ...otherMarks(position)];
  const setup = SETUP_WORK * (geometryOf(position.rules).placements.length + 1);
  const tried = all.slice(0, Math.floor(work / 2 / setup));
  // Most candidates contradict themselves at a glance, so the work is shared among the rest.
  const plausible = tried.filter((correction) => !constraintsOf(corrected(position, correction)).contradictory);
  const share = { work: work / 2 / plausible.length, memory };
  const verdicts = plausible.map((correction) => anyLayoutFits(corrected(position, correction), { budget: share }));
  return {
    corrections: plausible.filter((_, index) => verdicts[index] === "yes"),
    complete: tried.length === all.length && !verdicts.includes("unknown"),
  };
}

export function corrected(position: Position, correction: Correction): Position {
  if (correction.kind === "answer")
    return { ...position, turns: position.turns.with(correction.index, correction.turn) };
  return withMarks(position, correction.cells, correction.kind === "mark" ? correction.mark : "sunk");
}

/** A correction as the parameters of the message that words it. */
export function correctionParams(
  rules: Rules,
  correction: Correction,
  letters: string,
  words: Readonly<Record<ShotOutcome, string>>,
): Record<string, string | number> {
  if (correction.kind === "answer") {
    const { kind, index, turn } = correction;
    return { kind, cells: cellNames(rules, turn.cells, letters), turn: index + 1, answer: formatAnswer(turn, words) };
  }
  const kind = correction.kind === "mark" ? correction.mark : correction.kind;
  return { kind, cells: cellNames(rules, correction.cells, letters) };
}

/** Ships that were left marked `x` although they went down: each one alone, and all that cannot be afloat. */
function finishedShips(position: Position): Correction[] {
  const { rules, grid } = position;
  if (!grid || !tellsSunk(rules)) return [];
  const ships = geometryOf(rules)
    .placements.map(({ cells }) => cells)
    .filter((cells) => cells.every((cell) => showsShip(grid[cell])));
  const choices = [stuckHits(position), ...ships].map((cells) => cells.filter((cell) => grid[cell] === "hit"));
  const distinct = new Map(choices.filter(({ length }) => length > 0).map((cells) => [cells.join(), cells]));
  return [...distinct.values()].map((cells) => ({ kind: "finished", cells }));
}

function otherMarks({ rules, grid = [] }: Position): Correction[] {
  const sunkCells = [...grid.keys()].filter((cell) => grid[cell] === "sunk");
  const raised = shipGroups(rules, sunkCells).filter(({ length }) => length > 1);
  const marks = possibleOutcomes(rules);
  // A hit that should be sunk is already among the finished ships.
  const single = grid.flatMap((old, cell) =>
    marks
      .filter((mark) => old !== "unknown" && mark !== old && !(old === "hit" && mark === "sunk"))
      .map((mark) => ({
        cells: [cell],
        mark,
      })),
  );
  return [...raised.map((cells) => ({ cells, mark: "hit" as const })), ...single].map((change) => ({
    kind: "mark",
    ...change,
  }));
}

function otherAnswers({ rules, turns }: Position): Correction[] {
  const ofTurn = (turn: Turn, index: number): Correction[] =>
    answersOneSlipAway(rules, turn).map((answer) => ({
      kind: "answer",
      index,
      turn: { cells: turn.cells, ...answer },
    }));
  return turns.map(ofTurn).reverse().flat();
}

/** The answers in which one shot had another outcome, or struck a ship of another size. */
function answersOneSlipAway(rules: Rules, answer: Answer): Answer[] {
  const shots = shotAnswers(answer);
  const others = shots.flatMap((shot, index) => {
    const outcomes = possibleShotAnswers(rules).filter(({ outcome }) => outcome !== shot.outcome);
    const sizes = shot.size ? shipSizes(rules).filter((size) => size !== shot.size) : [];
    return [...outcomes, ...sizes.map((size) => ({ ...shot, size }))].map((other) =>
      announce(rules, rules.tellEachShot ? shots.with(index, other) : withSizesAllOrNone(shots.with(index, other))),
    );
  });
  return [...new Map(others.map((other) => [answerKey(other), other])).values()];
}
