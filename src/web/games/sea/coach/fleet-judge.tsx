import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { levelNames } from "../../../../i18n/sea.js";
import { describeRemark } from "../../../../i18n/sea-coach.js";
import { fleetCoachWords as words } from "../../../../i18n/web/coach.js";
import type { Fleet } from "../../../../sea/fleet.js";
import type { Profile } from "../../../../sea/players/profile.js";
import type { FleetRemark } from "../../../../sea/review/fleet-remarks.js";
import type { Rating } from "../../../../sea/review/rating.js";
import type { Rules } from "../../../../sea/rules.js";
import { formatNumber, t, translate } from "../../../kit/settings.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { Icon } from "../../../kit/ui/icon.js";
import { ErrorText, Progress } from "../../../kit/ui/notices.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import { judge } from "../workers/engines.js";
import "./coach.css";

interface JudgeProps {
  readonly rules: Rules;
  readonly fleet: Fleet;
  /** What Admiral knows of the one who placed it. */
  readonly profile?: Profile;
}

/** Why a fleet hides well or badly, and on request how long it lasts against each level. */
export function FleetJudge(props: JudgeProps): VNode {
  const { rules, fleet, profile } = props;
  const { value: remarks = [] } = useAnswer(judge, "fleetRemarks", [rules, fleet, profile]);
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="stack fleet-judge">
      <Button icon="chart" onClick={() => setOpen(true)}>
        {t(words.judge)}
      </Button>
      <Remarks remarks={remarks} />
      {isOpen && (
        <Dialog title={t(words.judge)} onClose={() => setOpen(false)}>
          <Ratings {...props} />
          <Remarks remarks={remarks} />
        </Dialog>
      )}
    </section>
  );
}

function Remarks({ remarks }: { readonly remarks: readonly FleetRemark[] }): VNode {
  return (
    <ul class="fleet-remarks small">
      {remarks.map((remark) => (
        <li key={remark.kind} data-good={String(remark.good)}>
          <Icon name={remark.good ? "check" : remark.good === null ? "info" : "warn"} />
          {describeRemark(translate.value, remark)}
        </li>
      ))}
    </ul>
  );
}

function Ratings({ rules, fleet, profile }: JudgeProps): VNode {
  const { value, parts, error, busy } = useAnswer(judge, "rateFleet", [rules, fleet, profile]);
  const ratings = value ?? (parts?.at(-1) as Rating[] | undefined) ?? [];
  const tenths = (shots: number): string => formatNumber(shots, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return (
    <>
      <dl class="fleet-ratings">
        {ratings.map(({ level, mean, standardError }) => (
          <div key={level}>
            <dt>{t(levelNames[level])}</dt>
            <dd class="bar" style={{ "--share": mean / (rules.width * rules.height) }} />
            <dd>
              <b>{tenths(mean)}</b>{" "}
              {standardError !== null && <span class="muted small">± {tenths(standardError)}</span>}
            </dd>
          </div>
        ))}
      </dl>
      {ratings[0] && <p class="muted small">{t(words.lasts, { games: ratings[0].games })}</p>}
      {busy && <Progress label={t(words.playing)} />}
      <ErrorText error={error} />
    </>
  );
}
