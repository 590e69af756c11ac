import type { VNode } from "preact";
import { sharingWords } from "../../../i18n/web/sharing.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";

/** A friend's code cannot be clicked, and their link may lead to another copy of the page. */
export function OpenButton(): VNode {
  return (
    <LinkButton kind="quiet" icon="link" href={href("open")}>
      {t(sharingWords.open)}
    </LinkButton>
  );
}
