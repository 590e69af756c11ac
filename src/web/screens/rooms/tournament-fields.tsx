import type { VNode } from "preact";
import { roomWords } from "../../../i18n/web/rooms.js";
import type { TimeControl } from "../../../wire/games.js";
import { ROOM_FORMATS, type RoomSetup } from "../../../wire/rooms.js";
import { t } from "../../kit/settings.js";
import { keptChoice, keptSetting } from "../../kit/store/kept.js";
import { Segmented, Select } from "../../kit/ui/controls.js";
import { Stepper } from "../../kit/ui/stepper.js";
import { onlineGame } from "../../online/games.js";
import { clockText } from "../../online/rooms/words.js";
import { chooseSetup, chosenSetup, SetupFields } from "../../online/setup-fields.js";

const MOST_ROUNDS = 20;
const CLOCKS: Readonly<Record<string, TimeControl | null>> = {
  none: null,
  "2+2": { seconds: 120, increment: 2 },
  "3+2": { seconds: 180, increment: 2 },
  "5+3": { seconds: 300, increment: 3 },
  "10+5": { seconds: 600, increment: 5 },
};

const format = keptChoice("tournament-format", ROOM_FORMATS);
const clock = keptChoice("tournament-clock", Object.keys(CLOCKS));
const rounds = keptSetting("tournament-rounds", (stored) => (Number.isInteger(stored) ? Number(stored) : 5));

/** A Swiss has no rematches, so it lasts no longer than a round robin. Until there are two players, the field is unknown. */
const mostRounds = (players: number): number =>
  players < 2 ? MOST_ROUNDS : Math.min(players - 1 + (players % 2), MOST_ROUNDS);

/** What `TournamentFields` shows. */
export function chosenTournament(players = 0): Omit<RoomSetup, "title"> {
  return {
    ...chosenSetup(),
    format: format.value,
    rounds: format.value === "swiss" ? Math.min(rounds.value, mostRounds(players)) : null,
    clock: CLOCKS[clock.value]!,
  };
}

/** Makes the fields start from a room's own tournament, rather than from the last that this browser set up. */
export function chooseTournament(setup: RoomSetup): void {
  chooseSetup(setup);
  format.value = setup.format;
  rounds.value = setup.rounds ?? rounds.value;
  clock.value = Object.keys(CLOCKS).find((name) => CLOCKS[name]?.seconds === setup.clock?.seconds) ?? clock.value;
}

export function TournamentFields({ players = 0 }: { readonly players?: number }): VNode {
  const chosen = chosenTournament(players);
  return (
    <>
      <SetupFields />
      {onlineGame(chosen).isLopsided && <p class="muted small">{t(roomWords.bothColours)}</p>}
      <Segmented
        label={t(roomWords.format)}
        value={chosen.format}
        options={ROOM_FORMATS.map((value) => ({
          value,
          label: t(roomWords.formatName, { format: value }),
          hint: t(roomWords.formatHint, { format: value }),
        }))}
        onChange={(value) => (format.value = value)}
      />
      {chosen.rounds !== null && (
        <div class="row">
          <span aria-hidden="true">{t(roomWords.rounds)}</span>
          <Stepper
            label={t(roomWords.rounds)}
            value={chosen.rounds}
            min={1}
            max={mostRounds(players)}
            onChange={(value) => (rounds.value = value)}
          />
        </div>
      )}
      <Select
        label={t(roomWords.clock)}
        value={clock.value}
        options={Object.entries(CLOCKS).map(([value, control]) => ({ value, label: clockText(control) }))}
        onChange={(value) => (clock.value = value)}
      />
    </>
  );
}
