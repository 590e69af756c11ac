import type { VNode } from "preact";
import { worksheetWords as words } from "../../../i18n/web/lessons.js";
import { t } from "../../kit/settings.js";
import { fitsQrCode, QrCode } from "../../kit/ui/share.js";

/** A longer address makes a finer code, so it is printed larger: a camera needs squares of about 0.4 mm. */
export function AddressCode({ url }: { readonly url: string }): VNode {
  if (!fitsQrCode(url)) return <p class="note no-print">{t(words.noCode)}</p>;
  const squares = 25 + 3 * Math.sqrt(url.length);
  return (
    <div class="sheet-code" data-url={url} style={{ width: `${Math.round(0.4 * squares)}mm` }}>
      <QrCode text={url} />
    </div>
  );
}
