import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { otherSeat, type Seat } from "../../../../../core/seat.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { seaWords } from "../../../../../i18n/web/sea.js";
import { fire, type Game, resign } from "../../../../../sea/game.js";
import { viewOf } from "../../../../../sea/view.js";
import { t } from "../../../../kit/settings.js";
import { besideGame } from "../../../../kit/store/games.js";
import { Button } from "../../../../kit/ui/controls.js";
import { Confirm } from "../../../../kit/ui/dialog.js";
import { useFreshStart } from "../../../../kit/ui/use-fresh-start.js";
import { BattlePanel } from "../../battle/panel.js";
import { focusBoard } from "../../board/focus.js";
import { Face } from "../../face.js";
import { canFinishHunt, LastHunt, LastHuntOffer } from "../../last-hunt/last-hunt.js";
import { levelAt, nameAt, type SeatedBattle } from "../../seated.js";
import { Ending } from "./ending.js";

interface BattleStageProps {
  readonly id: string;
  readonly seated: SeatedBattle;
  readonly seat: Seat;
  readonly commit: (game: Game) => void;
  /** Hands a shared device over. */
  readonly onPass?: () => void;
}

/** A stored game's battle as one seat sees it, with the buttons that end it or pass it on. */
export function BattleStage({ id, seated, seat, commit, onPass }: BattleStageProps): VNode {
  const { game, details } = seated;
  const [resigning, setResigning] = useState(false);
  const [hunting, setHunting] = useState(false);
  const other = otherSeat(seat);
  const level = levelAt(details, other);
  const over = game.phase === "over";
  const mine = game.toMove === seat && !levelAt(details, seat);
  const passing = onPass && !over && !mine;
  const canFinish = over && canFinishHunt(id, seated);
  useFreshStart([hunting], focusBoard);
  if (hunting) return <LastHunt {...{ id, seated, seat }} onLeave={() => setHunting(false)} />;
  return (
    <>
      <BattlePanel
        view={viewOf(game, seat)}
        turn={over ? "over" : mine ? "mine" : "theirs"}
        opponent={nameAt(details, other)}
        holder={onPass && nameAt(details, seat)}
        onFire={(cells) => commit(fire(game, seat, cells))}
        hints
        storageKey={besideGame(id, `notes-${seat}`)}
        revealed={over && !canFinish ? game.fleets[other] : null}
        status={passing ? t(seaWords.passTo, { name: nameAt(details, other) }) : undefined}
        ending={
          over && (
            <Ending {...{ id, seated, seat }}>
              {canFinish && <LastHuntOffer id={id} onStart={() => setHunting(true)} />}
            </Ending>
          )
        }
        picture={level && <Face level={level} />}
        actions={
          passing && (
            <Button kind="primary" onClick={onPass}>
              {t(seaWords.pass)}
            </Button>
          )
        }
      >
        {!passing && <Button kind="quiet" icon="flag" label={t(playWords.resign)} onClick={() => setResigning(true)} />}
      </BattlePanel>
      {resigning && !over && (
        <Confirm
          title={t(playWords.reallyResign)}
          action={t(playWords.resign)}
          onConfirm={() => commit(resign(game, seat))}
          onClose={() => setResigning(false)}
        />
      )}
    </>
  );
}
