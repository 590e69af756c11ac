// The switches of a server on this very computer. Only its host is told their state, so nobody else sees them.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hostingWords as words } from "../../i18n/web/hosting.js";
import type { HostingState } from "../../wire/games.js";
import { ask } from "../kit/network/api.js";
import { findServer, useServer } from "../kit/network/server-info.js";
import { describe, t } from "../kit/settings.js";
import { Button, Select } from "../kit/ui/controls.js";
import { toast } from "../kit/ui/notices.js";
import "./hosting.css";

const LOOK_EVERY_MS = 5000;

export const typed = (url: string): string => new URL(url).host;
export const complain = (error: unknown): void => toast(describe(error));
export const changeHosting = (isOpen: boolean, url?: string): Promise<void> =>
  ask("hosting", undefined, { isOpen, url }).then(findServer, complain);

/** While others may join, the address is looked up again and again: the host may be trying another network. */
export function useHosting(): HostingState | undefined {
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
          <Button kind="primary" onClick={() => changeHosting(true)}>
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
          <Select
            label={t(words.otherAddress)}
            value={url}
            options={options}
            onChange={(to) => changeHosting(true, to)}
          />
        )}
      </div>
    </details>
  );
}
