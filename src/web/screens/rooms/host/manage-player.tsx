import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hostWords, roomWords } from "../../../../i18n/web/rooms.js";
import { NAME_LENGTH } from "../../../../wire/games.js";
import type { StandingsRow } from "../../../../wire/rooms.js";
import { t } from "../../../kit/settings.js";
import { Button, TextField } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import type { RoomProps } from "../../../online/rooms/room-props.js";
import { AskFirst } from "../ask-first.js";
import { PassButton } from "./links.js";

export function ManagePlayer({ seat, act, row }: RoomProps & { readonly row: StandingsRow }): VNode {
  /** The name being typed, or null while the dialog is closed. */
  const [name, setName] = useState<string | null>(null);
  const route = `players/${row.player}`;
  const rename = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await act(`${route}/rename`, { name })) setName(null);
  };
  return (
    <>
      <Button
        kind="quiet"
        icon="pencil"
        label={t(hostWords.manage, { name: row.name })}
        onClick={() => setName(row.name)}
      />
      {name !== null && (
        <Dialog title={row.name} onClose={() => setName(null)}>
          <form class="room-field" onSubmit={rename}>
            <TextField label={t(roomWords.name)} value={name} maxLength={NAME_LENGTH} onChange={setName} />
            <Button type="submit">{t(hostWords.rename)}</Button>
          </form>
          <div class="row">
            <PassButton seat={seat} route={`${route}/pass`} label={t(hostWords.handBack)} />
            <AskFirst
              icon="trash"
              action={t(hostWords.remove)}
              question={t(hostWords.reallyRemove, { name: row.name })}
              help={t(hostWords.removeHelp)}
              onConfirm={() => act(`${route}/remove`)}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
