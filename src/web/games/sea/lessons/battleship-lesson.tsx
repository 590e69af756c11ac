import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { battleshipLesson as words } from "../../../../i18n/web/sea-lessons/battleship.js";
import { common } from "../../../../i18n/web/sea-lessons/common.js";
import type { Cell } from "../../../../sea/cells.js";
import type { Rules } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { Checkbox, Segmented } from "../../../kit/ui/controls.js";
import { useAnswer } from "../../../kit/worker/use-answer.js";
import type { Lesson } from "../../../problems/course.js";
import { Played } from "../../../problems/posed.js";
import { told } from "../../../problems/problem.js";
import { Feedback, useStep, Waiting } from "../../../problems/step.js";
import { toggled } from "../board/selection.js";
import { named } from "../named.js";
import { marked, smallRules, untouched } from "../tasks/boards.js";
import { engine } from "../tasks/engine.js";
import { disjointOf, fewestShots } from "../tasks/fewest-shots.js";
import { Browser, Counters, Quiz, SeaStep, useGroups } from "../tasks/parts.js";

const POND = smallRules(4, [4]);
const SEA = smallRules(10, [4]);

function Search({
  rules,
  words: messages,
}: {
  readonly rules: Rules;
  readonly words: Parameters<typeof told>[0];
}): VNode {
  const { value: hunt, error } = useAnswer(engine, "hunt", [rules]);
  if (!hunt) return <Waiting error={error} />;
  const facts = { shots: hunt.shots, places: hunt.places.length, patterns: hunt.patterns };
  return <Played problem={{ task: fewestShots, given: rules, words: told(messages, facts) }} />;
}

const POND_WORDS = { story: words.pondText, instruction: words.pondTask, moral: words.pondDone };
const SEA_WORDS = { story: words.seaText, idea: words.seaIdea, instruction: words.seaTask, moral: words.seaDone };

const TRIES = 3;

/** One shot too few, to be moved about among ships that share no cell. */
function NoFewer(): VNode {
  const [[kept, [moves = 0] = []], save] = useGroups(SEA);
  const { value: hunt, error } = useAnswer(engine, "hunt", [SEA]);
  if (!hunt) return <Waiting error={error} />;
  const ships = disjointOf(hunt);
  const allowed = hunt.shots - 1;
  const isMoved = moves > 0 && kept!.length === allowed;
  const shots = isMoved ? kept! : hunt.examples[0]![0]!.slice(-allowed);
  const escaped = untouched(ships, shots);
  const solved = isMoved && moves >= TRIES;
  const drawing = {
    board: SEA,
    ships: escaped,
    ghosts: ships.filter((ship) => !escaped.includes(ship)),
    marks: marked(SEA, shots, "hit"),
    last: escaped.flat(),
  };
  const move = (cell: Cell): void => {
    if (!shots.includes(cell)) save([...shots.slice(1), cell], [isMoved ? Math.min(moves + 1, TRIES) : 1]);
  };
  const facts = { shots: hunt.shots, allowed, more: hunt.shots + 1, cells: named(SEA, escaped[0] ?? []) };
  return (
    <SeaStep
      text={t(words.proofText, facts)}
      task={t(words.proofTask, facts)}
      drawing={drawing}
      handlers={{ onCell: move }}
      solved={solved}
    >
      <Counters
        items={[
          [t(common.shots), shots.length],
          [t(words.escaped), escaped.length],
        ]}
      />
      <Feedback
        text={solved ? `${t(words.escapes, facts)} ${t(words.proofDone, facts)}` : t(words.escapes, facts)}
        tone={solved ? "good" : undefined}
      />
      {solved && <p>{t(words.proofGift, facts)}</p>}
    </SeaStep>
  );
}

const SIZES = [4, 3, 2];

function OtherShips(): VNode {
  const [[answer = [], draft = []], save] = useGroups(SEA);
  const [guess] = answer;
  const { hints } = useStep();
  const [view, setView] = useState({ size: 3, index: 0, proof: false });
  const cruiser = useAnswer(engine, "hunt", [smallRules(10, [3])]);
  const shown = useAnswer(engine, "hunt", [smallRules(10, [view.size])]).value;
  if (!cruiser.value) return <Waiting error={cruiser.error} />;
  const { shots } = cruiser.value;
  const solved = guess === shots;
  const patterns = solved && shown ? shown.examples.flat() : [];
  const drawing = {
    board: SEA,
    marks: marked(SEA, solved ? (patterns[view.index] ?? []) : draft, view.proof ? "hit" : "miss"),
    ships: solved
      ? view.proof && shown
        ? disjointOf(shown)
        : []
      : guess === undefined || !hints
        ? []
        : disjointOf(cruiser.value),
  };
  return (
    <SeaStep
      text={t(words.othersText)}
      idea={t(words.othersIdea)}
      task={t(words.othersTask)}
      drawing={drawing}
      handlers={solved ? {} : { onCell: (cell) => save(answer, toggled(draft, cell)) }}
      solved={solved}
      actions={
        !solved && (
          <Quiz
            hideLabel
            label={t(common.yourAnswer)}
            options={[shots - 3, shots - 1, shots, shots + 1]}
            chosen={guess}
            onChoose={(value) => save([value], draft)}
          />
        )
      }
    >
      {!solved && (
        <Counters
          items={[
            [t(common.shots), draft.length],
            [t(words.places), untouched(cruiser.value.places, draft).length],
          ]}
        />
      )}
      {guess !== undefined && (
        <Feedback
          text={
            solved
              ? t(words.othersDone, { shots })
              : t(!hints ? common.notThat : guess < shots ? words.tooFew : words.notFewest, { guess })
          }
          tone={solved ? "good" : "warning"}
        />
      )}
      {solved && (
        <>
          <Segmented
            label={t(words.ship)}
            hideLabel
            value={view.size}
            onChange={(size) => setView({ ...view, size, index: 0 })}
            options={SIZES.map((size) => ({ value: size, label: t(common.shipName, { size }) }))}
          />
          <p>
            {shown ? t(words.facts, { shots: shown.shots, patterns: shown.patterns, classes: shown.classes }) : "…"}
          </p>
          <div class="row">
            <Browser
              index={view.index}
              count={patterns.length || 1}
              onChange={(index) => setView({ ...view, index })}
            />
            <Checkbox label={t(words.showProof)} value={view.proof} onChange={(proof) => setView({ ...view, proof })} />
          </div>
        </>
      )}
    </SeaStep>
  );
}

export const battleshipLesson: Lesson = {
  id: "battleship",
  title: words.title,
  summary: words.summary,
  steps: [
    { id: "pond", title: words.pond, Body: () => <Search rules={POND} words={POND_WORDS} /> },
    { id: "sea", title: words.sea, Body: () => <Search rules={SEA} words={SEA_WORDS} /> },
    { id: "proof", title: words.proof, Body: NoFewer },
    { id: "others", title: words.others, Body: OtherShips },
  ],
};
