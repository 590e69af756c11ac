import type { VNode } from "preact";
import { sharingWords } from "../../../i18n/web/sharing.js";
import { cameLocally, isFromDisk } from "../../kit/address.js";
import { useServer } from "../../kit/network/server-info.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { lazy } from "../../kit/ui/lazy.js";

const Hosting = lazy(() => import("../../online/hosting.js"));

/** The ways between this Kletka and other people's devices. No link leads into a file, so there the box for one is at hand. */
export function Elsewhere(): VNode {
  return (
    <>
      {cameLocally && <OwnServer />}
      {isFromDisk && (
        <LinkButton kind="quiet" icon="link" href={href("open")}>
          {t(sharingWords.open)}
        </LinkButton>
      )}
    </>
  );
}

function OwnServer(): VNode | null {
  const server = useServer();
  return typeof server === "object" && server.hosting ? <Hosting /> : null;
}
