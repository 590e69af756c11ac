import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasCode } from "../../../core/errors.js";
import { classworkWords } from "../../../i18n/web/classwork.js";
import { onlineWords } from "../../../i18n/web/online.js";
import { roomWords } from "../../../i18n/web/rooms.js";
import { NAME_LENGTH } from "../../../wire/games.js";
import type { RoomInvitation } from "../../../wire/rooms.js";
import { ask } from "../../kit/network/api.js";
import { attendRoom, roomSeatIn } from "../../kit/network/room-seats.js";
import { myName } from "../../kit/network/seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, TextField } from "../../kit/ui/controls.js";
import { Dialog } from "../../kit/ui/dialog.js";
import { ErrorText, Progress, toast } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { roomName, termsText } from "../../online/rooms/words.js";
import { SetupSummary } from "../../online/setup-fields.js";
import { useAttempt } from "../../online/use-attempt.js";
import { forgetClasswork, formerPupil } from "../../problems/classwork/shared-computer.js";
import { CodeForm } from "./entrance.js";
import { hasSeatIn, joiningName, joinRoom, unansweredJoin } from "./joining.js";

const enter = ({ id }: RoomInvitation): void => navigate(href(`rooms/${id}`), { replace: true });

/** `code` is a room's, or a pass to a seat in it. Only the button uses it. */
export function JoinRoom({ code }: { readonly code: string }): VNode {
  const [room, setRoom] = useState<RoomInvitation | null>(null);
  const [former, setFormer] = useState<string>();
  const { busy, error, attempt, submitting } = useAttempt();
  const join = (found: RoomInvitation): Promise<void> => joinRoom(code, found).then(() => enter(found));
  const look = async (): Promise<void> => {
    const earlier = unansweredJoin(code)?.room;
    const found = earlier ?? (await ask<RoomInvitation>("rooms/find", undefined, { code }));
    // A browser holds one seat in a room, and a second would replace it.
    if (!earlier && (await hasSeatIn(found.id))) {
      if (found.returning) toast(t(roomWords.seatHere));
      attendRoom(roomSeatIn(found.id)!);
      return enter(found);
    }
    setRoom(found);
    if (earlier) await join(earlier);
  };
  useEffect(() => attempt(look), []);

  if (!room) {
    return (
      <Page title={t(roomWords.joinRoom)} narrow>
        {busy && <Progress label={t(onlineWords.connecting)} />}
        <ErrorText error={error} />
        {hasCode(error, "wrong-code") ? (
          <CodeForm tried={code} />
        ) : (
          Boolean(error) && (
            <p>
              <Button onClick={() => attempt(look)}>{t(onlineWords.tryAgain)}</Button>
            </p>
          )
        )}
      </Page>
    );
  }
  const { returning } = room;
  const askOrJoin = async (): Promise<void> => {
    const name = joiningName(room)?.trim();
    const other = name && formerPupil(name);
    return other ? setFormer(other) : join(room);
  };
  const answer = (isMine: boolean): void => {
    setFormer(undefined);
    if (!isMine) forgetClasswork();
    attempt(() => join(room));
  };
  return (
    <Page title={roomName(room)} narrow>
      <form class="card stack" onSubmit={submitting(askOrJoin)}>
        <p class="muted">{termsText(room)}</p>
        {returning ? (
          <p class="note">
            {returning.role === "player"
              ? t(roomWords.returning, { name: returning.name })
              : t(roomWords.returningHost)}
          </p>
        ) : (
          <TextField
            label={t(roomWords.yourName)}
            value={myName.value}
            maxLength={NAME_LENGTH}
            onChange={(name) => (myName.value = name)}
          />
        )}
        <ErrorText error={error} />
        <Button type="submit" kind="primary" disabled={busy}>
          {t(returning ? roomWords.takeSeat : roomWords.join)}
        </Button>
      </form>
      <SetupSummary setup={room} />
      {former && (
        <Dialog title={t(classworkWords.whoseWork)} onClose={() => setFormer(undefined)}>
          <p>{t(classworkWords.workLeft, { name: former })}</p>
          <Button onClick={() => answer(false)}>{t(classworkWords.notMyWork)}</Button>
          <Button onClick={() => answer(true)}>{t(classworkWords.myWork)}</Button>
        </Dialog>
      )}
    </Page>
  );
}
