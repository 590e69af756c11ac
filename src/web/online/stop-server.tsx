import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hostingWords as words } from "../../i18n/web/hosting.js";
import { ask } from "../kit/network/api.js";
import { isServerSilent } from "../kit/network/server-info.js";
import { t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { Confirm } from "../kit/ui/dialog.js";
import { complain } from "./hosting.js";

export default function StopServer(): VNode {
  const [isAsking, setAsking] = useState(false);
  const stop = (): Promise<unknown> =>
    ask("hosting/stop", undefined, {}).then(() => (isServerSilent.value = true), complain);
  if (isServerSilent.value) {
    return (
      <p class="note" role="status">
        {t(words.stopped)}
      </p>
    );
  }
  return (
    <>
      <Button icon="stop" onClick={() => setAsking(true)}>
        {t(words.stop)}
      </Button>
      {isAsking && (
        <Confirm title={t(words.stop)} action={t(words.stop)} onConfirm={stop} onClose={() => setAsking(false)}>
          <p>{t(words.stopWhat)}</p>
        </Confirm>
      )}
    </>
  );
}
