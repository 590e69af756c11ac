import type { VNode } from "preact";
import { raceWords as words } from "../../../i18n/web/race.js";
import type { RaceView, Runner } from "../../../wire/race.js";
import { language, t } from "../../kit/settings.js";
import "./runners.css";

/** More runners than this go into a second column on a projector. */
const ROWS_IN_COLUMN = 16;

/** To a tenth of a second, since two in a class often finish within one. */
export function raceTime(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  const seconds = (tenths % 600) / 10;
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: 1 };
  return `${Math.floor(tenths / 600)}:${seconds.toLocaleString(language.value, digits)}`;
}

export const solvedBy = ({ solved }: Runner): { solved: number; total: number } => ({
  solved: solved.filter(Boolean).length,
  total: solved.length,
});

/** How far each pupil is. */
export function Runners({ race: { runners } }: { readonly race: RaceView }): VNode {
  const columns = Math.max(Math.ceil(runners.length / ROWS_IN_COLUMN), 1);
  const rows = Math.max(Math.ceil(runners.length / columns), 1);
  return (
    <ol class="runners" aria-label={t(words.title)} style={{ "--rows": rows, "--columns": columns }}>
      {runners.map((runner) => (
        <li key={runner.player} class={runner.share === 1 ? "finished" : undefined}>
          <span class="place">{runner.place}</span>
          <span class="name">{runner.name}</span>
          <progress value={runner.share} aria-label={t(words.share, { name: runner.name })} />
          <b>
            {[
              runner.share < 1 && runner.solved.length > 1 && t(words.solved, solvedBy(runner)),
              runner.place !== null && raceTime(runner.time!),
            ]
              .filter(Boolean)
              .join(", ")}
          </b>
        </li>
      ))}
    </ol>
  );
}
