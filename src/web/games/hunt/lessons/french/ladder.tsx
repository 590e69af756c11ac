import type { VNode } from "preact";
import { namedPositions } from "../../../../../hunt/named.js";
import { huntCoach } from "../../../../../i18n/web/hunt-coach.js";
import { t } from "../../../../kit/settings.js";
import { describePieces } from "../../board/drawing.js";
import { HuntPicture } from "../../board/picture.js";
import { nameText } from "../../words.js";
import type { Facts } from "./facts.js";
import { FRENCH, movesToTrap, valueAt } from "./french.js";

/** The named positions that White aims for, from the furthest from the trap to the nearest. */
export function Ladder({ facts }: { readonly facts: Facts }): VNode {
  const rungs = namedPositions(FRENCH, "black")
    .filter(({ position }) => valueAt(facts, position).winner === "white")
    .map(({ name, position }) => ({ name, position, count: movesToTrap(facts, position) }))
    .sort((a, b) => b.count - a.count);
  return (
    <ol class="hunt-ladder" aria-label={t(huntCoach.ladder)}>
      {rungs.map(({ name, position, count }) => (
        <li key={name}>
          <HuntPicture board={FRENCH} pieces={position} label={describePieces({ board: FRENCH, pieces: position })} />
          <b>{nameText(FRENCH, position)}</b>
          {t(huntCoach.moves, { count })}
        </li>
      ))}
    </ol>
  );
}
