import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hostingWords as words } from "../../i18n/web/hosting.js";
import { isServerSilent } from "../kit/network/server-info.js";
import { t } from "../kit/settings.js";
import { Button } from "../kit/ui/controls.js";
import { Dialog } from "../kit/ui/dialog.js";
import { QrCode } from "../kit/ui/share.js";
import { CannotConnect, changeHosting, typed, useHosting } from "./hosting.js";

/** One button that lets other devices in, and then shows them the way. */
export default function LetIn(): VNode {
  const { isOpen, urls: [url] = [] } = useHosting() ?? {};
  const [isShown, setShown] = useState(false);
  const show = async (): Promise<void> => {
    if (!isOpen) await changeHosting(true);
    setShown(true);
  };
  const keepOut = (): Promise<void> => changeHosting(false).then(() => setShown(false));
  if (isServerSilent.value)
    return (
      <p class="note" role="status">
        {t(words.stopped)}
      </p>
    );
  return (
    <>
      <Button once icon={isOpen ? "qr" : undefined} aria-haspopup="dialog" onClick={show}>
        {url ? t(words.joinAt, { address: typed(url) }) : t(words.letIn)}
      </Button>
      {isShown && isOpen && (
        <Dialog title={t(url ? words.isOpen : words.letIn)} onClose={() => setShown(false)}>
          <p role="status">{url ? t(words.openAt, { address: typed(url) }) : t(words.noNetwork)}</p>
          {url && (
            <div class="hosting-code">
              <QrCode text={url} />
            </div>
          )}
          <CannotConnect />
          <Button once onClick={keepOut}>
            {t(words.keepOut)}
          </Button>
        </Dialog>
      )}
    </>
  );
}
