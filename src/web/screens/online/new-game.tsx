import type { VNode } from "preact";
import { onlineWords } from "../../../i18n/web/online.js";
import { playWords } from "../../../i18n/web/play.js";
import { PACES, secondsForMove } from "../../../wire/games.js";
import { ask } from "../../kit/network/api.js";
import { keepSeat, myName } from "../../kit/network/seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { keptChoice } from "../../kit/store/kept.js";
import { Button, Segmented } from "../../kit/ui/controls.js";
import { ErrorText } from "../../kit/ui/notices.js";
import { partsOf } from "../../online/games.js";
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
  const choice = partsOf(chosenSetup())?.seatChoice;
  return (
    <section class="card stack">
      <h2>{t(playWords.newGame)}</h2>
      <SetupFields />
      <form class="stack" onSubmit={submitting(createGame)}>
        {choice && (
          <Segmented
            label={t(choice.label)}
            value={seat.value}
            options={[
              { value: 0, label: t(choice.answers[0]) },
              { value: 1, label: t(choice.answers[1]) },
              { value: "random", label: t(playWords.toss) },
            ]}
            onChange={(value) => (seat.value = value)}
          />
        )}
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
