import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { dailyWords } from "../../../i18n/web/daily.js";
import { playWords } from "../../../i18n/web/play.js";
import { recordOfNotes } from "../../../sea/advice/notes.js";
import { isDestroyed } from "../../../sea/game.js";
import { struckCount } from "../../../sea/position.js";
import { soloView } from "../../../sea/view.js";
import { trueChart } from "../../games/sea/battle/charts.js";
import { BattlePanel } from "../../games/sea/battle/panel.js";
import { Side } from "../../games/sea/battle/side.js";
import { recordDaily } from "../../kit/history/daily.js";
import type { Day } from "../../kit/history/days.js";
import { href, navigate } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { keepOnce } from "../../kit/store/games.js";
import { Button } from "../../kit/ui/controls.js";
import { dailyFleet } from "./challenge.js";
import { PartPage } from "./part-page.js";
import { Onward } from "./share.js";
import { afterShots, fleetTries } from "./stored.js";

/** The date's fleet, to be sunk in fewer shots than Admiral took. There is one try, and no help. */
export default function FleetChallenge({ day }: { readonly day: Day }): VNode {
  const { fleet, admiral } = useMemo(() => dailyFleet(day), [day]);
  const played = fleetTries.at(day);
  const { shots } = played.value;
  const position = useMemo(() => afterShots(fleet, shots), [shots]);
  const over = isDestroyed(fleet, position);
  const rival = useMemo(() => afterShots(fleet, over ? admiral : admiral.slice(0, shots.length)), [shots]);
  useLayoutEffect(() => {
    if (over) recordDaily(day, "fleet", { score: shots.length, admiral: admiral.length });
  }, [over]);

  const lead = admiral.length - shots.length;
  const verdict = lead > 0 ? dailyWords.beaten : lead < 0 ? dailyWords.behind : dailyWords.level;
  const status = over
    ? `${t(dailyWords.sunkIn, { shots: shots.length })} ${t(verdict, { admiral: admiral.length })}`
    : t(dailyWords.shotOf, { shot: shots.length + 1, admiral: admiral.length });
  const review = (): void => {
    const title = `${t(dailyWords.part, { part: "fleet" })} ${day}`;
    navigate(href(`review/${keepOnce(recordOfNotes(position, { title }))}`));
  };
  return (
    <PartPage day={day} part="fleet">
      <BattlePanel
        view={soloView(position, 1)}
        turn={over ? "over" : "mine"}
        opponent=""
        onFire={(cells) => (played.value = { shots: [...shots, ...cells] })}
        hints={false}
        storageKey={`daily-play:${day}:pencil`}
        revealed={over ? fleet : null}
        status={status}
        second={
          over ? (
            <Side
              kind="own"
              title={t(dailyWords.admiralsShots)}
              position={rival}
              chart={trueChart(rival, fleet)}
              underFire={false}
              board={{ ships: fleet, numbers: new Map(admiral.map((cell, index) => [cell, index + 1])) }}
            />
          ) : (
            <Race mine={struckCount(position)} theirs={struckCount(rival)} of={fleet.flat().length} />
          )
        }
      >
        {over && (
          <>
            <Onward day={day} />
            <Button icon="chart" onClick={review}>
              {t(playWords.review)}
            </Button>
          </>
        )}
      </BattlePanel>
    </PartPage>
  );
}

/** The hits so far, beside those that Admiral had after as many shots. */
function Race({ mine, theirs, of }: Readonly<Record<"mine" | "theirs" | "of", number>>): VNode {
  const runners = [
    [t(dailyWords.yourHits), mine],
    [t(dailyWords.admiralsHits), theirs],
  ] as const;
  return (
    <div class="daily-race small">
      {runners.map(([name, hits]) => (
        <label key={name}>
          <span>{name}</span>
          <progress value={hits} max={of} />
          <b>{hits}</b>
        </label>
      ))}
      <p class="muted">{t(dailyWords.oneTry)}</p>
    </div>
  );
}
