// Explanations and hints as lines of text, for the terminal and the page alike.

import type { ErrorParams } from "../core/errors.js";
import { columnLetters } from "../core/letters.js";
import { sumOf } from "../core/sum.js";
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

interface WordedMistake {
  readonly cells: readonly number[];
  readonly cell: number;
  readonly row: number;
  readonly trial: WordedStep | null;
}

type WordedSaying =
  | { readonly says: "where" | "why" | "cells" | "step" | "suppose" | "conclude"; readonly step: WordedStep }
  | { readonly says: "end"; readonly open: readonly number[] }
  | { readonly says: "clash"; readonly clash: StepPhrase }
  | { readonly says: "mistakes" | "suspect" | "wrong"; readonly hint: WordedMistake; readonly isShip: boolean };

/** A trial of so many steps tells its length even where all of it is in sight. */
const LONG_TRIAL = 12;

/** The steps inside a trial, and inside its own trials. */
export const stepsWithin = ({ refutation }: WordedStep): number =>
  sumOf(refutation?.steps.map((step) => 1 + stepsWithin(step)) ?? []);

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
    const text = stepsWithin(step) < LONG_TRIAL ? this.sentence(step) : this.#supposing(step);
    return [{ text, depth }, ...this.#refutation(step, depth + 1)];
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
    const name = (cell: number): string => `${columnLetters(letters)[cell % width]}${Math.floor(cell / width) + 1}`;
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

  /** The words of one scene of a hint or a solution. */
  say(saying: WordedSaying): string {
    const { t } = this;
    switch (saying.says) {
      case "where":
        return `${t(techniqueNames[saying.step.technique])}. ${this.#where(saying.step.params)}`;
      case "why":
        return this.sentence(saying.step);
      case "cells":
        return this.settled(saying.step);
      case "step":
        return `${this.sentence(saying.step)} ${this.settled(saying.step)}`;
      case "suppose":
        return this.#supposing(saying.step);
      case "conclude":
        return `${t(puzzleWords.conclude)} ${this.settled(saying.step)}`;
      case "end":
        return saying.open.length > 0 ? this.choice(saying.open) : t(puzzleWords.end);
      case "clash":
        return this.#clash(saying.clash);
      case "mistakes":
        return t(puzzleWords.mistakeIn, { count: saying.hint.cells.length, row: saying.hint.row + 1 });
      case "suspect":
        return this.#suspect(saying.hint, saying.isShip);
      case "wrong":
        return t(puzzleWords.mistakeCells, { cells: this.cells(saying.hint.cells) });
    }
  }

  /** What is left of a puzzle with several solutions. */
  choice(open: readonly number[]): string {
    return this.t(puzzleWords.choice, { cells: this.cells(open) });
  }

  #supposing(step: WordedStep): string {
    return `${this.sentence(step)} ${this.t(puzzleWords.trialLength, { count: stepsWithin(step) })}`.trim();
  }

  #suspect({ cells, cell, trial }: WordedMistake, isShip: boolean): string {
    const { t } = this;
    const params = { cell: this.cells([cell]), supposed: isShip ? "ship" : "water" };
    if (!trial) return t(puzzleWords.mistakeDeep, params);
    const others = cells.filter((other) => other !== cell);
    return [
      others.length > 0 && t(puzzleWords.setAside, { count: others.length, cells: this.cells(others) }),
      t(puzzleWords.suspect, params),
      t(puzzleWords.trialLength, { count: stepsWithin(trial) }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  #clash(clash: StepPhrase): string {
    return this.t(settledWords.clash, { text: this.sentence(clash) });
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
    return [
      ...refutation.steps.flatMap((inner) => this.step(inner, depth)),
      { text: this.#clash(refutation.clash), depth },
    ];
  }
}
