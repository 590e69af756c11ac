import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { otherSeat, SEATS, type Seat } from "../../../../../core/seat.js";
import { earlyEnd } from "../../../../../i18n/early-ends.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { seaWords } from "../../../../../i18n/web/sea.js";
import { fire, type Game, resign } from "../../../../../sea/game.js";
import { shotCells } from "../../../../../sea/position.js";
import { viewOf } from "../../../../../sea/view.js";
import { Afterword } from "../../../../kit/history/afterword.js";
import { href } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { besideGame } from "../../../../kit/store/games.js";
import { Button, LinkButton } from "../../../../kit/ui/controls.js";
import { Confirm } from "../../../../kit/ui/dialog.js";
import { BattlePanel } from "../../battle/panel.js";
import { playedOnline } from "../../played-online.js";
import { usualShots } from "../../progress/level-shots.js";
import { battleResult } from "../../result.js";
import { levelAt, nameAt, type SeatedBattle, startGame, winnerText } from "../../seated.js";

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
  const other = otherSeat(seat);
  const online = playedOnline(id);
  const over = game.phase === "over";
  const mine = game.toMove === seat && !levelAt(details, seat);
  const passing = onPass && !over && !mine;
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
        revealed={over ? game.fleets[other] : null}
        status={over ? resultText(seated) : passing ? t(seaWords.passTo, { name: nameAt(details, other) }) : undefined}
      >
        {over ? (
          <>
            {online ? (
              <LinkButton kind="primary" icon="link" href={online.address}>
                {t(playWords.toOnlineGame)}
              </LinkButton>
            ) : (
              <Button
                kind="primary"
                icon="rotate"
                onClick={() => startGame(game.rules, rematchPlayers(seated), otherSeat(game.first))}
              >
                {t(playWords.rematch)}
              </Button>
            )}
            <LinkButton icon="chart" href={href(`review/${id}`, { seat })}>
              {t(playWords.review)}
            </LinkButton>
            <LinkButton href={href("sea")}>{t(playWords.newGame)}</LinkButton>
            <Afterword
              id={id}
              result={battleResult(id, seated)}
              opponent={nameAt(details, other)}
              usual={usualShots(seated.game.rules, levelAt(details, other))}
            />
          </>
        ) : passing ? (
          <Button kind="primary" onClick={onPass}>
            {t(seaWords.pass)}
          </Button>
        ) : (
          <Button kind="quiet" icon="flag" label={t(playWords.resign)} onClick={() => setResigning(true)} />
        )}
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

/** An outside bot from the arena cannot come back, so a person takes its seat. */
function rematchPlayers({ details }: SeatedBattle): SeatedBattle["details"]["players"] {
  return SEATS.map((seat) =>
    levelAt(details, seat) ? { level: levelAt(details, seat) } : { name: details.players?.[seat]?.name },
  );
}

function resultText({ game, details }: SeatedBattle): string {
  const winner = game.winner!;
  const verdict = winnerText(details, winner);
  if (details.endedBy) return `${verdict} ${t(earlyEnd, { endedBy: details.endedBy })}`;
  const shots = shotCells({ rules: game.rules, turns: game.turns[winner] }).size;
  return `${verdict} ${game.events.at(-1)?.type === "resign" ? t(seaWords.byResigning) : t(seaWords.inShots, { shots })}`;
}
