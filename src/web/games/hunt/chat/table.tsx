import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SIDES } from "../../../../hunt/rules.js";
import { describeOutcome } from "../../../../i18n/hunt.js";
import { playWords } from "../../../../i18n/web/play.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Confirm } from "../../../kit/ui/dialog.js";
import type { ChatTableProps } from "../../module.js";
import { wordsOn } from "../board/drawing.js";
import { FriendTable } from "../friend-table.js";
import { type HuntByChat, RESIGN } from "./moves.js";

export default function MovesTable(props: ChatTableProps<HuntByChat>): VNode {
  const { state, seat, standing, onAct, afterwards, children } = props;
  const { game, awaited } = state;
  const { outcome, rules } = game;
  const [resigning, setResigning] = useState(false);
  const isMyTurn = awaited === seat;
  return (
    <FriendTable
      game={game}
      side={SIDES[seat]}
      headline={standing}
      end={outcome ? { winner: outcome.winner, why: describeOutcome(wordsOn(rules), outcome) } : undefined}
      onMove={isMyTurn ? onAct : undefined}
      expects={isMyTurn ? "line" : "card"}
      tools={
        afterwards ||
        (isMyTurn && (
          <Button kind="quiet" icon="flag" onClick={() => setResigning(true)}>
            {t(playWords.resign)}
          </Button>
        ))
      }
    >
      {children}
      {resigning && isMyTurn && (
        <Confirm
          title={t(playWords.reallyResign)}
          action={t(playWords.resign)}
          onConfirm={() => onAct(RESIGN)}
          onClose={() => setResigning(false)}
        />
      )}
    </FriendTable>
  );
}
