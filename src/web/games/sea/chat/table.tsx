import type { VNode } from "preact";
import { otherSeat, SEATS } from "../../../../core/seat.js";
import { sumOf } from "../../../../core/sum.js";
import { battleWords } from "../../../../i18n/web/battle.js";
import { raceWords } from "../../../../i18n/web/chat.js";
import { playWords } from "../../../../i18n/web/play.js";
import type { Turn } from "../../../../sea/position.js";
import type { Rules } from "../../../../sea/rules.js";
import { soloView } from "../../../../sea/view.js";
import { t } from "../../../kit/settings.js";
import { useFreshStart } from "../../../kit/ui/use-fresh-start.js";
import type { ChatTableProps } from "../../module.js";
import { BattlePanel } from "../battle/panel.js";
import { SeaPicture } from "../board/picture.js";
import { FriendEnding } from "../friend-ending.js";
import { FleetPlacer } from "../placing/placer.js";
import { fleetAct, type Race, salvoAct } from "./race.js";
import { Replay } from "./replay.js";
import "./chat.css";

const shotsIn = (turns: readonly Turn[]): number => sumOf(turns.map(({ cells }) => cells.length));

const whoWins = ({ shootAgain }: Rules): string => t(shootAgain ? raceWords.missesCount : raceWords.shotsCount);

export default function RaceTable(props: ChatTableProps<Race>): VNode {
  const { state, seat, names, standing, beside, onAct, children } = props;
  const { game, hunts, awaited, task, end } = state;
  const { rules, fleets } = game;
  const turns = hunts[seat]!;
  const myTask = awaited === seat ? task : null;
  useFreshStart([myTask, Boolean(end)]);

  if (myTask === "hunt") {
    return (
      <BattlePanel
        view={soloView({ rules, turns })}
        turn="mine"
        opponent={names[otherSeat(seat)]!}
        onFire={(cells) => onAct(salvoAct(rules, cells))}
        hints={false}
        storageKey={beside("notes")}
        status={t(raceWords.sinkIt)}
        second={<p class="muted small">{whoWins(rules)}</p>}
      />
    );
  }
  if (myTask === "hide") {
    return (
      <FleetPlacer
        rules={rules}
        storageKey={beside("fleet")}
        onDone={(fleet) => onAct(fleetAct(rules, fleet))}
        notice={
          <p class={turns.length > 0 ? "note good" : "note"} role="status">
            {turns.length > 0 ? t(raceWords.sunk, { shots: shotsIn(turns) }) : t(playWords.placeFleet)}
          </p>
        }
      />
    );
  }
  if (end) {
    return (
      <Replay game={game} names={names} standing={standing}>
        {children}
        <FriendEnding position={{ rules, turns }} won={end.winner === seat} opponent={names[otherSeat(seat)]!}>
          {props.afterwards}
        </FriendEnding>
        <Tally {...props} />
      </Replay>
    );
  }
  return (
    <div class="split race">
      <div class="stack">
        <div role="status">
          <h2>{standing}</h2>
        </div>
        {children}
      </div>
      <details>
        <summary>{t(battleWords.yourFleet)}</summary>
        <SeaPicture board={rules} ships={fleets[seat]!} label={t(battleWords.yourFleet)} />
      </details>
    </div>
  );
}

/** Both whole hunts, and why the rules give this winner, who may well have needed more shots. */
function Tally({ state: { hunts, game }, names }: ChatTableProps<Race>): VNode {
  return (
    <div class="small">
      {SEATS.map((seat) => {
        const turns = hunts[seat]!;
        const figures = { name: names[seat]!, shots: shotsIn(turns), misses: sumOf(turns.map(({ miss }) => miss)) };
        return <p key={seat}>{t(raceWords.tally, figures)}</p>;
      })}
      <p class="muted">{whoWins(game.rules)}</p>
    </div>
  );
}
