import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { sharingWords } from "../../../i18n/web/sharing.js";
import { shell } from "../../../i18n/web/shell.js";
import { isPrivate } from "../../../wire/hosts.js";
import { cameLocally, shareable, sharedKind } from "../address.js";
import { t } from "../settings.js";
import { copyText } from "./clipboard.js";
import { Button } from "./controls.js";
import { Dialog } from "./dialog.js";
import { announce, toast } from "./notices.js";

/** The bytes that the largest QR code holds. */
const QR_CAPACITY = 2953;

export const fitsQrCode = (text: string): boolean => new TextEncoder().encode(text).length <= QR_CAPACITY;

interface CopyProps {
  readonly text: string;
  readonly label?: string;
  readonly kind?: "primary";
  readonly onCopied?: () => void;
}

export function CopyButton({ text, label, kind, onCopied }: CopyProps): VNode {
  const [copied, setCopied] = useState<string | null>(null);
  const copy = async (): Promise<void> => {
    if (!(await copyText(text))) return toast(t(shell.notCopied));
    announce(t(shell.copied));
    setCopied(text);
    onCopied?.();
    setTimeout(() => setCopied(null), 2000);
  };
  return (
    <Button kind={kind} icon={copied === text ? "check" : "copy"} onClick={copy}>
      {copied === text ? t(shell.copied) : (label ?? t(shell.copy))}
    </Button>
  );
}

/** Always black on white, which is what cameras read best. */
export function QrCode({ text }: { readonly text: string }): VNode {
  const code = useMemo(() => (fitsQrCode(text) ? encode(text, { ecc: "L", border: 4 }) : null), [text]);
  if (!code) return <p class="note">{t(shell.tooLongForQr)}</p>;
  const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={t(shell.qrCode)}>
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

/** Shows the code over the whole screen, for a class to scan. */
function QrButton({ text }: { readonly text: string }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="qr" onClick={() => setOpen(true)}>
        {t(shell.qrCode)}
      </Button>
      {open && (
        <Dialog title={t(shell.qrCode)} size="full" onClose={() => setOpen(false)}>
          <QrCode text={text} />
        </Dialog>
      )}
    </>
  );
}

/** What `shareable` gave, to read, copy or scan. A camera could do nothing with a code. */
export function ShareLink({ url, onShared }: { readonly url: string; readonly onShared?: () => void }): VNode {
  const isCode = !url.startsWith("http");
  // An `AbortError` means that the person closed the list of apps.
  const send = (): Promise<unknown> =>
    navigator
      .share({ text: url })
      .then(onShared, ({ name }) => name === "AbortError" || toast(t(sharingWords.notSent)));
  return (
    <div class="row share">
      <input
        type="text"
        readOnly
        value={url}
        aria-label={t(isCode ? sharingWords.code : shell.link)}
        onFocus={(e) => e.currentTarget.select()}
        onCopy={onShared}
      />
      {"share" in navigator && (
        <Button once icon="share" onClick={send}>
          {t(shell.send)}
        </Button>
      )}
      <CopyButton text={url} onCopied={onShared} />
      {!isCode && <QrButton text={url} />}
    </div>
  );
}

const HOW_TO_OPEN = {
  code: sharingWords.aboutCode,
  "local-link": sharingWords.aboutLocalLink,
  link: sharingWords.aboutNetworkLink,
};

/** How to open what is shared, where a click will not do. */
export function OnlyHereNote(): VNode | null {
  const kind = sharedKind();
  // A server on this computer may know an address that others can open.
  useEffect(() => {
    if (cameLocally)
      import("../network/server-info.js").then(
        ({ findServer }) => findServer(),
        () => {},
      );
  }, []);
  if (kind === "link" && !isPrivate(new URL(shareable("")).hostname)) return null;
  return <p class="muted small">{t(HOW_TO_OPEN[kind])}</p>;
}
