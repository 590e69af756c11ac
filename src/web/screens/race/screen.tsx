import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { raceWords as words } from "../../../i18n/web/race.js";
import { roomWords } from "../../../i18n/web/rooms.js";
import type { RaceView } from "../../../wire/race.js";
import type { RoomView } from "../../../wire/rooms.js";
import { type RoomSeat, roomSeatIn } from "../../kit/network/room-seats.js";
import { href, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { DeadEnd } from "../../kit/ui/dead-end.js";
import { ErrorText } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { Runners, raceTime, solvedBy } from "../../online/rooms/runners.js";
import { useRoom } from "../../online/rooms/use-room.js";
import { Presence } from "../../online/status.js";
import { attempting, isDone } from "../../problems/attempt.js";
import { attemptAt } from "../../problems/place.js";
import { PosedProblem } from "../../problems/posed.js";
import { problemFrom } from "../../sets/set-file.js";
import { useSending } from "./use-sending.js";

/** A room's race, at `#/race/ROOM/NUMBER`. Each puzzle that is solved gives way to the next. */
export default function Screen({ path: [room = "", number] }: ScreenProps): VNode {
  const seat = roomSeatIn(room);
  return seat ? (
    <InRoom key={room} seat={seat} number={Number(number)} />
  ) : (
    <DeadEnd title={t(words.title)} text={t(words.gone)} />
  );
}

function InRoom({ seat, number }: { readonly seat: RoomSeat; readonly number: number }): VNode {
  const connection = useRoom(seat);
  const [view, refusal, state] = [connection.view.value, connection.refusal.value, connection.state.value];
  const race = !refusal && view?.race?.number === number ? view.race : undefined;
  const back = (
    <LinkButton kind="quiet" href={href(`rooms/${seat.id}`)}>
      {t(roomWords.toRoom)}
    </LinkButton>
  );
  return (
    <Page title={t(words.title)} actions={back} board>
      <ErrorText error={refusal} />
      {!refusal && (!view || state === "lost") && <Presence state={state} />}
      {view && !race && !refusal && <p class="note">{t(words.gone)}</p>}
      {race && view!.you.role !== "player" && <Runners race={race} />}
      {race &&
        view!.you.role === "player" &&
        (race.running && race.runners[0]!.share < 1 ? (
          <Running key={number} seat={seat} race={race} onView={(latest) => connection.show(latest)} />
        ) : (
          <Outcome race={race} />
        ))}
    </Page>
  );
}

interface RunningProps {
  readonly seat: RoomSeat;
  readonly race: RaceView;
  readonly onView: (view: RoomView) => void;
}

function Running({ seat, race: { number, problems: files, runners }, onView }: RunningProps): VNode {
  const problems = useMemo(() => files!.map(problemFrom), []);
  const [me] = runners;
  // A seat may be taken by another pupil at the same computer.
  const work = `${seat.id}/${number}/${me!.player}`;
  const attempts = problems.map((_, index) => attemptAt({ kind: "race", work, part: String(index) }));
  const solved = attempts.map(({ value }, index) => isDone(value.attainment) || me!.solved[index]!);
  useSending(
    seat,
    number,
    attempts.map(({ value }) => value.board),
    attempts.filter(({ value }) => isDone(value.attainment)).length,
    onView,
  );
  const index = solved.indexOf(false);
  if (index < 0)
    return (
      <p class="note" role="status">
        {t(words.sending)}
      </p>
    );
  const title = problems.length > 1 ? t(words.puzzle, { number: index + 1, total: problems.length }) : undefined;
  return (
    <PosedProblem
      key={index}
      problem={problems[index]!}
      step={{ ...attempting(attempts[index]!), title, moved: index > 0 }}
    />
  );
}

function Outcome({ race: { runners } }: { readonly race: RaceView }): VNode {
  const me = runners[0]!;
  const { place, time, share } = me;
  const placed =
    place &&
    (share === 1 ? t(words.finished, { time: raceTime(time!), place }) : t(words.placed, { ...solvedBy(me), place }));
  return (
    <p class={share === 1 ? "note good" : "note"} role="status">
      {share < 1 && t(words.stopped)} {placed}
    </p>
  );
}
