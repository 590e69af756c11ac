import type { VNode } from "preact";
import { shell } from "../../i18n/web/shell.js";
import { href } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { LinkButton } from "../ui/controls.js";
import { Page } from "../ui/page.js";

export default function Home(): VNode {
  return (
    <Page title={t(shell.name)}>
      <div class="row">
        {(["sea", "adviser", "hunt", "explorer", "lessons", "online", "games"] as const).map((name) => (
          <LinkButton key={name} href={href(name)}>
            {t(shell[name])}
          </LinkButton>
        ))}
      </div>
    </Page>
  );
}
