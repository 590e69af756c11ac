import type { VNode } from "preact";
import type { Seat } from "../../../core/seat.js";
import { chatWords } from "../../../i18n/web/chat.js";
import { onlineWords } from "../../../i18n/web/online.js";
import { playWords } from "../../../i18n/web/play.js";
import { shell } from "../../../i18n/web/shell.js";
import type { ServerInfo } from "../../../wire/games.js";
import { PACES, secondsForMove } from "../../../wire/games.js";
import { ask } from "../../kit/network/api.js";
import { keepSeat, myName } from "../../kit/network/seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { keptChoice } from "../../kit/store/kept.js";
import { Button, Segmented } from "../../kit/ui/controls.js";
import { ErrorText, Progress } from "../../kit/ui/notices.js";
import { chatHref, chatPartsOf, makeChatGame } from "../../online/chat/games.js";
import { onlineGame, partsOf } from "../../online/games.js";
import { NameField } from "../../online/name-field.js";
import { chosenSetup, SetupFields } from "../../online/setup-fields.js";
import { useAttempt } from "../../online/use-attempt.js";
import { paceWarning } from "../../online/words.js";

const seat = keptChoice("online-seat", [0, 1, "random"]);
const pace = keptChoice("online-pace", PACES);
const way = keptChoice("online-way", ["live", "chat"]);

const chosenSeat = (): Seat => (seat.value === "random" ? (Math.round(Math.random()) as Seat) : seat.value);

async function createOnServer(): Promise<void> {
  const { id, token, invite } = await ask<{ id: string; token: string; invite: string }>("games", undefined, {
    ...chosenSetup(),
    name: myName.value,
    seat: chosenSeat(),
    pace: pace.value,
  });
  keepSeat({ id, token, invite });
  navigate(href(`online/${id}`));
}

async function createByChat(): Promise<void> {
  const { game, rules } = chosenSetup();
  const { writeRules } = (await onlineGame({ game }).chat()).default;
  navigate(chatHref(makeChatGame({ game, rules: writeRules(rules) }, chosenSeat(), myName.value)));
}

/** With no `server`, a game can only go through a chat. */
export function NewGame({ server }: { readonly server: ServerInfo | null }): VNode {
  const { busy, error, submitting } = useAttempt();
  const setup = chosenSetup();
  const choice = partsOf(setup)?.seatChoice(setup.rules);
  const live = way.value === "live" ? server : null;
  const chat = live ? undefined : chatPartsOf(setup);
  const refusal = chat?.refusal(setup.rules);
  return (
    <section class="card stack">
      <h2>{t(server ? playWords.newGame : chatWords.byChat)}</h2>
      {server && (
        <Segmented
          label={t(chatWords.how)}
          hideLabel
          value={way.value}
          options={[
            { value: "live", label: t(chatWords.live), hint: t(chatWords.liveHint) },
            { value: "chat", label: t(chatWords.byChat), hint: t(chatWords.byChatHint) },
          ]}
          onChange={(value) => (way.value = value)}
        />
      )}
      <SetupFields />
      {!choice || !(live ?? chat) ? (
        <Progress label={t(shell.loading)} />
      ) : (
        <form class="stack" onSubmit={submitting(live ? createOnServer : createByChat)}>
          {chat && <p class={refusal ? "note warning" : "note"}>{t(refusal ?? chat.about)}</p>}
          <Segmented
            label={choice.label}
            value={seat.value}
            options={[
              { value: 0, label: choice.answers[0]! },
              { value: 1, label: choice.answers[1]! },
              { value: "random", label: t(playWords.toss) },
            ]}
            onChange={(value) => (seat.value = value)}
          />
          {live && <Pace claimAfter={live.claimAfter} />}
          <NameField />
          <ErrorText error={error} />
          <Button type="submit" kind="primary" disabled={busy || Boolean(refusal)}>
            {t(onlineWords.create)}
          </Button>
        </form>
      )}
    </section>
  );
}

/** `claimAfter` is the server's own wait for a move. */
function Pace({ claimAfter }: Pick<ServerInfo, "claimAfter">): VNode {
  return (
    <>
      {claimAfter !== null && (
        <Segmented
          label={t(onlineWords.pace)}
          value={pace.value}
          options={PACES.map((value) => ({ value, label: t(onlineWords.paceName, { pace: value }) }))}
          onChange={(value) => (pace.value = value)}
        />
      )}
      <p class="muted small">{paceWarning(secondsForMove(pace.value, claimAfter))}</p>
    </>
  );
}
