import type { ComponentChildren, VNode } from "preact";
import { battleWords } from "../../../../i18n/web/battle.js";
import type { Position } from "../../../../sea/position.js";
import { t } from "../../../kit/settings.js";
import { StatusBar } from "../../../kit/ui/board-layout.js";
import { totalsText } from "../rules/answer-text.js";
import { runText } from "./words.js";

interface StatusProps {
  readonly status: string;
  readonly turn: "mine" | "theirs" | "over";
  /** Whose boards these are, where a device is shared. */
  readonly holder?: string;
  /** Each player, with their shots. */
  readonly shooters: readonly (readonly [name: string, shots: Position])[];
  readonly picture?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The bar above the boards. It holds the latest answers of both players. */
export function BattleStatus({ status, turn, holder, shooters, picture, children }: StatusProps): VNode {
  return (
    <StatusBar
      class={holder ? "battle-status shared" : "battle-status"}
      tone={turn === "theirs" ? undefined : turn}
      picture={picture}
      buttons={children}
    >
      {holder && <span class="holder">{t(battleWords.holder, { name: holder })}</span>}
      <strong>{status}</strong>
      {shooters.map(([name, shots], index) => {
        const last = shots.turns.at(-1);
        const told = last && (shots.rules.salvo === 1 ? runText(shots) : totalsText(last));
        return (
          told && (
            <small key={index}>
              <span>{name}:</span>{" "}
              <span>
                <bdi>{told}</bdi>
              </span>
            </small>
          )
        );
      })}
    </StatusBar>
  );
}
