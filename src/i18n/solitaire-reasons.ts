// Explanations and hints as lines of text, for the terminal and the page alike.
import type { ErrorParams } from "../core/errors.js";
import { relettered } from "./describe.js";
import { puzzleWords, techniqueNames } from "./solitaire.js";
import { type StepPhrase, settledWords, stepSentence } from "./solitaire-steps.js";
import type { Message, Translate } from "./translate.js";

interface WordedStep extends StepPhrase {
  readonly technique: keyof typeof techniqueNames;
  readonly water: readonly number[];
  readonly ship: readonly number[];
  readonly refutation?: { readonly steps: readonly WordedStep[]; readonly clash: StepPhrase };
}

type WordedHint =
  | { readonly kind: "step"; readonly step: WordedStep }
  | {
      readonly kind: "mistake";
      readonly cells: readonly number[];
      readonly row: number;
      readonly trial: WordedStep | null;
    };

export interface ReasonLine {
  readonly text: string;
  /** How many suppositions deep it is. */
  readonly depth: number;
}

/** Words the reasoning on one board. */
export class PuzzleNarrator {
  constructor(
    readonly t: Translate,
    readonly letters: string,
    readonly width: number,
  ) {}

  /** A step with the cells that it settles. A trial takes a line for each step inside it. */
  step(step: WordedStep, depth = 0): ReasonLine[] {
    if (step.refutation) return [...this.why(step, depth), { text: this.settled(step), depth }];
    return [{ text: `${this.sentence(step)} ${this.settled(step)}`, depth }];
  }

  why(step: WordedStep, depth = 0): ReasonLine[] {
    return [{ text: this.sentence(step), depth }, ...this.#refutation(step, depth + 1)];
  }

  sentence(step: StepPhrase): string {
    return stepSentence(step, this.t, this.letters);
  }

  settled({ water, ship }: WordedStep): string {
    const told = (message: Message, cells: readonly number[]): string[] =>
      cells.length > 0 ? [this.t(message, { cells: this.cells(cells) })] : [];
    return [...told(settledWords.ship, ship), ...told(settledWords.water, water)].join(" ");
  }

  /** Three or more cells side by side are named by their ends. */
  cells(cells: readonly number[]): string {
    const { width, letters } = this;
    const name = (cell: number): string => `${letters[cell % width]}${Math.floor(cell / width) + 1}`;
    const left = new Set(cells.toSorted((a, b) => a - b));
    const names: string[] = [];
    for (const first of left) {
      const runBy = (stride: number): number[] => {
        const run = [first];
        for (let next = first + stride; left.has(next) && (stride === width || next % width > 0); next += stride)
          run.push(next);
        return run;
      };
      const [run] = [runBy(1), runBy(width)].filter(({ length }) => length > 2).sort((a, b) => b.length - a.length);
      for (const cell of run ?? [first]) left.delete(cell);
      names.push(run ? `${name(first)}–${name(run.at(-1)!)}` : name(first));
    }
    return names.join(", ");
  }

  /** What a hint says at each asking: where to look, then why, then the cells. */
  hint(hint: WordedHint): [where: ReasonLine[], why: ReasonLine[], cells: ReasonLine[]] {
    const { t } = this;
    const line = (text: string): ReasonLine[] => [{ text, depth: 0 }];
    if (hint.kind === "step") {
      const { step } = hint;
      return [
        line(`${t(techniqueNames[step.technique])}. ${this.#where(step.params)}`),
        this.why(step),
        line(this.settled(step)),
      ];
    }
    const { cells, row, trial } = hint;
    return [
      line(t(puzzleWords.mistakeIn, { count: cells.length, row: row + 1 })),
      trial ? [...line(t(puzzleWords.mistakeLeads)), ...this.#refutation(trial, 1)] : line(t(puzzleWords.mistakeDeep)),
      line(t(puzzleWords.mistakeCells, { cells: this.cells(cells) })),
    ];
  }

  #where(latin: ErrorParams): string {
    const params = relettered(latin, this.letters);
    const near = params.pieceCells ?? params.cell;
    if (params.axis) return this.t(params.line ? puzzleWords.lookLine : puzzleWords.lookHidden, params);
    if (params.sizes) return this.t(puzzleWords.lookFleet);
    if (params.size && params.count) return this.t(puzzleWords.lookShips, params);
    return this.t(puzzleWords.lookCells, { cells: near ?? params.cells! });
  }

  #refutation({ refutation }: WordedStep, depth: number): ReasonLine[] {
    if (!refutation) return [];
    const clash = this.t(settledWords.clash, { text: this.sentence(refutation.clash) });
    return [...refutation.steps.flatMap((inner) => this.step(inner, depth)), { text: clash, depth }];
  }
}
