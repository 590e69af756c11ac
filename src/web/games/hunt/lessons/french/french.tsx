import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatPosition, parsePosition } from "../../../../../hunt/notation/position.js";
import type { Position } from "../../../../../hunt/position.js";
import { presetRules } from "../../../../../hunt/presets.js";
import type { Side } from "../../../../../hunt/rules.js";
import type { Value } from "../../../../../hunt/solver/verdict.js";
import { hunt } from "../../../../../i18n/hunt.js";
import type { MessageParams } from "../../../../../i18n/translate.js";
import { t } from "../../../../kit/settings.js";
import { ErrorText, Progress } from "../../../../kit/ui/notices.js";
import { createEngine } from "../../../../kit/worker/engine.js";
import { startWorker } from "../../start-worker.js";
import type { Facts } from "./facts.js";
import type { HuntLessonsApi } from "./work.js";

export const FRENCH = presetRules("french-military");

export const placed = (placement: string, toMove: Side): Position => parsePosition(FRENCH, placement, toMove);

export const lessonsEngine = createEngine<HuntLessonsApi>(startWorker);
const known = signal<Facts | null>(null);

/** The board is solved once, in a worker. After that a lesson answers every move without waiting. */
async function loadFacts(): Promise<Facts> {
  known.value ??= await lessonsEngine.call("facts", []);
  return known.value;
}

/** A step's body that is drawn once the facts are in. */
export function withFacts(Body: ComponentType<{ facts: Facts }>): ComponentType {
  return function Loader(): VNode {
    const [error, setError] = useState<unknown>(null);
    useEffect(() => void loadFacts().catch(setError), []);
    if (known.value) return <Body facts={known.value} />;
    return error ? <ErrorText error={error} /> : <Progress label={`${t(hunt.solving)}…`} />;
  };
}

export function valueAt({ wins }: Facts, position: Position): Value {
  const plies = wins.get(formatPosition(position)) ?? null;
  return { winner: plies === null ? "black" : "white", plies };
}

/** White's moves to the trap, in a position that White wins. */
export const movesToTrap = (facts: Facts, position: Position): number => Math.ceil(valueAt(facts, position).plies! / 2);

/** Every number that a lesson's text may quote. */
export function figuresOf(facts: Facts, position: Position): MessageParams {
  const { positions, wins, traps, zugzwangs } = facts;
  return { positions, wins: wins.size, traps, zugzwangs: zugzwangs.length, moves: movesToTrap(facts, position) };
}
