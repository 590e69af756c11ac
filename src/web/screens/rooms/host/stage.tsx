import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hostWords } from "../../../../i18n/web/rooms.js";
import type { RoomView } from "../../../../wire/rooms.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { fieldSize, type RoomProps } from "../../../online/rooms/room-props.js";
import { StartRound } from "../../../online/rooms/start-round.js";
import { stageText, termsText } from "../../../online/rooms/words.js";
import { AskFirst } from "../ask-first.js";
import { chooseTournament, chosenTournament, TournamentFields } from "../tournament-fields.js";

/** Where the tournament stands, and what the host can do next. */
export function Stage(room: RoomProps): VNode {
  const { view, act } = room;
  const { phase, round, lastRound, ended } = view;
  return (
    <section class="card stack">
      <h2>{stageText(view)}</h2>
      <p class="muted small">{termsText(view)}</p>
      <p role="status">{adviceFor(view)}</p>
      <div class="row">
        {phase !== "over" && (round === 0 || round < lastRound) && <StartRound view={view} act={act} />}
        {phase !== "playing" && <NextTournament {...room} />}
        {!ended && round > 0 && (
          <AskFirst
            icon="stop"
            action={t(hostWords.finish)}
            question={t(hostWords.reallyFinish)}
            help={t(hostWords.finishHelp)}
            onConfirm={() => act("finish")}
          />
        )}
      </div>
    </section>
  );
}

function adviceFor(view: RoomView): string {
  const { phase, round, lastRound, rounds, format, games, ended, standings } = view;
  const count = games.filter(({ over }) => !over).length;
  const hasLeavers = standings.some(({ status }) => status === "left");
  const isCutShort = format === "swiss" && rounds !== null && lastRound < rounds;
  const cutShort = isCutShort ? ` ${t(hostWords.noRematches)}` : "";
  if (ended) return t(hostWords.endedHelp);
  if (count > 0) return t(hostWords.unfinished, { count });
  if (fieldSize(view) < 2) return t(hostWords.needTwo);
  if (phase === "over") return t(hostWords.playedOut, { leavers: String(hasLeavers) }) + cutShort;
  return round > 0 ? t(hostWords.unfinished, { count }) : t(hostWords.roundsAhead, { count: lastRound }) + cutShort;
}

/** Before the first round, the same form changes the tournament at hand. */
function NextTournament({ view, act }: RoomProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const isAnother = view.phase === "over";
  const title = t(isAnother ? hostWords.another : hostWords.change);
  const players = fieldSize(view);
  const open = (): void => {
    chooseTournament(view);
    setOpen(true);
  };
  const start = async (): Promise<void> => {
    if (await act("tournaments", chosenTournament(players))) setOpen(false);
  };
  return (
    <>
      <Button kind={isAnother ? "primary" : "quiet"} icon={isAnother ? "plus" : "pencil"} onClick={open}>
        {title}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {isAnother && <p class="muted">{t(hostWords.anotherHelp)}</p>}
          <TournamentFields players={players} />
          <Button kind="primary" onClick={start}>
            {t(hostWords.setUp)}
          </Button>
        </Dialog>
      )}
    </>
  );
}
