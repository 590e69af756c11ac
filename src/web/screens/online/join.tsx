import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gamePath, isPassing } from "../../../client/remote-server.js";
import { onlineWords } from "../../../i18n/web/online.js";
import type { Invitation } from "../../../wire/games.js";
import { ask, randomText } from "../../kit/network/api.js";
import { besideSeat, keepSeat, myName, seatIn } from "../../kit/network/seats.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { readText, removeKey, writeText } from "../../kit/store/storage.js";
import { Button } from "../../kit/ui/controls.js";
import { ErrorText, Progress, toast } from "../../kit/ui/notices.js";
import { Page } from "../../kit/ui/page.js";
import { ToLobby } from "../../online/controls.js";
import { partsOf } from "../../online/games.js";
import { NameField } from "../../online/name-field.js";
import { SetupSummary } from "../../online/setup-fields.js";
import { useAttempt } from "../../online/use-attempt.js";
import { paceWarning, setupName } from "../../online/words.js";

interface JoinProps {
  readonly id: string;
  readonly invite: string;
}

const secretKey = (id: string): string => besideSeat(id, "secret");

/** The secret is stored before it is sent, so the seat is ours even if the reply never comes. */
async function takeSeat({ id, invite }: JoinProps): Promise<void> {
  const secret = readText(secretKey(id)) ?? randomText();
  writeText(secretKey(id), secret);
  const body = { invite, secret, name: myName.value };
  const { token } = await ask<{ token: string }>(`${gamePath(id)}/join`, undefined, body);
  keepSeat({ id, token });
  removeKey(secretKey(id));
}

/** Only the button takes the seat, so that a preview which runs scripts cannot use the invite up. */
export function Join({ id, invite }: JoinProps): VNode {
  const [offer, setOffer] = useState<Invitation | null>(null);
  const { busy, error, attempt, submitting } = useAttempt();
  const look = (): void => {
    if (readText(secretKey(id))) attempt(() => takeSeat({ id, invite }));
    else attempt(async () => setOffer(await ask(`${gamePath(id)}/invite`, undefined, { invite })));
  };

  const seat = seatIn(id);
  useEffect(() => {
    if (!seat) return look();
    if (seat.invite === invite) toast(t(onlineWords.ownInvite));
    navigate(href(`online/${id}`), { replace: true });
  }, [seat !== null]);

  const canRetry = !error || isPassing(error);
  return (
    <Page title={t(onlineWords.invitation)} narrow>
      {offer && canRetry && (
        <form class="card stack" onSubmit={submitting(() => takeSeat({ id, invite }))}>
          <OfferDetails offer={offer} />
          <NameField />
          <div class="start-bar">
            <Button type="submit" kind="primary" disabled={busy}>
              {t(onlineWords.join)}
            </Button>
          </div>
        </form>
      )}
      {busy && <Progress label={t(onlineWords.connecting)} />}
      <ErrorText error={error} />
      {Boolean(error) && (
        <div class="row">
          {canRetry && !offer && <Button onClick={look}>{t(onlineWords.tryAgain)}</Button>}
          <ToLobby />
        </div>
      )}
    </Page>
  );
}

function OfferDetails({ offer }: { readonly offer: Invitation }): VNode {
  const { from, seat } = offer;
  return (
    <>
      <h2>{from ? t(onlineWords.invitedBy, { name: from }) : t(onlineWords.invited)}</h2>
      <p>
        <b>{setupName(offer)}.</b> {partsOf(offer)?.roleOf(seat, offer.rules)}
      </p>
      <SetupSummary setup={offer} />
      <p class="note">{paceWarning(offer.claimAfter)}</p>
    </>
  );
}
