import type { VNode } from "preact";
import { LIMITS } from "../../../../core/limits.js";
import { rulesQuestions as words } from "../../../../i18n/web/rules-questions.js";
import { TOUCHING, tellsSunk, tellsSunkSize } from "../../../../sea/rules.js";
import { t } from "../../../kit/settings.js";
import { Segmented } from "../../../kit/ui/controls.js";
import { Stepper } from "../../../kit/ui/stepper.js";
import type { PartProps } from "./drafts.js";

type Words = keyof typeof words;

const USUAL_SALVO = 3;

interface QuestionProps<Reply extends Words> {
  readonly ask: Words;
  readonly replies: readonly Reply[];
  readonly value: NoInfer<Reply>;
  readonly onChange: (reply: Reply) => void;
}

function Question<const Reply extends Words>({ ask, replies, ...field }: QuestionProps<Reply>): VNode {
  const options = replies.map((value) => ({ value, label: t(words[value]) }));
  return <Segmented label={t(words[ask])} options={options} {...field} />;
}

/** What is said and who shoots, asked as one player would ask another. */
export function Questions({ rules, change }: PartProps): VNode {
  const { salvo, tellHitSize } = rules;
  const salvoKind = salvo === 1 ? "oneShot" : typeof salvo === "number" ? "fixedShots" : salvo;
  return (
    <>
      <Question
        ask="onHit"
        replies={["justHit", "hitAndSize"]}
        value={tellHitSize ? "hitAndSize" : "justHit"}
        onChange={(reply) => change(() => ({ tellHitSize: reply === "hitAndSize" }))}
      />
      <Question
        ask="onSinking"
        // Where every hit names its ship, so does the last one.
        replies={tellHitSize ? ["sunkAndSize", "sameAsHit"] : ["justSunk", "sunkAndSize", "sameAsHit"]}
        value={!tellsSunk(rules) ? "sameAsHit" : tellsSunkSize(rules) ? "sunkAndSize" : "justSunk"}
        onChange={(reply) => change(() => ({ tellSunk: reply !== "sameAsHit", tellSunkSize: reply === "sunkAndSize" }))}
      />
      <Question
        ask="shots"
        replies={["oneShot", "fixedShots", "ships", "largest"]}
        value={salvoKind}
        onChange={(reply) =>
          change(() =>
            reply === "oneShot"
              ? { salvo: 1, tellEachShot: false }
              : { salvo: reply === "fixedShots" ? USUAL_SALVO : reply },
          )
        }
      />
      {salvoKind === "fixedShots" && (
        <Stepper
          label={t(words.shotCount)}
          value={salvo as number}
          min={2}
          max={LIMITS.salvoShots}
          onChange={(shots) => change(() => ({ salvo: shots }))}
        />
      )}
      {salvo !== 1 && (
        <Question
          ask="onSalvo"
          replies={["totals", "eachShot"]}
          value={rules.tellEachShot ? "eachShot" : "totals"}
          onChange={(reply) => change(() => ({ tellEachShot: reply === "eachShot" }))}
        />
      )}
      <Question
        ask="afterHit"
        replies={["samePlayer", "otherPlayer"]}
        value={rules.shootAgain ? "samePlayer" : "otherPlayer"}
        onChange={(reply) => change(() => ({ shootAgain: reply === "samePlayer" }))}
      />
    </>
  );
}

export function TouchingQuestion({ rules, change }: PartProps): VNode {
  return (
    <Question
      ask="touching"
      replies={TOUCHING}
      value={rules.touching}
      onChange={(touching) => change(() => ({ touching }))}
    />
  );
}
