// A player who has lost to the computer may go on shooting, so that Progress knows how long the hunt would have taken.
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { otherSeat, type Seat } from "../../../../core/seat.js";
import { lastHuntWords as words } from "../../../../i18n/web/last-hunt.js";
import type { Cell } from "../../../../sea/cells.js";
import { answerShots, isDestroyed } from "../../../../sea/game.js";
import { type Position, salvoSize, shotCells } from "../../../../sea/position.js";
import { soloView } from "../../../../sea/view.js";
import { keptImported, recordFinishedHunt, resultOf } from "../../../kit/history/results.js";
import { t } from "../../../kit/settings.js";
import { besideGame } from "../../../kit/store/games.js";
import { Button } from "../../../kit/ui/controls.js";
import { BattlePanel } from "../battle/panel.js";
import { battleResult } from "../result.js";
import type { SeatedBattle } from "../seated.js";
import { keptLastHunt, noteFleetSeen } from "./stored.js";

/** While this holds, the fleet stays hidden. A player who resigns has had enough. */
export function canFinishHunt(id: string, seated: SeatedBattle): boolean {
  const fresh = battleResult(id, seated);
  if (!fresh || fresh.won || seated.game.events.at(-1)?.type === "resign" || keptImported(id).value) return false;
  const { shots, fired } = resultOf(id) ?? fresh;
  return !shots && fired === fresh.fired && !keptLastHunt(id).value.isSeen;
}

export function LastHuntOffer({ id, onStart }: { readonly id: string; readonly onStart: () => void }): VNode {
  return (
    <div class="end-actions no-print">
      <Button once icon="target" onClick={onStart}>
        {t(words.finish)}
      </Button>
      <Button once onClick={() => noteFleetSeen(id)}>
        {t(words.showFleet)}
      </Button>
    </div>
  );
}

interface LastHuntProps {
  readonly id: string;
  readonly seated: SeatedBattle;
  readonly seat: Seat;
  readonly onLeave: () => void;
}

export function LastHunt({ id, seated: { game }, seat, onLeave }: LastHuntProps): VNode {
  const hunt = keptLastHunt(id);
  const fleet = game.fleets[otherSeat(seat)]!;
  const after = (before: Position, cells: readonly Cell[]): Position => ({
    ...before,
    turns: [...before.turns, answerShots(fleet, before, cells)],
  });
  const position = hunt.value.salvos.reduce(after, { rules: game.rules, turns: game.turns[seat] });
  const [shots, isOver] = [shotCells(position).size, isDestroyed(fleet, position)];
  useLayoutEffect(() => {
    if (isOver) recordFinishedHunt(id, shots);
  }, [isOver]);
  return (
    <BattlePanel
      // Where ships earn the salvo, a player who has none left gets one shot a turn.
      view={soloView(position, salvoSize(position, 1))}
      turn={isOver ? "over" : "mine"}
      opponent=""
      onFire={(cells) => (hunt.value = { ...hunt.value, salvos: [...hunt.value.salvos, [...cells]] })}
      hints={false}
      storageKey={besideGame(id, `notes-${seat}`)}
      revealed={isOver ? fleet : null}
      status={t(isOver ? words.sunk : words.going, { shots })}
      second={<p class="muted small">{t(words.about)}</p>}
      actions={
        isOver && (
          <Button kind="primary" icon="back" onClick={onLeave}>
            {t(words.toResult)}
          </Button>
        )
      }
    >
      {!isOver && <Button kind="quiet" icon="back" label={t(words.toResult)} onClick={onLeave} />}
    </BattlePanel>
  );
}
