import type { VNode } from "preact";
import { SINGLE_FILE, withPublicAddress } from "../../../core/single-file.js";
import { sharingWords as words } from "../../../i18n/web/sharing.js";
import { cameLocally } from "../address.js";
import { t } from "../settings.js";
import { Button } from "./controls.js";
import { download } from "./files.js";
import { toast } from "./notices.js";

/** The single file notes its own text here before anything is drawn, so a copy holds nothing of its user's. */
const { ownText } = globalThis as { ownText?: string };

async function fetchText(): Promise<string> {
  const response = await fetch(SINGLE_FILE);
  if (!response.ok) throw new Error(response.statusText);
  const text = await response.text();
  // An address on a school's own network would not last, and would not open from home.
  const isPublic = location.protocol === "https:" && !cameLocally;
  return isPublic ? withPublicAddress(text, location.origin + location.pathname) : text;
}

async function save(): Promise<void> {
  const text = ownText ?? (await fetchText().catch(() => null));
  if (text) download(SINGLE_FILE, text, "text/html");
  toast(t(text ? words.downloaded : words.notDownloaded));
}

export function SingleFileButton(): VNode {
  return (
    <Button kind="quiet" icon="download" once onClick={save}>
      {t(words.download)}
    </Button>
  );
}
