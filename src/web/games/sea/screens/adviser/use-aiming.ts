import type { Signal } from "@preact/signals";
import type { Cell } from "../../../../../sea/cells.js";
import { type Position, salvoSize, shotCells, type Turn } from "../../../../../sea/position.js";
import { fullSalvo, type Rules } from "../../../../../sea/rules.js";
import { besideGame } from "../../../../kit/store/games.js";
import { keptBeside } from "../../../../kit/store/kept.js";

/** The next turn as far as the user has set it up. It is kept, since the answer may come a day later. */
export interface Aiming {
  /** How many cells the next turn has. */
  readonly shots: number;
  /** The cells that the user chose instead of the suggested ones. */
  readonly picked: readonly Cell[];
  pick(cells: readonly Cell[]): void;
  /** Sets a turn up again as it was fired. */
  repeat(turn: Turn): void;
  /** Where salvos vary, only the user knows which ships they have left. */
  setShots(count: number): void;
}

export function keptAfloat(id: string, rules: Rules): Signal<number | null> {
  return keptBeside(besideGame(id, "afloat"), (stored) =>
    Number.isInteger(stored) ? Math.min(Math.max(stored as number, 1), fullSalvo(rules)) : null,
  );
}

export function useAiming(id: string, position: Position): Aiming {
  const { rules, turns } = position;
  const isCell = (value: unknown): boolean =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) < rules.width * rules.height;
  const picked = keptBeside(besideGame(id, "picked"), (stored): Cell[] =>
    Array.isArray(stored) ? stored.filter(isCell) : [],
  );
  const afloat = keptAfloat(id, rules);
  const shots = salvoSize(position, afloat.value ?? turns.at(-1)?.cells.length);
  const shot = shotCells(position);
  return {
    shots,
    picked: picked.value.filter((cell) => !shot.has(cell)).slice(0, shots),
    pick(cells): void {
      picked.value = [...cells];
    },
    repeat({ cells }): void {
      picked.value = [...cells];
      afloat.value = cells.length;
    },
    setShots(count): void {
      afloat.value = count;
    },
  };
}
