import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameRecord } from "../../../../../core/record.js";
import { SEATS, type Seat } from "../../../../../core/seat.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { seaWords } from "../../../../../i18n/web/sea.js";
import { type Game, placeFleet } from "../../../../../sea/game.js";
import { toRecord } from "../../../../../sea/record.js";
import { t } from "../../../../kit/settings.js";
import { besideGame } from "../../../../kit/store/games.js";
import { ErrorText, Progress } from "../../../../kit/ui/notices.js";
import { Page } from "../../../../kit/ui/page.js";
import { useFreshStart } from "../../../../kit/ui/use-fresh-start.js";
import { focusBoard } from "../../board/focus.js";
import { LearningNotice } from "../../learning/notice.js";
import { FleetPlacer } from "../../placing/placer.js";
import { playedOnline } from "../../played-online.js";
import { rulesName } from "../../rules/choices.js";
import { levelAt, nameAt, playersText, type SeatedBattle } from "../../seated.js";
import { useLearning } from "../../use-learning.js";
import { BattleStage } from "./battle-stage.js";
import { Cover } from "./cover.js";
import { useComputer } from "./use-computer.js";

interface PlayProps {
  readonly id: string;
  readonly seated: SeatedBattle;
  readonly save: (record: GameRecord) => boolean;
}

export function Play({ id, seated, save }: PlayProps): VNode {
  const { game, details } = seated;
  const commit = (next: Game): void => void save(toRecord(next, details));
  const profile = useLearning(id, seated);
  const trouble = useComputer(seated, commit, profile);

  const online = playedOnline(id);
  const people = online ? [online.seat] : SEATS.filter((seat) => !levelAt(details, seat));
  const shared = people.length === 2;
  // Who holds a shared device. It is never stored, so a reload goes back to the cover.
  const [holder, setHolder] = useState<Seat | null>(null);
  const awaited = game.phase === "placing" ? (people.find((seat) => !game.fleets[seat]) ?? 0) : game.toMove;
  const seat = shared ? (holder ?? game.winner) : (people[0] ?? 0);

  const stage = seat === null ? "cover" : game.phase === "placing" ? "placing" : "battle";

  const tappedLow = useRef(false);
  const noteTap = ({ clientY }: PointerEvent): void => {
    if (stage !== "cover") tappedLow.current = clientY > innerHeight / 2;
  };

  useFreshStart([stage, game.phase], focusBoard);

  const content = (): VNode => {
    if (seat === null)
      return <Cover seated={seated} seat={awaited} tappedLow={tappedLow.current} onLift={() => setHolder(awaited)} />;
    if (game.phase !== "placing") {
      return (
        <BattleStage
          id={id}
          seated={seated}
          seat={seat}
          commit={commit}
          onPass={shared ? () => setHolder(null) : undefined}
        />
      );
    }
    if (game.fleets[seat] || people.length === 0) return <Progress label={t(seaWords.placing)} />;
    return (
      <FleetPlacer
        rules={game.rules}
        storageKey={besideGame(id, `draft-${seat}`)}
        profile={profile}
        holder={shared ? nameAt(details, seat) : undefined}
        onDone={(fleet) => {
          const next = placeFleet(game, seat, fleet);
          commit(next);
          if (next.phase === "placing" || next.toMove !== seat) setHolder(null);
        }}
      >
        {profile && <LearningNotice rules={game.rules} />}
      </FleetPlacer>
    );
  };
  const title = stage === "placing" ? t(playWords.placeFleet) : rulesName(game.rules);
  return (
    <div class={`${stage}-stage`} onPointerDownCapture={noteTap}>
      <Page title={title} subtitle={playersText(details)} board>
        <ErrorText error={trouble} />
        {content()}
      </Page>
    </div>
  );
}
