import type { VNode } from "preact";
import { OPEN_DOOR } from "../../games/doors.js";
import { isFromDisk } from "../../kit/address.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { ForHost } from "../../online/for-host.js";

const loadLetIn = () => import("../../online/let-in.js");

/** The one way between this Kletka and other people's devices. No link leads into a file, so there it is the box for one. */
export function Elsewhere(): VNode {
  return isFromDisk ? (
    <LinkButton icon={OPEN_DOOR.icon} href={href(OPEN_DOOR.screen)}>
      {t(OPEN_DOOR.name)}
    </LinkButton>
  ) : (
    <ForHost part={loadLetIn} />
  );
}
