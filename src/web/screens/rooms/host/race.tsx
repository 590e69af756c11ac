import type { VNode } from "preact";
import { raceWords as words } from "../../../../i18n/web/race.js";
import type { RaceView } from "../../../../wire/race.js";
import { OWN_TASKS } from "../../../games/tasks.js";
import { t } from "../../../kit/settings.js";
import type { RoomProps } from "../../../online/rooms/room-props.js";
import { Runners } from "../../../online/rooms/runners.js";
import { problemFile } from "../../../sets/set-file.js";
import { AskFirst } from "../ask-first.js";

export function NewRace({ act }: Pick<RoomProps, "act">): VNode {
  return (
    <details class="why">
      <summary>{t(words.title)}</summary>
      <div class="stack">
        <p class="muted small">{t(words.help)}</p>
        {OWN_TASKS.map((task) => {
          const start = (givens: readonly unknown[]): Promise<boolean> =>
            act("race", {
              title: t(words.title),
              problems: givens.map((given) => problemFile({ task, given, question: "" })),
            });
          return task.RaceForm && <task.RaceForm key={task.id} onMade={start} />;
        })}
      </div>
    </details>
  );
}

export function RaceCard({ race, act }: Pick<RoomProps, "act"> & { readonly race: RaceView }): VNode {
  return (
    <section class="card stack">
      <h2>{t(words.title)}</h2>
      <Runners race={race} />
      <div class="row">
        {race.running ? (
          <AskFirst
            icon="stop"
            action={t(words.stop)}
            question={t(words.stop)}
            help={t(words.reallyStop)}
            onConfirm={() => act("race/stop")}
          />
        ) : (
          <p class="muted">{t(words.stopped)}</p>
        )}
      </div>
    </section>
  );
}
