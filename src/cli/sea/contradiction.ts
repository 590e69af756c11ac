import type { Budget } from "../../core/budget.js";
import { hasCode, type KletkaError, type Place } from "../../core/errors.js";
import { LATIN_LETTERS } from "../../core/letters.js";
import { describeLegend } from "../../i18n/describe.js";
import { advice, outcomeWords } from "../../i18n/sea-advice.js";
import { type Correction, type Corrections, correctionParams, findCorrections } from "../../sea/advice/corrections.js";
import { parseCell } from "../../sea/cells.js";
import type { WrittenPosition } from "../../sea/notation/position.js";
import type { Rules } from "../../sea/rules.js";
import { AdvisedError, type Output } from "../output.js";

type PlacedPosition = Omit<WrittenPosition, "remarks"> & Partial<WrittenPosition>;

/** The most corrections that are worth reading, and few enough to number with one digit. */
const MOST_SHOWN = 9;

/** Listing corrections is a courtesy, so it may take a quarter of what the odds may. */
export const CORRECTIONS_BUDGET: Partial<Budget> = { work: 2.5e8 };

/** Runs an engine on a position read from `file`. If no layout fits, the error says where and what would mend it. */
export function onWrittenPosition<T>(out: Output, written: PlacedPosition, file: string | undefined, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (!hasCode(error, "no-layout", "out-of-budget") || error.params.cause === "fleet") throw error;
    const { position, remarks = [] } = written;
    const legend = remarks.find(({ code }) => code === "other-reading")?.params.legend;
    const mending =
      error.code !== "no-layout"
        ? []
        : legend && error.params.cause === "grid"
          ? [out.t(advice.otherReading, { legend: describeLegend(String(legend), out.t) })]
          : listCorrections(out, position.rules, findCorrections(position, CORRECTIONS_BUDGET));
    throw new AdvisedError({ ...error.toJSON(), place: { file, ...placeOf(written, error) } }, mending);
  }
}

export function listCorrections(out: Output, rules: Rules, { corrections, complete }: Corrections): string[] {
  if (corrections.length === 0) return complete ? [out.t(advice.noCorrection)] : [];
  const letters = out.json ? LATIN_LETTERS : out.letters;
  const describe = (correction: Correction, index: number): string =>
    `  ${index + 1}. ${out.t(advice.correction, correctionParams(rules, correction, letters, outcomeWords(out.t)))}`;
  return [
    out.t(advice.corrections),
    ...corrections.slice(0, MOST_SHOWN).map(describe),
    ...(corrections.length > MOST_SHOWN ? ["  …"] : complete ? [] : [out.t(advice.maybeMore)]),
  ];
}

function placeOf({ position, turnPlaces, cellPlaces }: PlacedPosition, { params }: KletkaError): Place | undefined {
  if (typeof params.turn === "number") return turnPlaces[params.turn - 1];
  return typeof params.cell === "string" ? cellPlaces[parseCell(position.rules, params.cell)] : undefined;
}
