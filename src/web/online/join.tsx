import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasCode } from "../../core/errors.js";
import { startPosition } from "../../hunt/position.js";
import { SIDES } from "../../hunt/rules.js";
import { onlineWords } from "../../i18n/web/online.js";
import type { Invitation } from "../../wire/games.js";
import { HuntPicture } from "../boards/hunt/picture.js";
import { RulesSummary } from "../sea/rules/picker.js";
import { href, navigate } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { readText, removeKey, writeText } from "../store/storage.js";
import { Button } from "../ui/controls.js";
import { ErrorText, Progress, toast } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { ask, gamePath, randomText, type Setup } from "./api.js";
import { ToLobby } from "./controls.js";
import { NameField } from "./name-field.js";
import { besideSeat, keepSeat, myName, seatIn } from "./seats.js";
import { setupName } from "./words.js";

type Offer = Setup & Invitation;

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
  const [offer, setOffer] = useState<Offer | null>(null);
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: true });
  const attempt = (work: () => Promise<void>): void => {
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (thrown) => setState({ busy: false, error: thrown }),
    );
  };
  const join = (): void => attempt(() => takeSeat({ id, invite }));
  const look = (): void => {
    if (readText(secretKey(id))) join();
    else attempt(async () => setOffer(await ask(`${gamePath(id)}/invite`, undefined, { invite })));
  };

  const seat = seatIn(id);
  useEffect(() => {
    if (!seat) return look();
    if (seat.invite === invite) toast(t(onlineWords.ownInvite));
    navigate(href(`online/${id}`), { replace: true });
  }, [seat !== null]);

  const canRetry = !error || hasCode(error, "server-unreachable", "not-saved", "too-many-requests");
  return (
    <Page title={t(onlineWords.invitation)} narrow>
      {offer && canRetry && (
        <div class="card stack">
          <OfferDetails offer={offer} />
          <NameField />
          <Button kind="primary" icon="check" disabled={busy} onClick={join}>
            {t(onlineWords.join)}
          </Button>
        </div>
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

function OfferDetails({ offer }: { readonly offer: Offer }): VNode {
  const { from, seat } = offer;
  const role =
    offer.game === "sea" ? t(onlineWords.whoShoots, { seat }) : t(onlineWords.youPlay, { side: SIDES[seat] });
  return (
    <>
      <h2>{from ? t(onlineWords.invitedBy, { name: from }) : t(onlineWords.invited)}</h2>
      <p>
        <b>{setupName(offer)}.</b> {role}
      </p>
      {offer.game === "sea" ? (
        <RulesSummary rules={offer.rules} />
      ) : (
        <div class="offered-board">
          <HuntPicture board={offer.rules} pieces={startPosition(offer.rules)} />
        </div>
      )}
    </>
  );
}
