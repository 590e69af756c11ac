import type { VNode } from "preact";
import { hostWords } from "../../../i18n/web/rooms.js";
import { shareable } from "../../kit/address.js";
import { useServer } from "../../kit/network/server-info.js";
import { t } from "../../kit/settings.js";
import { spacedCode } from "./words.js";
import "./typed-code.css";

/** The way in for a device with no camera: a short address, and the code to type there. */
export function TypedCode({ code }: { readonly code: string }): VNode {
  useServer();
  const url = shareable("join");
  return (
    <div>
      <p>{t(hostWords.scanOrType, { address: url.replace("http://", "") })}</p>
      <p class="room-code">{spacedCode(code)}</p>
    </div>
  );
}
