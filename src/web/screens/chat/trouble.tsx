import type { VNode } from "preact";
import { chatWords } from "../../../i18n/web/chat.js";
import { t } from "../../kit/settings.js";
import { Page } from "../../kit/ui/page.js";
import { OpenButton } from "../../online/chat/open-button.js";
import { ToLobby } from "../../online/controls.js";

export function Trouble({ text }: { readonly text: string }): VNode {
  return (
    <Page title={t(chatWords.title)} narrow>
      <p class="note warning" role="alert">
        {text}
      </p>
      <div class="row">
        <ToLobby />
        <OpenButton />
      </div>
    </Page>
  );
}
