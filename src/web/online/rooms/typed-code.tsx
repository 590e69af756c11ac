import type { VNode } from "preact";
import { hostWords } from "../../../i18n/web/rooms.js";
import { sharedLink, useServer } from "../../kit/network/server-info.js";
import { t } from "../../kit/settings.js";
import { spacedCode } from "./words.js";
import "./typed-code.css";

/** The way in for a device with no camera: a short address, and the code to type there. */
export function TypedCode({ code }: { readonly code: string }): VNode {
  const server = useServer();
  const url = typeof server === "string" ? new URL("join", location.href).href : sharedLink(server, "join").url;
  return (
    <div>
      <p>{t(hostWords.scanOrType, { address: url.replace("http://", "") })}</p>
      <p class="room-code">{spacedCode(code)}</p>
    </div>
  );
}
