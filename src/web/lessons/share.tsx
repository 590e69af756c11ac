import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lessonWords } from "../../i18n/web/lessons.js";
import { absolute } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { Button, Checkbox } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { downloadSvg } from "../ui/files.js";
import { ShareLink } from "../ui/share.js";

interface ShareProps {
  /** An `href`. With hints off, `hints=off` is added to its query. */
  readonly to: string;
  /** The saved picture's file name, without its ending. */
  readonly name: string;
  /** A still `svg`. */
  readonly picture: VNode;
  /** Whether hints are on now. Leave it out where there are none. */
  readonly hints?: boolean;
}

/** Shares a position as a link, as a full-screen QR code or as an SVG file. */
export function ShareButton(props: ShareProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="link" onClick={() => setOpen(true)}>
        {t(lessonWords.share)}
      </Button>
      {open && (
        <Dialog title={t(lessonWords.share)} onClose={() => setOpen(false)}>
          <ShareChoices {...props} />
        </Dialog>
      )}
    </>
  );
}

function ShareChoices({ to, name, picture, hints }: ShareProps): VNode {
  const [hintsOff, setHintsOff] = useState(hints === false);
  const url = absolute(hintsOff ? `${to}${to.includes("?") ? "&" : "?"}hints=off` : to);
  const onThisComputer = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (
    <>
      <ShareLink url={url} />
      {hints !== undefined && <Checkbox label={t(lessonWords.hintsOff)} value={hintsOff} onChange={setHintsOff} />}
      {onThisComputer && <p class="muted small">{t(lessonWords.onlyHere)}</p>}
      <div class="row">
        <Button icon="download" onClick={() => downloadSvg(`${name}.svg`, picture)}>
          {t(lessonWords.saveSvg)}
        </Button>
      </div>
    </>
  );
}
