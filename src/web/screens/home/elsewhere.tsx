import type { VNode } from "preact";
import { sharingWords } from "../../../i18n/web/sharing.js";
import { cameLocally } from "../../kit/address.js";
import { useServer } from "../../kit/network/server-info.js";
import { href } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { LinkButton } from "../../kit/ui/controls.js";
import { lazy } from "../../kit/ui/lazy.js";
import { SingleFileButton } from "../../kit/ui/single-file.js";

const Hosting = lazy(() => import("../../online/hosting.js"));

/** The ways between this Kletka and other people's devices. */
export function Elsewhere(): VNode {
  return (
    <>
      {cameLocally && <OwnServer />}
      <div class="row">
        <LinkButton kind="quiet" icon="link" href={href("open")}>
          {t(sharingWords.open)}
        </LinkButton>
        <SingleFileButton />
      </div>
    </>
  );
}

function OwnServer(): VNode | null {
  const server = useServer();
  return typeof server === "object" && server.hosting ? <Hosting /> : null;
}
