import type { VNode } from "preact";
import { hasCode, KletkaError } from "../../../core/errors.js";
import { shell } from "../../../i18n/web/shell.js";
import { href } from "../router.js";
import { t } from "../settings.js";
import { LinkButton } from "./controls.js";
import { ErrorText } from "./notices.js";
import { Page } from "./page.js";

/** Nobody types a link, so a place in it helps only a programmer, who finds it in the console. */
export function asLinkError(error: unknown): unknown {
  if (hasCode(error, "damaged-set-link", "bad-puzzle-code")) return error;
  if (hasCode(error, "newer-set", "newer-record")) return KletkaError.from({ ...error.toJSON(), place: {} });
  if (!(error instanceof KletkaError)) return error;
  console.warn(error.message);
  return new KletkaError("damaged-link");
}

interface DeadEndProps {
  readonly title: string;
  readonly text?: string;
  readonly error?: unknown;
}

/** A page that has nothing to show but why, and the ways on. */
export function DeadEnd({ title, text, error }: DeadEndProps): VNode {
  return (
    <Page title={title} narrow>
      {text && <p>{text}</p>}
      <ErrorText error={error} />
      <div class="row">
        <LinkButton kind="primary" href={href("")}>
          {t(shell.home)}
        </LinkButton>
        <LinkButton icon="link" href={href("open")}>
          {t(shell.pasteLink)}
        </LinkButton>
      </div>
    </Page>
  );
}
