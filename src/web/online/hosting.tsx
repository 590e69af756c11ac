// The switches of a server on this very computer. Only its host is told their state, so nobody else sees them.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hostingWords as words } from "../../i18n/web/hosting.js";
import type { HostingState } from "../../wire/games.js";
import { ask } from "../kit/network/api.js";
import { findServer, isServerSilent, useServer } from "../kit/network/server-info.js";
import { describe, t } from "../kit/settings.js";
import { Button, Select } from "../kit/ui/controls.js";
import { Confirm } from "../kit/ui/dialog.js";
import { toast } from "../kit/ui/notices.js";
import { QrCode } from "../kit/ui/share.js";
import "./hosting.css";

const LOOK_EVERY_MS = 5000;

const typed = (url: string): string => new URL(url).host;
const complain = (error: unknown): void => toast(describe(error));
const change = (isOpen: boolean, url?: string): Promise<void> =>
  ask("hosting", undefined, { isOpen, url }).then(findServer, complain);
const stop = (): Promise<unknown> =>
  ask("hosting/stop", undefined, {}).then(() => (isServerSilent.value = true), complain);

/** While others may join, the address is looked up again and again: the host may be trying another network. */
function useHosting(): HostingState | undefined {
  const server = useServer();
  const hosting = typeof server === "object" ? server.hosting : undefined;
  useEffect(() => {
    const timer = hosting?.isOpen ? setInterval(findServer, LOOK_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [hosting?.isOpen]);
  return hosting;
}

/** Stands in place of a link that other devices could not open. */
export function LocalOnly(): VNode {
  const hosting = useHosting();
  return (
    <div class="note warning stack">
      <p>{t(hosting?.isOpen ? words.noNetwork : words.onlyHere)}</p>
      {hosting && !hosting.isOpen && (
        <p>
          <Button kind="primary" onClick={() => change(true)}>
            {t(words.letIn)}
          </Button>
        </p>
      )}
      {!hosting && (
        <p>
          {t(words.howToLetIn)} <code>kletka serve --host 0.0.0.0</code>
        </p>
      )}
    </div>
  );
}

export function CannotConnect(): VNode | null {
  const [url, ...others] = useHosting()?.urls ?? [];
  if (!url) return null;
  const options = [url, ...others].sort().map((value) => ({ value, label: typed(value) }));
  return (
    <details>
      <summary>{t(words.trouble)}</summary>
      <div class="stack">
        <ol class="hosting-steps">
          <li>{t(words.sameNetwork)}</li>
          <li>{t(words.firewall)}</li>
          <li>{t(words.isolation)}</li>
        </ol>
        {others.length > 0 && (
          <Select label={t(words.otherAddress)} value={url} options={options} onChange={(to) => change(true, to)} />
        )}
      </div>
    </details>
  );
}

export default function Hosting(): VNode | null {
  const hosting = useHosting();
  const [isAsking, setAsking] = useState(false);
  if (!hosting) return null;
  const [url] = hosting.urls;
  if (isServerSilent.value) {
    return (
      <p class="note" role="status">
        {t(words.stopped)}
      </p>
    );
  }
  return (
    <section class="card hosting">
      <div class="stack">
        <div role="status">
          {url && <h2>{t(words.isOpen)}</h2>}
          <p>{url ? t(words.openAt, { address: typed(url) }) : t(hosting.isOpen ? words.noNetwork : words.onlyHere)}</p>
        </div>
        <div class="row">
          <Button once onClick={() => change(!hosting.isOpen)}>
            {t(hosting.isOpen ? words.keepOut : words.letIn)}
          </Button>
          <Button kind="quiet" icon="stop" onClick={() => setAsking(true)}>
            {t(words.stop)}
          </Button>
        </div>
        <CannotConnect />
      </div>
      {url && <QrCode text={url} />}
      {isAsking && (
        <Confirm title={t(words.stop)} action={t(words.stop)} onConfirm={stop} onClose={() => setAsking(false)}>
          <p>{t(words.stopWhat)}</p>
        </Confirm>
      )}
    </section>
  );
}
