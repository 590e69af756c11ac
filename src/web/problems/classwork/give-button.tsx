import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { shell } from "../../../i18n/web/shell.js";
import { shareable } from "../../kit/address.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { Dialog } from "../../kit/ui/dialog.js";
import { OnlyHereNote, ShareLink } from "../../kit/ui/share.js";
import { SetForRoom } from "./set-for-room.js";

interface GiveProps {
  readonly title: string;
  /** An `href`. */
  readonly to: string;
  /** Leaves only the icon. */
  readonly compact?: boolean;
}

/** Gives a screen to others: as a link, as a QR code, or as the work of the room that this browser hosts. */
export function GiveButton({ title, to, compact }: GiveProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const share = t(shell.share);
  return (
    <>
      <Button
        kind="quiet"
        icon="share"
        label={compact ? `${share}: ${title}` : undefined}
        onClick={() => setOpen(true)}
      >
        {!compact && share}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ShareLink url={shareable(to)} />
          <OnlyHereNote />
          <SetForRoom title={title} link={to} />
        </Dialog>
      )}
    </>
  );
}
