import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { hasCode, type KletkaError } from "../../../../../core/errors.js";
import type { Cell } from "../../../../../sea/cells.js";
import { isSunk } from "../../../../../sea/game.js";
import type { Odds } from "../../../../../sea/odds/types.js";
import { LEVELS, type Level } from "../../../../../sea/players/player.js";
import { soloView } from "../../../../../sea/view.js";
import { besideGame } from "../../../../kit/store/games.js";
import { keptBeside, keptSetting } from "../../../../kit/store/kept.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { rivalsProfile } from "../../learning/stored.js";
import { player } from "../../workers/engines.js";
import { useOdds } from "../../workers/use-odds.js";
import type { StoredNotes } from "./use-notes.js";

const knownLevel = (stored: unknown): Level | undefined => LEVELS.find((known) => known === stored);
const usualLevel = keptSetting("adviser-level", (stored) => knownLevel(stored) ?? "admiral");

/** A shared link brings its sender's level, which holds for those notes alone. */
export const linkedLevel = (id: string): Signal<Level | undefined> => keptBeside(besideGame(id, "level"), knownLevel);

export const adviserLevel = (id: string): Level => linkedLevel(id).value ?? usualLevel.value;

export function chooseLevel(id: string, level: Level): void {
  usualLevel.value = level;
  linkedLevel(id).value = undefined;
}

/** What the engines say of the present position. Nothing is carried over from an earlier one. */
export interface Advice {
  readonly state: "thinking" | "ready" | "finished" | "contradiction" | "failed";
  readonly odds?: Odds;
  /** True while finer odds are on their way. */
  readonly sharpening?: boolean;
  readonly shot?: readonly Cell[];
  readonly contradiction?: KletkaError;
  /** Any other failure, such as a budget that ran out. There may still be a shot. */
  readonly error?: unknown;
  readonly fraction?: number;
}

export function useAdvice({ position, details }: StoredNotes, shots: number, level: Level): Advice {
  const { value: odds, error, busy, fraction } = useOdds(position);
  const contradiction = hasCode(error, "no-layout") ? error : undefined;
  const finished = odds?.best === null || isSunk(position);
  // The first map has the processor to itself. Later, odds and shot are worked out side by side.
  const hasBegun = useRef(false);
  hasBegun.current ||= Boolean(odds) || !busy;
  const wanted = hasBegun.current && shots > 0 && !finished && !contradiction;
  const options = { level, seed: details.seed, profile: rivalsProfile(details) };
  const shot = useAnswer(player, "hint", wanted ? [soloView(position, shots), options] : null);
  if (contradiction) return { state: "contradiction", contradiction };
  // The shot waits for the first odds, since the position may yet be proved impossible.
  if (busy && !odds) return { state: "thinking", fraction };
  if (finished) return { state: "finished", odds };
  const state = shot.busy ? "thinking" : shot.value ? "ready" : "failed";
  return { state, odds, sharpening: busy, shot: shot.value, error: error ?? shot.error };
}
