import type { VNode } from "preact";
import { createRandom } from "../../../core/random.js";
import { mirrorOf } from "../../../hunt/mirror.js";
import { formatMoves } from "../../../hunt/notation/format-line.js";
import { formatPlacement } from "../../../hunt/notation/position.js";
import type { Move, Position } from "../../../hunt/position.js";
import { describeValue } from "../../../i18n/hunt.js";
import { huntProblems } from "../../../i18n/web/hunt-coach.js";
import { describePieces, spelt } from "../../boards/hunt/drawing.js";
import { HuntPicture } from "../../boards/hunt/picture.js";
import { t, translate } from "../../shell/settings.js";
import type { Problem, ProblemKind } from "../course.js";
import type { Facts, Puzzle } from "./facts.js";
import { FRENCH, loadFacts, movesToTrap, valueAt } from "./french.js";

/** Longer wins are too much to work out on paper. */
const MOST_MOVES = 5;

function picture(pieces: Position, arrows?: readonly Move[]): VNode {
  return (
    <HuntPicture board={FRENCH} pieces={pieces} arrows={arrows} label={describePieces({ board: FRENCH, pieces })} />
  );
}

/** A kind deals its puzzles in an order that the seed gives. No sheet has both a position and its mirror image. */
function kind(
  name: "trap" | "escape" | "who",
  poolOf: (facts: Facts) => readonly Puzzle[],
  answerTo: (facts: Facts, puzzle: Puzzle) => string,
): ProblemKind {
  const words = huntProblems[name];
  return {
    id: `hunt-${name}`,
    title: words.title,
    async make(seed, index): Promise<Problem> {
      const facts = await loadFacts();
      const shapeOf = ({ position }: Puzzle): string =>
        [position, mirrorOf(FRENCH)!.position(position)].map(formatPlacement).sort()[0]!;
      const shuffled = createRandom(seed, name).shuffled(poolOf(facts));
      const pool = [...new Map(shuffled.map((each) => [shapeOf(each), each])).values()];
      const puzzle = pool[index % pool.length]!;
      return {
        task: () => `${t(words.task, { count: movesToTrap(facts, puzzle.position) })} ${t(huntProblems.reminder)}`,
        picture: () => picture(puzzle.position),
        answer: () => answerTo(facts, puzzle),
        solution: () => picture(puzzle.position, puzzle.line.slice(0, 1)),
      };
    },
  };
}

const shortAttacks = (facts: Facts): Puzzle[] =>
  facts.attacks.filter(({ position, line }) => line.length > 1 && movesToTrap(facts, position) <= MOST_MOVES);

export const PROBLEMS: readonly ProblemKind[] = [
  kind("trap", shortAttacks, (_, { line }) =>
    t(huntProblems.trap.answer, { line: spelt(FRENCH, formatMoves(line, 0)).replaceAll(". ", ".\u00a0") }),
  ),
  kind(
    "escape",
    (facts) => facts.escapes,
    (_, { line }) => t(huntProblems.escape.answer, { move: spelt(FRENCH, line[0]!) }),
  ),
  kind(
    "who",
    (facts) => [
      ...facts.zugzwangs
        .filter((position) => movesToTrap(facts, { ...position, toMove: "black" }) <= MOST_MOVES + 1)
        .map((position) => ({ position, line: [] })),
      ...shortAttacks(facts).filter(({ line }) => line.length <= 5),
    ],
    (facts, { position }) =>
      t(huntProblems.who.answer, {
        white: describeValue(translate.value, valueAt(facts, position)),
        black: describeValue(translate.value, valueAt(facts, { ...position, toMove: "black" })),
      }),
  ),
];
