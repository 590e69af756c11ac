import type { VNode } from "preact";
import { huntSides } from "../../../i18n/hunt.js";
import { onlineWords } from "../../../i18n/web/online.js";
import { playWords } from "../../../i18n/web/play.js";
import { seaWords } from "../../../i18n/web/sea.js";
import { PACES, secondsForMove } from "../../../wire/games.js";
import { ask } from "../../kit/network/api.js";
import { keepSeat, myName } from "../../kit/network/seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { keptChoice } from "../../kit/store/storage.js";
import { Button, Segmented } from "../../kit/ui/controls.js";
import { ErrorText } from "../../kit/ui/notices.js";
import { NameField } from "../../online/name-field.js";
import { chosenSetup, SetupFields } from "../../online/setup-fields.js";
import { useAttempt } from "../../online/use-attempt.js";
import { paceWarning } from "../../online/words.js";

const seat = keptChoice("online-seat", [0, 1, "random"]);
const pace = keptChoice("online-pace", PACES);

async function createGame(): Promise<void> {
  const { id, token, invite } = await ask<{ id: string; token: string; invite: string }>("games", undefined, {
    ...chosenSetup(),
    name: myName.value,
    seat: seat.value === "random" ? Math.round(Math.random()) : seat.value,
    pace: pace.value,
  });
  keepSeat({ id, token, invite });
  navigate(href(`online/${id}`));
}

/** `claimAfter` is the server's own wait for a move. */
export function NewGame({ claimAfter }: { readonly claimAfter: number | null }): VNode {
  const { busy, error, submitting } = useAttempt();
  const isSea = chosenSetup().game === "sea";
  return (
    <section class="card stack">
      <h2>{t(playWords.newGame)}</h2>
      <SetupFields />
      <form class="stack" onSubmit={submitting(createGame)}>
        <Segmented
          label={t(isSea ? playWords.firstShot : onlineWords.yourSide)}
          value={seat.value}
          options={[
            { value: 0, label: t(isSea ? onlineWords.mine : huntSides.white) },
            { value: 1, label: t(isSea ? onlineWords.theirs : huntSides.black) },
            { value: "random", label: t(seaWords.toss) },
          ]}
          onChange={(value) => (seat.value = value)}
        />
        {claimAfter !== null && (
          <Segmented
            label={t(onlineWords.pace)}
            value={pace.value}
            options={PACES.map((value) => ({ value, label: t(onlineWords.paceName, { pace: value }) }))}
            onChange={(value) => (pace.value = value)}
          />
        )}
        <p class="muted small">{paceWarning(secondsForMove(pace.value, claimAfter))}</p>
        <NameField />
        <ErrorText error={error} />
        <Button type="submit" kind="primary" icon="link" disabled={busy}>
          {t(onlineWords.create)}
        </Button>
      </form>
    </section>
  );
}
