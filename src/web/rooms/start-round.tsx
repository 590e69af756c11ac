import type { VNode } from "preact";
import { hostWords } from "../../i18n/web/rooms.js";
import { useAttempt } from "../online/use-attempt.js";
import { t } from "../shell/settings.js";
import { Button } from "../ui/controls.js";
import { canStartRound, type RoomProps } from "./room-props.js";

export function StartRound({ view, act }: Omit<RoomProps, "seat">): VNode {
  const { busy, attempt } = useAttempt();
  return (
    <Button
      kind="primary"
      icon="next"
      disabled={busy || !canStartRound(view)}
      onClick={() => attempt(() => act("rounds"))}
    >
      {t(hostWords.startRound, { round: view.round + 1 })}
    </Button>
  );
}
