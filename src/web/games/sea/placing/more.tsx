import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { styleNames } from "../../../../i18n/sea.js";
import { pasteWords } from "../../../../i18n/web/paste.js";
import { placingWords } from "../../../../i18n/web/placing.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { STYLES, type Style } from "../../../../sea/players/player.js";
import type { Profile } from "../../../../sea/players/profile.js";
import type { Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Favourites } from "../coach/favourites.js";
import { FleetJudge } from "../coach/fleet-judge.js";
import { rulesSummary } from "../rules/words.js";
import { PasteFleetDialog } from "./paste.js";

interface MoreProps {
  readonly rules: Rules;
  /** The one on the board, if it is whole. */
  readonly fleet: Fleet | null;
  readonly profile?: Profile;
  readonly isShared?: boolean;
  readonly onFill: (style: Style) => void;
  readonly onFleet: (fleet: Fleet) => void;
}

/** The other ways to come by a fleet, and the coach's view of it. */
export function More({ rules, fleet, profile, isShared, onFill, onFleet }: MoreProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const [pasting, setPasting] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t(placingWords.more)}</summary>
      <div class="stack">
        <div class="fill-styles">
          {STYLES.map((style) => (
            <Button key={style} onClick={() => onFill(style)}>
              {t(styleNames[style])}
            </Button>
          ))}
          <Button onClick={() => setPasting(true)}>{t(pasteWords.pasteFleet)}</Button>
        </div>
        <Button icon="trash" onClick={() => onFleet([])}>
          {t(placingWords.clear)}
        </Button>
        {!isShared && <Favourites rules={rules} fleet={fleet} onPick={onFleet} />}
        {fleet && isOpen && <FleetJudge rules={rules} fleet={fleet} profile={profile} />}
        <p class="muted small">
          {rulesSummary(rules)} <span class="keys-help">{t(placingWords.keys)}</span>
        </p>
      </div>
      {pasting && <PasteFleetDialog rules={rules} onFleet={onFleet} onClose={() => setPasting(false)} />}
    </details>
  );
}
