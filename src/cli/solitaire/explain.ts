import { LATIN_LETTERS } from "../../core/letters.js";
import { techniqueNames } from "../../i18n/solitaire.js";
import { gradeNames } from "../../i18n/solitaire-grades.js";
import { PuzzleNarrator } from "../../i18n/solitaire-reasons.js";
import { puzzleText } from "../../i18n/solitaire-terminal.js";
import { latinNames } from "../../sea/cells.js";
import { explainPuzzle, type PuzzleExplanation } from "../../solitaire/explain/explain.js";
import type { PuzzleStep, StepReason } from "../../solitaire/explain/step.js";
import { checkedMarks, withSettled } from "../../solitaire/marks.js";
import { GRADES, type Puzzle } from "../../solitaire/puzzle.js";
import type { Command, Context } from "../command.js";
import { choiceOption } from "../options.js";
import { searchOptions, WORK_OPTION } from "../sea/search-options.js";
import { drawPuzzle, fleetLine, indented, narratorFor, onSoundPuzzle } from "./board.js";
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
      const found = onSoundPuzzle(out, puzzle, () => explainPuzzle(puzzle, { ...searchOptions(context), upTo }));
      const narrator = new PuzzleNarrator(out.t, LATIN_LETTERS, puzzle.width);
      const steps = found.steps.map((step) => dataOf(narrator, puzzle, step));
      out.result({ grade: found.grade, steps }, () => [...heading, ...describe(context, puzzle, found)]);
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
        steps: refutation.steps.map((inner) => dataOf(narrator, puzzle, inner)),
        clash: reasonOf(refutation.clash),
      },
    }),
  };
}

function describe({ options, out }: Context, puzzle: Puzzle, { grade, steps }: PuzzleExplanation): string[] {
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
  return [
    ...lines,
    ...(options.boards ? [] : ["", ...drawPuzzle(out, { puzzle, marks: marks.replaceAll("~", ".") })]),
    verdict,
  ];
}
