import { LATIN_LETTERS } from "../../core/letters.js";
import { sumOf } from "../../core/sum.js";
import { techniqueNames } from "../../i18n/solitaire.js";
import { gradeNames } from "../../i18n/solitaire-grades.js";
import { PuzzleNarrator, stepsWithin } from "../../i18n/solitaire-reasons.js";
import { puzzleText } from "../../i18n/solitaire-terminal.js";
import { latinNames } from "../../sea/cells.js";
import { explainPuzzle, type PuzzleExplanation } from "../../solitaire/explain/explain.js";
import { positionsSearched } from "../../solitaire/explain/long-trial.js";
import type { PuzzleStep, StepReason } from "../../solitaire/explain/step.js";
import { checkedMarks, withSettled } from "../../solitaire/marks.js";
import { GRADES, type Puzzle } from "../../solitaire/puzzle.js";
import type { Command, Context } from "../command.js";
import { choiceOption } from "../options.js";
import { searchOptions, WORK_OPTION } from "../sea/search-options.js";
import { drawPuzzle, drawSolutions, fleetLine, indented, narratorFor } from "./board.js";
import { forEachPuzzle, LETTERS_OPTION } from "./options.js";

export const command: Command = {
  summary: puzzleText.explain,
  args: { "<files...>": puzzleText.files },
  options: { "--boards": puzzleText.boards, "--up-to <grade>": puzzleText.upTo, ...WORK_OPTION, ...LETTERS_OPTION },
  pictures: "all",
  examples: ["kletka solitaire explain puzzle.txt", "kletka solitaire explain puzzle.txt --boards --svg steps.svg"],
  run(context: Context): void {
    const { options, out } = context;
    const upTo = choiceOption(options, "upTo", GRADES);
    forEachPuzzle(context, (puzzle, heading) => {
      const found = explainPuzzle(puzzle, { ...searchOptions(context), upTo, allowSeveral: true });
      const narrator = new PuzzleNarrator(out.t, LATIN_LETTERS, puzzle.width);
      const steps = found.steps.map((step) => dataOf(narrator, puzzle, step));
      const [grid, otherGrid] = found.choice?.grids ?? [];
      const choice = found.choice && { cells: latinNames(puzzle, found.choice.cells), grid, otherGrid };
      out.result({ grade: found.grade, steps, choice }, () => [...heading, ...describe(context, puzzle, found)]);
    });
  },
};

function dataOf(narrator: PuzzleNarrator, puzzle: Puzzle, step: PuzzleStep): object {
  const { technique, water, ship, refutation } = step;
  const reasonOf = (reason: StepReason): object => ({
    text: narrator.sentence(reason),
    focus: latinNames(puzzle, reason.focus),
  });
  return {
    technique,
    water: latinNames(puzzle, water),
    ship: latinNames(puzzle, ship),
    ...reasonOf(step),
    ...(refutation && {
      text: narrator
        .why(step)
        .map(({ text }) => text)
        .join(" "),
      refutation: {
        length: stepsWithin(step),
        positions: positionsSearched(step) || undefined,
        steps: refutation.steps.map((inner) => dataOf(narrator, puzzle, inner)),
        clash: reasonOf(refutation.clash),
      },
    }),
  };
}

function describe({ options, out }: Context, puzzle: Puzzle, { grade, steps, choice }: PuzzleExplanation): string[] {
  const { t } = out;
  const narrator = narratorFor(out, puzzle);
  const lines = [fleetLine(out, puzzle), ...drawPuzzle(out, { puzzle }), ""];
  let marks = checkedMarks(puzzle, "");
  for (const [index, step] of steps.entries()) {
    const caption = `${index + 1}. ${t(techniqueNames[step.technique])}`;
    const [first, ...rest] = narrator.step(step);
    lines.push(`${out.paint("bold", `${caption}.`)} ${first!.text}`, ...indented(rest, 3));
    marks = withSettled(puzzle, marks, step);
    if (options.boards)
      lines.push(...drawPuzzle(out, { puzzle, marks, hints: [...step.water, ...step.ship] }, { caption }), "");
  }
  const trials = steps.filter(({ technique }) => technique === "trial").length;
  const verdict = t(puzzleText.graded, { grade: t(gradeNames[grade]).toLowerCase(), steps: steps.length, trials });
  const searches = steps.map(positionsSearched).filter(Boolean);
  const ending = choice
    ? [
        ...drawPuzzle(out, { puzzle, marks, focus: choice.cells }),
        narrator.choice(choice.cells),
        "",
        ...drawSolutions(out, puzzle, choice.grids),
      ]
    : [...(options.boards ? [] : drawPuzzle(out, { puzzle, marks: marks.replaceAll("~", ".") })), verdict];
  return [
    ...lines,
    ...(lines.at(-1) === "" ? [] : [""]),
    ...ending,
    ...(searches.length > 0 ? [t(puzzleText.searches, { count: searches.length, positions: sumOf(searches) })] : []),
  ];
}
