import type { ComponentChildren, VNode } from "preact";
import type { Position } from "../../../sea/position.js";
import { EndCard } from "../../kit/history/end-card.js";
import { href } from "../../kit/router.js";
import { useShooting } from "./shooting.js";

interface FriendEndingProps {
  /** This player's shots. */
  readonly position: Position;
  readonly won: boolean;
  readonly opponent: string;
  readonly title?: string;
  readonly margin?: string;
  /** The ways on. */
  readonly children: ComponentChildren;
}

/** The end of a battle with someone elsewhere. */
export function FriendEnding({ position, opponent, ...card }: FriendEndingProps): VNode {
  const { figures, lesson, told } = useShooting(position);
  return (
    <EndCard
      {...card}
      figures={figures}
      lesson={lesson}
      share={{ text: told(opponent, card.won), to: href("online") }}
    />
  );
}
