import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at, KletkaError } from "../../../../core/errors.js";
import { backupWords } from "../../../../i18n/web/backup.js";
import { shell } from "../../../../i18n/web/shell.js";
import { describe, t } from "../../../kit/settings.js";
import { ASKED_TO_PERSIST } from "../../../kit/store/persistence.js";
import { GAME } from "../../../kit/store/rows.js";
import { allTexts } from "../../../kit/store/storage.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { download } from "../../../kit/ui/files.js";
import { InView } from "../../../kit/ui/in-view.js";
import { Progress, toast } from "../../../kit/ui/notices.js";
import { formatBackup, parseBackup, type Stored } from "./format.js";
import { planRestore } from "./merge.js";
import { writeRestored } from "./restore.js";

/** A browser holds no longer text. */
const LARGEST_MEGABYTES = 500;

async function everything(): Promise<Stored> {
  const texts = await allTexts();
  texts.delete(ASKED_TO_PERSIST);
  return texts;
}

async function backUp(): Promise<void> {
  const now = new Date();
  const text = formatBackup(await everything(), now);
  download(`kletka-backup-${now.toISOString().slice(0, 10)}.json`, text, "application/json");
}

async function readBackup(file: File): Promise<Stored> {
  const place = { file: file.name };
  if (file.size > LARGEST_MEGABYTES * 2 ** 20)
    throw new KletkaError("input-too-large", { megabytes: LARGEST_MEGABYTES }, place);
  const text = await file.text();
  return at(place, () => parseBackup(text));
}

function chooseFile(onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && onFile(input.files[0]));
  input.click();
}

/** Saves all that this browser keeps as one file, and restores such a file without losing what is here. */
export function BackupPanel(): VNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const [asking, setAsking] = useState<{ readonly backup: Stored; readonly count: number } | null>(null);

  const attempt = async (work: () => Promise<void>): Promise<void> => {
    setAsking(null);
    setFailure(null);
    setBusy(true);
    await work().catch((error) => setFailure(describe(error)));
    setBusy(false);
  };
  // The plan is made again after the question, since another tab may have played on meanwhile.
  const restore = async (backup: Stored, settings?: "mine" | "theirs"): Promise<void> => {
    const { ALL_KINDS } = await import("./kinds.js");
    const { merged, disputed } = planRestore(ALL_KINDS, await everything(), backup);
    if (disputed.size > 0 && !settings) return setAsking({ backup, count: disputed.size });
    const texts = settings === "theirs" ? new Map([...merged, ...disputed]) : merged;
    const kept = await writeRestored(texts);
    const games = [...merged.keys()].filter((key) => key.startsWith(GAME)).length;
    if (kept === "all") toast(t(texts.size > 0 ? backupWords.restored : backupWords.nothingNew, { games }));
    else setFailure(t(kept === "part" ? backupWords.notKept : backupWords.notRestored));
  };
  const open = (file: File): Promise<void> => attempt(async () => restore(await readBackup(file)));
  const answer = (settings: "mine" | "theirs"): Promise<void> => attempt(() => restore(asking!.backup, settings));

  return (
    <section class="card stack">
      <h2>{t(backupWords.title)}</h2>
      <p class="muted small">{t(backupWords.about)}</p>
      <div class="row">
        <Button once icon="download" aria-disabled={busy} onClick={() => busy || attempt(backUp)}>
          {t(backupWords.save)}
        </Button>
        <Button icon="upload" aria-disabled={busy} onClick={() => busy || chooseFile(open)}>
          {t(backupWords.restore)}
        </Button>
      </div>
      {busy && <Progress label={t(backupWords.working)} />}
      <InView news={failure}>
        {failure && (
          <p class="note error" role="alert">
            {failure}
          </p>
        )}
      </InView>
      {asking && (
        <Dialog title={t(backupWords.restore)} onClose={() => setAsking(null)}>
          <p>{t(backupWords.disputed, { count: asking.count })}</p>
          <Button kind="primary" onClick={() => answer("mine")}>
            {t(backupWords.keepMine)}
          </Button>
          <Button onClick={() => answer("theirs")}>{t(backupWords.takeFile)}</Button>
          <Button kind="quiet" onClick={() => setAsking(null)}>
            {t(shell.cancel)}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
