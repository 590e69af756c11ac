import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { roomWords } from "../../../i18n/web/rooms.js";
import { TITLE_LENGTH } from "../../../wire/rooms.js";
import { ask } from "../../kit/network/api.js";
import { attendRoom } from "../../kit/network/room-seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, TextField } from "../../kit/ui/controls.js";
import { ErrorText } from "../../kit/ui/notices.js";
import { roomName } from "../../online/rooms/words.js";
import { useAttempt } from "../../online/use-attempt.js";
import { chosenTournament, TournamentFields } from "./tournament-fields.js";

async function openRoom(title: string): Promise<void> {
  const setup = { ...chosenTournament(), title: title.trim() };
  const { id, token } = await ask<{ id: string; token: string }>("rooms", undefined, setup);
  attendRoom({ id, token, role: "host", title: roomName(setup) });
  navigate(href(`rooms/${id}`));
}

export function NewRoom(): VNode {
  const [title, setTitle] = useState("");
  const { busy, error, submitting } = useAttempt();
  return (
    <section class="card stack">
      <h2>{t(roomWords.hostRoom)}</h2>
      <p class="muted small">{t(roomWords.hostHelp)}</p>
      <TournamentFields />
      <form class="stack" onSubmit={submitting(() => openRoom(title))}>
        <TextField label={t(roomWords.titleField)} value={title} maxLength={TITLE_LENGTH} onChange={setTitle} />
        <ErrorText error={error} />
        <Button type="submit" kind="primary" icon="plus" disabled={busy}>
          {t(roomWords.create)}
        </Button>
      </form>
    </section>
  );
}
