import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { roomWords } from "../../../i18n/web/rooms.js";
import type { TimeControl } from "../../../wire/games.js";
import { ROOM_FORMATS, type RoomSetup, TITLE_LENGTH } from "../../../wire/rooms.js";
import { ask } from "../../kit/network/api.js";
import { keepRoomSeat } from "../../kit/network/room-seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { keptChoice, keptSetting } from "../../kit/store/kept.js";
import { Button, Segmented, Select, TextField } from "../../kit/ui/controls.js";
import { ErrorText } from "../../kit/ui/notices.js";
import { Stepper } from "../../kit/ui/stepper.js";
import { onlineGame } from "../../online/games.js";
import { clockText, roomName } from "../../online/rooms/words.js";
import { chosenSetup, SetupFields } from "../../online/setup-fields.js";
import { useAttempt } from "../../online/use-attempt.js";

const MOST_ROUNDS = 20;
const CLOCKS: Readonly<Record<string, TimeControl | null>> = {
  none: null,
  "2+2": { seconds: 120, increment: 2 },
  "3+2": { seconds: 180, increment: 2 },
  "5+3": { seconds: 300, increment: 3 },
  "10+5": { seconds: 600, increment: 5 },
};

const format = keptChoice("tournament-format", ROOM_FORMATS);
const clock = keptChoice("tournament-clock", Object.keys(CLOCKS));
const rounds = keptSetting("tournament-rounds", (stored) => (Number.isInteger(stored) ? Number(stored) : 5));

async function openRoom(title: string): Promise<void> {
  const setup: RoomSetup = {
    ...chosenSetup(),
    title: title.trim(),
    format: format.value,
    rounds: format.value === "swiss" ? rounds.value : null,
    clock: CLOCKS[clock.value]!,
  };
  const { id, token } = await ask<{ id: string; token: string }>("rooms", undefined, setup);
  keepRoomSeat({ id, token, role: "host", title: roomName(setup) });
  navigate(href(`rooms/${id}`));
}

export function NewRoom(): VNode {
  const [title, setTitle] = useState("");
  const { busy, error, submitting } = useAttempt();
  return (
    <section class="card stack">
      <h2>{t(roomWords.hostRoom)}</h2>
      <p class="muted small">{t(roomWords.hostHelp)}</p>
      <SetupFields />
      {onlineGame(chosenSetup()).isLopsided && <p class="muted small">{t(roomWords.bothColours)}</p>}
      <form class="stack" onSubmit={submitting(() => openRoom(title))}>
        <Segmented
          label={t(roomWords.format)}
          value={format.value}
          options={ROOM_FORMATS.map((value) => ({
            value,
            label: t(roomWords.formatName, { format: value }),
            hint: t(roomWords.formatHint, { format: value }),
          }))}
          onChange={(value) => (format.value = value)}
        />
        {format.value === "swiss" && (
          <div class="row">
            <span aria-hidden="true">{t(roomWords.rounds)}</span>
            <Stepper
              label={t(roomWords.rounds)}
              value={rounds.value}
              min={1}
              max={MOST_ROUNDS}
              onChange={(value) => (rounds.value = value)}
            />
          </div>
        )}
        <Select
          label={t(roomWords.clock)}
          value={clock.value}
          options={Object.entries(CLOCKS).map(([value, control]) => ({ value, label: clockText(control) }))}
          onChange={(value) => (clock.value = value)}
        />
        <TextField label={t(roomWords.titleField)} value={title} maxLength={TITLE_LENGTH} onChange={setTitle} />
        <ErrorText error={error} />
        <Button type="submit" kind="primary" icon="plus" disabled={busy}>
          {t(roomWords.create)}
        </Button>
      </form>
    </section>
  );
}
