import type { VNode } from "preact";
import { hostWords } from "../../../i18n/web/rooms.js";
import { t } from "../../kit/settings.js";
import { Button } from "../../kit/ui/controls.js";
import { useAttempt } from "../use-attempt.js";
import { canStartRound, type RoomProps } from "./room-props.js";

export function StartRound({ view, act }: Omit<RoomProps, "seat">): VNode {
  const { busy, attempt } = useAttempt();
  return (
    <Button
      kind="primary"
      icon="play"
      disabled={busy || !canStartRound(view)}
      onClick={() => attempt(() => act("rounds"))}
    >
      {t(hostWords.startRound, { round: view.round + 1 })}
    </Button>
  );
}
