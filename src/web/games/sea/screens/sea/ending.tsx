import type { ComponentChildren, VNode } from "preact";
import { otherSeat, SEATS, type Seat } from "../../../../../core/seat.js";
import { earlyEnd } from "../../../../../i18n/early-ends.js";
import { levelNames } from "../../../../../i18n/sea.js";
import { endingWords as words } from "../../../../../i18n/web/ending.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { LEVELS } from "../../../../../sea/players/player.js";
import { EndCard } from "../../../../kit/history/end-card.js";
import { bestFigure, scoreFigure, useRecord } from "../../../../kit/history/figures.js";
import { href } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button, LinkButton } from "../../../../kit/ui/controls.js";
import { useAnnouncement } from "../../../../kit/ui/notices.js";
import { level as chosenLevel } from "../../choices.js";
import { Face } from "../../face.js";
import { rivalsProfile } from "../../learning/stored.js";
import { playedOnline } from "../../played-online.js";
import { battleResult } from "../../result.js";
import { levelAt, nameAt, type SeatedBattle, startGame, winnerText } from "../../seated.js";
import { shipsLeftText, useShooting } from "../../shooting.js";

interface EndingProps {
  readonly id: string;
  readonly seated: SeatedBattle;
  readonly seat: Seat;
  /** More to do with this game. */
  readonly children?: ComponentChildren;
}

/** The end of a battle, for the player at `seat`. */
export function Ending({ id, seated, seat, children }: EndingProps): VNode {
  const { game, details } = seated;
  const { rules } = game;
  const won = game.winner === seat;
  const level = levelAt(details, otherSeat(seat));
  const record = useRecord(id, battleResult(id, seated));
  const shooting = useShooting({ rules, turns: game.turns[seat] }, rivalsProfile(details));

  const [title, margin] = [winnerText(details, game.winner!), marginText(seated, seat)];
  useAnnouncement(`${title} ${margin}`);
  const online = playedOnline(id);
  const next = won && level && !levelAt(details, seat) ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;
  const again = (against = level): void => {
    // An outside bot from the arena cannot come back, so a person takes its seat.
    const players = SEATS.map((any) => {
      const playing = any === seat ? levelAt(details, any) : against;
      return playing ? { level: playing } : { name: details.players?.[any]?.name };
    });
    startGame(rules, players, otherSeat(game.first));
  };
  const moveUp = (): void => {
    chosenLevel.value = next!;
    again(next);
  };
  const best = record && Math.min(...record.earlier.flatMap((result) => result.shots ?? []));
  return (
    <EndCard
      {...{ won, title, margin }}
      picture={level && <Face level={level} />}
      figures={[...shooting.figures, record && bestFigure(record.own.shots, best!), record && scoreFigure(record)]}
      lesson={
        <>
          {children}
          {shooting.lesson}
        </>
      }
      share={{
        text: shooting.told(nameAt(details, otherSeat(seat)), won),
        to: href("sea"),
      }}
    >
      {online ? (
        <LinkButton kind="primary" icon="back" href={online.address}>
          {t(playWords.toOnlineGame)}
        </LinkButton>
      ) : (
        <>
          {next && (
            <Button kind="primary" onClick={moveUp}>
              {t(words.nowTry, { name: t(levelNames[next]) })}
            </Button>
          )}
          <Button once kind={next ? undefined : "primary"} onClick={() => again()}>
            {t(playWords.rematch)}
          </Button>
        </>
      )}
      <LinkButton href={href(`review/${id}`, { seat })}>{t(playWords.review)}</LinkButton>
    </EndCard>
  );
}

function marginText({ game, details }: SeatedBattle, seat: Seat): string {
  if (details.endedBy) return t(earlyEnd, { endedBy: details.endedBy });
  if (game.events.at(-1)?.type === "resign") return t(words.byResigning);
  return shipsLeftText(game, seat, nameAt(details, otherSeat(seat)));
}
