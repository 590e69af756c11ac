import type { VNode } from "preact";
import { TOOLS_DOOR } from "../../games/doors.js";
import { Places } from "../../games/places.js";
import { t } from "../../kit/settings.js";
import { Page } from "../../kit/ui/page.js";

export default function Tools(): VNode {
  return (
    <Page title={t(TOOLS_DOOR.name)} narrow>
      <Places door={TOOLS_DOOR} />
    </Page>
  );
}
