import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { profileWords } from "../../../../../i18n/sea-profile.js";
import { profilePageWords as words } from "../../../../../i18n/web/coach.js";
import { sortedFleet } from "../../../../../sea/fleet.js";
import { forget, gamesUnder, learn, momentFor } from "../../../../../sea/players/profile.js";
import { RIVAL_NAME_LENGTH, rivalName } from "../../../../../sea/players/rivals.js";
import { href } from "../../../../kit/router.js";
import { t } from "../../../../kit/settings.js";
import { Button, Select, TextField } from "../../../../kit/ui/controls.js";
import { Dialog } from "../../../../kit/ui/dialog.js";
import { useAnswer } from "../../../../kit/worker/use-answer.js";
import { addRival, keptProfile, knownRivals, rivalOf, rivalsProfile } from "../../learning/stored.js";
import { clerk } from "../../workers/engines.js";
import type { Notes } from "./use-notes.js";

/** Files sound notes under a rival, and keeps the rival's profile in step with them. */
export function Rival({ notes }: { readonly notes: Notes }): VNode {
  const { position, details } = notes;
  const [rival, profile] = [rivalOf(details), rivalsProfile(details)];
  const [naming, setNaming] = useState(false);
  useFiling(notes, rival);

  const fileUnder = (name: string): void => {
    if (name === (rival ?? "")) return;
    const profileAt = momentFor(keptProfile(name).value, Date.now());
    if (!notes.file(name ? { rival: name, profileAt } : { rival: undefined, profileAt: undefined })) return;
    if (name) addRival(name);
    if (rival) keptProfile(rival).value = forget(keptProfile(rival).value, details.profileAt ?? 0);
  };
  return (
    <section class="stack">
      <div class="adviser-rival">
        <Select
          label={t(words.rival)}
          value={rival ?? ""}
          options={["", ...knownRivals()].map((value) => ({ value, label: value || t(words.nobody) }))}
          onChange={fileUnder}
        />
        <Button icon="plus" label={t(words.newRival)} onClick={() => setNaming(true)} />
      </div>
      {rival && profile ? (
        <p class="muted small">
          {t(profileWords.ofRival, { name: rival, games: gamesUnder(position.rules, profile).length })}{" "}
          <a href={href("profile", { rival })}>{t(words.map)}</a>
        </p>
      ) : (
        <p class="muted small">{t(words.whyFile)}</p>
      )}
      {naming && <NameDialog onName={fileUnder} onClose={() => setNaming(false)} />}
    </section>
  );
}

/** A game that is lost ends with ships afloat and no word of it, so what is known is filed as it comes. */
function useFiling({ position, details }: Notes, rival: string | undefined): void {
  const { value: ships } = useAnswer(clerk, "shipsSeen", rival ? [position] : null);
  const began = details.profileAt ?? 0;
  useEffect(() => {
    if (!rival || !ships) return;
    const profile = keptProfile(rival);
    const filed = profile.value.games.find((game) => game.began === began)?.ships ?? [];
    if (JSON.stringify(filed) === JSON.stringify(sortedFleet(ships))) return;
    profile.value = learn(profile.value, { rules: position.rules, ships, began, at: Date.now() });
  }, [rival, began, ships]);
}

function NameDialog({
  onName,
  onClose,
}: {
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
}): VNode {
  const [typed, setTyped] = useState("");
  const name = rivalName(typed);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!name) return;
    onName(name);
    onClose();
  };
  return (
    <Dialog title={t(words.newRival)} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField label={t(words.name)} maxLength={RIVAL_NAME_LENGTH} value={typed} onChange={setTyped} />
        <div class="row end">
          <Button kind="primary" type="submit" disabled={!name}>
            {t(words.file)}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
