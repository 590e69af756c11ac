import type { VNode } from "preact";
import { puzzleBoardWords } from "../../../../i18n/web/solitaire.js";
import { UNIT } from "../../../../pictures/sea/ink.js";
import { flatShip, signInk } from "../../../../pictures/solitaire/ink.js";
import { el, pen, picture } from "../../../../pictures/svg.js";
import type { ShipTally } from "../../../../solitaire/progress.js";
import { t } from "../../../kit/settings.js";
import { Svg } from "../../../kit/ui/svg.js";
import "./board.css";

const COLOURS = { sought: "text", found: "ruling", extra: "red" };

/** A ship that is found is struck out, and one too many is framed. */
export function FleetList({ fleet }: { readonly fleet: readonly ShipTally[] }): VNode {
  const ships = fleet.flatMap(({ size, count, found }) =>
    Array.from({ length: Math.max(count, found) }, (_, index) => {
      const state = index >= count ? "extra" : index < found ? "found" : "sought";
      const width = size * UNIT;
      const ship = picture(
        { name: "puzzle-icon", box: [0, 0, width, UNIT], label: t(puzzleBoardWords.ship, { size, state }) },
        flatShip(size, COLOURS[state]),
        state === "found" && el("path", { d: `M2 ${UNIT - 5}L${width - 2} 5`, ...pen("text", 4) }),
        state === "extra" && el("rect", { x: -4, y: -4, width: width + 8, height: UNIT + 8, ...pen("red", 4) }),
      );
      return (
        <li key={`${size} ${index}`} style={{ "--columns": size }}>
          <Svg node={ship} />
        </li>
      );
    }),
  );
  return (
    <ul class="puzzle-fleet" aria-label={t(puzzleBoardWords.fleet)}>
      {ships}
    </ul>
  );
}

export function SignIcon({ sign }: { readonly sign: string }): VNode {
  const box = [-UNIT / 2, -UNIT / 2, UNIT, UNIT] as const;
  const blank = el("path", { d: "M-15-15h30v30h-30z", "stroke-dasharray": "4 6", ...pen("text", 2) });
  return <Svg node={picture({ name: "puzzle-icon", box }, signInk(sign, "text") ?? blank)} />;
}
