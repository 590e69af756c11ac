import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { roomWords } from "../../../i18n/web/rooms.js";
import { shell } from "../../../i18n/web/shell.js";
import { plainCode } from "../../../wire/rooms.js";
import { roomSeats } from "../../kit/network/room-seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, LinkButton, TextField } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { NeedsServer } from "../../online/needs-server.js";
import { RoomRow } from "../../online/room-row.js";
import { NewRoom } from "./new-room.js";

const LONGEST_CODE = 11;

export function Entrance(): VNode {
  const seats = roomSeats();
  return (
    <Page title={t(shell.rooms)}>
      <NeedsServer>
        {() => (
          <div class="split">
            <div class="stack">
              <section class="card stack">
                <h2>{t(roomWords.joinRoom)}</h2>
                <CodeForm />
              </section>
              {seats.length > 0 && (
                <section class="stack">
                  <h2>{t(roomWords.myRooms)}</h2>
                  <ul class="game-list">
                    {seats.map((seat) => (
                      <RoomRow key={seat.id} seat={seat} />
                    ))}
                  </ul>
                </section>
              )}
            </div>
            <NewRoom />
          </div>
        )}
      </NeedsServer>
    </Page>
  );
}

/** `tried` is a code that was refused, to correct. */
export function CodeForm({ tried = "" }: { readonly tried?: string }): VNode {
  const [typed, setTyped] = useState(tried);
  const code = plainCode(typed);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (code) navigate(href(`rooms/${code}`), { replace: tried !== "" });
  };
  return (
    <form class="room-field code" onSubmit={submit}>
      <TextField label={t(roomWords.codeField)} value={typed} maxLength={LONGEST_CODE} onChange={setTyped} />
      <Button type="submit" kind="primary" disabled={!code}>
        {t(roomWords.onward)}
      </Button>
    </form>
  );
}

export function ToRooms(): VNode {
  return (
    <LinkButton icon="back" href={href("rooms")}>
      {t(roomWords.toRooms)}
    </LinkButton>
  );
}
