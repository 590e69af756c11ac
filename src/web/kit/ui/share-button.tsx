import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { shell } from "../../../i18n/web/shell.js";
import { t } from "../settings.js";
import { Button } from "./controls.js";
import { Dialog } from "./dialog.js";
import { lazy } from "./lazy.js";
import type { ShareProps } from "./share-choices.js";

const ShareChoices = lazy(() => import("./share-choices.js"));

/** Shares a position as a link, as a full-screen QR code or as an SVG file. */
export function ShareButton(props: ShareProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="share" onClick={() => setOpen(true)}>
        {t(shell.share)}
      </Button>
      {open && (
        <Dialog title={t(shell.share)} onClose={() => setOpen(false)}>
          <ShareChoices {...props} />
        </Dialog>
      )}
    </>
  );
}
