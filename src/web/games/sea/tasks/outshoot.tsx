import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { dailyWords } from "../../../../i18n/web/daily.js";
import { playWords } from "../../../../i18n/web/play.js";
import { recordOfNotes } from "../../../../sea/advice/notes.js";
import { fireAlone } from "../../../../sea/arena/play.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Fleet } from "../../../../sea/fleet.js";
import { isDestroyed } from "../../../../sea/game.js";
import { emptyPosition, type Position, struckCount } from "../../../../sea/position.js";
import type { Rules } from "../../../../sea/rules.js";
import { soloView } from "../../../../sea/view.js";
import { dailyResults } from "../../../kit/history/daily.js";
import { EndCard } from "../../../kit/history/end-card.js";
import { bestFigure } from "../../../kit/history/figures.js";
import { href, navigate } from "../../../kit/router.js";
import { t } from "../../../kit/settings.js";
import { keepOnce } from "../../../kit/store/games.js";
import { Button } from "../../../kit/ui/controls.js";
import { useAnnouncement } from "../../../kit/ui/notices.js";
import type { BodyProps, Task } from "../../../problems/problem.js";
import { useSolved, useStep } from "../../../problems/step.js";
import { trueChart } from "../battle/charts.js";
import { BattlePanel } from "../battle/panel.js";
import { SecondSide } from "../battle/side.js";
import { Face } from "../face.js";
import { seaFigure } from "../reasons/argument.js";
import { useShooting } from "../shooting.js";
import "./outshoot.css";

export interface ToOutshoot {
  readonly rules: Rules;
  readonly fleet: Fleet;
  /** The shots with which Admiral sank it, in order. */
  readonly admiral: readonly Cell[];
  /** The date whose fleet it is, which names its review and its pencil marks. */
  readonly day: string;
}

/** A hidden fleet, to be sunk in fewer shots than Admiral took. There is one try, and no help. */
export const outshoot: Task<ToOutshoot> = {
  id: "outshoot",
  instruction: () => t(dailyWords.fleetTask),
  givens: () => t(dailyWords.oneTry),
  figure: ({ rules }) => seaFigure({ board: rules }),
  Body,
};

const afterShots = ({ rules, fleet }: ToOutshoot, shots: readonly Cell[]): Position =>
  shots.reduce((position, cell) => fireAlone(position, fleet, [cell]), emptyPosition(rules));

/** The step's board is the JSON of `{ shots }`. */
function Body({ problem: { given }, children }: BodyProps<ToOutshoot>): VNode {
  const { fleet, admiral, day } = given;
  const { board, setBoard } = useStep();
  const shots: readonly Cell[] = board ? JSON.parse(board).shots : [];
  const position = useMemo(() => afterShots(given, shots), [board]);
  const over = isDestroyed(fleet, position);
  const rival = useMemo(() => afterShots(given, over ? admiral : admiral.slice(0, shots.length)), [board]);
  useSolved(over);

  return (
    <BattlePanel
      view={soloView(position, 1)}
      turn={over ? "over" : "mine"}
      opponent=""
      onFire={(cells) => setBoard(JSON.stringify({ shots: [...shots, ...cells] }))}
      hints={false}
      storageKey={`daily-play:${day}:pencil`}
      revealed={over ? fleet : null}
      status={over ? undefined : t(dailyWords.shotOf, { shot: shots.length + 1, admiral: admiral.length })}
      second={
        over && (
          <SecondSide
            title={t(dailyWords.admiralsShots)}
            position={rival}
            chart={trueChart(rival, fleet)}
            board={{ ships: fleet, numbers: new Map(admiral.map((cell, index) => [cell, index + 1])) }}
          />
        )
      }
      notice={!over && <Race mine={struckCount(position)} theirs={struckCount(rival)} of={fleet.flat().length} />}
      ending={
        over && (
          <Ending given={given} position={position}>
            {children}
          </Ending>
        )
      }
    />
  );
}

interface EndingProps {
  readonly given: ToOutshoot;
  readonly position: Position;
  readonly children: ComponentChildren;
}

function Ending({ given: { admiral, day }, position, children }: EndingProps): VNode {
  const { figures, lesson } = useShooting(position);
  const shots = position.turns.length;
  const lead = admiral.length - shots;
  const verdict = lead > 0 ? dailyWords.beaten : lead < 0 ? dailyWords.behind : dailyWords.level;
  const [title, margin] = [t(dailyWords.sunkIn, { shots }), t(verdict, { admiral: admiral.length })];
  useAnnouncement(`${title} ${margin}`);
  const others = dailyResults().filter((result) => result.part === "fleet" && result.day !== day);
  const review = (): void =>
    navigate(href(`review/${keepOnce(recordOfNotes(position, { title: `${t(dailyWords.fleet)} ${day}` }))}`));
  return (
    <EndCard
      {...{ title, margin, lesson }}
      won={lead >= 0}
      picture={<Face level="admiral" />}
      figures={[...figures, bestFigure(shots, Math.min(...others.map(({ score }) => score)))]}
    >
      {children}
      <Button onClick={review}>{t(playWords.review)}</Button>
    </EndCard>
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
