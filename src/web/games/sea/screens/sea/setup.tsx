import type { VNode } from "preact";
import { SEATS } from "../../../../../core/seat.js";
import { levelHints, levelNames } from "../../../../../i18n/sea.js";
import { playWords } from "../../../../../i18n/web/play.js";
import { seaWords } from "../../../../../i18n/web/sea.js";
import { shell } from "../../../../../i18n/web/shell.js";
import { LEVELS } from "../../../../../sea/players/player.js";
import { route } from "../../../../kit/router.js";
import { Unfinished } from "../../../../kit/saved/unfinished.js";
import { t } from "../../../../kit/settings.js";
import { Button, Checkbox, Segmented, TextField } from "../../../../kit/ui/controls.js";
import { lazy } from "../../../../kit/ui/lazy.js";
import { Page } from "../../../../kit/ui/page.js";
import { first, instantReplies, level, names, opponent, rules, startChosenBattle } from "../../choices.js";
import { Face } from "../../face.js";
import { RulesPicker } from "../../rules/picker.js";
import { SAVED_BATTLES } from "../../saved.js";

const LearningNotice = lazy(async () => ({ default: (await import("../../learning/notice.js")).LearningNotice }));
const RulesOffer = lazy(async () => ({ default: (await import("../../rules/offer.js")).RulesOffer }));

export function Setup(): VNode {
  const friend = opponent.value === "friend";
  const numbered = SEATS.map((seat) => t(seaWords.player, { number: seat + 1 }));
  const sides = friend
    ? SEATS.map((seat) => names[seat]!.value.trim() || numbered[seat]!)
    : [t(seaWords.you), t(levelNames[level.value])];
  return (
    <Page title={t(shell.sea)} narrow>
      <div class="card stack">
        <Segmented
          label={t(playWords.opponent)}
          hideLabel
          value={opponent.value}
          options={(["computer", "friend"] as const).map((value) => ({ value, label: t(seaWords[value]) }))}
          onChange={(value) => (opponent.value = value)}
        />
        {friend ? (
          <div class="sea-names">
            {names.map((name, seat) => (
              <TextField
                key={seat}
                label={numbered[seat]!}
                placeholder={t(seaWords.name)}
                maxLength={24}
                value={name.value}
                onChange={(text) => (name.value = text)}
              />
            ))}
          </div>
        ) : (
          <div class="sea-levels">
            <Segmented
              label={t(seaWords.level)}
              value={level.value}
              options={LEVELS.map((value) => ({
                value,
                label: t(levelNames[value]),
                hint: t(levelHints[value]),
                picture: <Face level={value} />,
              }))}
              onChange={(value) => (level.value = value)}
            />
            <p aria-hidden="true">{t(levelHints[level.value])}</p>
          </div>
        )}
        {!friend && level.value === "admiral" && <LearningNotice rules={rules.value} />}
        <RulesPicker value={rules.value} onChange={(value) => (rules.value = value)} />
        <Segmented<0 | 1 | "toss">
          label={t(playWords.firstShot)}
          value={first.value}
          options={[
            ...SEATS.map((value) => ({ value, label: sides[value]! })),
            { value: "toss", label: t(playWords.toss) },
          ]}
          onChange={(value) => (first.value = value)}
        />
        <div class="start-bar">
          <Button kind="primary" onClick={startChosenBattle}>
            {t(playWords.start)}
          </Button>
        </div>
        {!friend && (
          <Checkbox
            label={t(seaWords.instant)}
            value={instantReplies.value}
            onChange={(on) => (instantReplies.value = on)}
          />
        )}
      </div>
      {route.value.query.has("rules") && <RulesOffer onUse={(value) => (rules.value = value)} />}
      <Unfinished kinds={[SAVED_BATTLES]} />
    </Page>
  );
}
