import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { shell } from "../../../i18n/web/shell.js";
import { shareable, sharedKind } from "../address.js";
import { extended } from "../router.js";
import { t } from "../settings.js";
import { Button, Checkbox } from "./controls.js";
import { EmbedCode } from "./embed-code.js";
import { downloadSvg } from "./save-svg.js";
import { OnlyHereNote, ShareLink } from "./share.js";

export interface ShareProps {
  /** An `href`. With hints off, `hints=off` is added to its query. */
  readonly to: string;
  /** The saved picture's file name, without its ending. */
  readonly name: string;
  /** A still `svg`. */
  readonly picture: VNode;
  /** Whether hints are on now. Leave it out where there are none. */
  readonly hints?: boolean;
  /** The `href` of the bare view, for a blog. */
  readonly embed?: string;
  /** More ways to share, given the `href` as it is chosen. */
  readonly more?: (to: string) => ComponentChildren;
}

export default function ShareChoices({ to, name, picture, hints, embed, more }: ShareProps): VNode {
  const [hintsOff, setHintsOff] = useState(hints === false);
  const chosen = (address: string): string => (hintsOff ? extended(address, "hints=off") : address);
  return (
    <>
      <ShareLink url={shareable(chosen(to))} />
      {hints !== undefined && <Checkbox label={t(shell.hintsOff)} value={hintsOff} onChange={setHintsOff} />}
      <OnlyHereNote />
      <div class="row">
        <Button icon="download" onClick={() => downloadSvg(`${name}.svg`, picture)}>
          {t(shell.saveSvg)}
        </Button>
        {more?.(chosen(to))}
      </div>
      {embed && sharedKind() !== "code" && <EmbedCode to={chosen(embed)} />}
    </>
  );
}
