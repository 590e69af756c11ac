import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at, KletkaError } from "../../../../core/errors.js";
import { backupWords } from "../../../../i18n/web/backup.js";
import { shell } from "../../../../i18n/web/shell.js";
import { t } from "../../../kit/settings.js";
import { ASKED_TO_PERSIST, askToPersist } from "../../../kit/store/persistence.js";
import { keysUnder, readText, writeText } from "../../../kit/store/storage.js";
import { Button } from "../../../kit/ui/controls.js";
import { Dialog } from "../../../kit/ui/dialog.js";
import { download } from "../../../kit/ui/files.js";
import { InView } from "../../../kit/ui/in-view.js";
import { ErrorText, toast } from "../../../kit/ui/notices.js";
import { formatBackup, parseBackup, type Stored } from "./format.js";
import { planRestore, type RestorePlan } from "./merge.js";

/** Several times what any browser lets a page keep. */
const LARGEST_MEGABYTES = 50;

const everything = (): Stored =>
  new Map(
    keysUnder("")
      .filter((key) => key !== ASKED_TO_PERSIST)
      .sort()
      .map((key) => [key, readText(key) ?? ""]),
  );

function backUp(): void {
  const now = new Date();
  download(`kletka-backup-${now.toISOString().slice(0, 10)}.json`, formatBackup(everything(), now), "application/json");
}

function restore({ merged }: RestorePlan, replacing: Stored = new Map()): void {
  batch(() => {
    for (const [key, text] of [...merged, ...replacing]) writeText(key, text);
  });
  askToPersist();
  const games = [...merged.keys()].filter((key) => key.startsWith("game:")).length;
  toast(t(merged.size + replacing.size > 0 ? backupWords.restored : backupWords.nothingNew, { games }));
}

function chooseFile(onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && onFile(input.files[0]));
  input.click();
}

/** Saves all that this browser keeps as one file, and restores such a file without losing what is here. */
export function BackupPanel(): VNode {
  const [error, setError] = useState<unknown>(null);
  const [asking, setAsking] = useState<RestorePlan | null>(null);

  const open = async (file: File): Promise<void> => {
    setError(null);
    const place = { file: file.name };
    try {
      if (file.size > LARGEST_MEGABYTES * 2 ** 20)
        throw new KletkaError("input-too-large", { megabytes: LARGEST_MEGABYTES }, place);
      const text = await file.text();
      const { ALL_KINDS } = await import("./kinds.js");
      const plan = planRestore(
        ALL_KINDS,
        everything(),
        at(place, () => parseBackup(text)),
      );
      if (plan.disputed.size > 0) setAsking(plan);
      else restore(plan);
    } catch (thrown) {
      setError(thrown);
    }
  };
  const answer = (replacing?: Stored): void => {
    setAsking(null);
    restore(asking!, replacing);
  };

  return (
    <section class="card stack">
      <h2>{t(backupWords.title)}</h2>
      <p class="muted small">{t(backupWords.about)}</p>
      <div class="row">
        <Button once icon="download" onClick={backUp}>
          {t(backupWords.save)}
        </Button>
        <Button icon="upload" onClick={() => chooseFile(open)}>
          {t(backupWords.restore)}
        </Button>
      </div>
      <InView news={error}>
        <ErrorText error={error} />
      </InView>
      {asking && (
        <Dialog title={t(backupWords.restore)} onClose={() => setAsking(null)}>
          <p>{t(backupWords.disputed, { count: asking.disputed.size })}</p>
          <Button kind="primary" onClick={() => answer()}>
            {t(backupWords.keepMine)}
          </Button>
          <Button onClick={() => answer(asking.disputed)}>{t(backupWords.takeFile)}</Button>
          <Button kind="quiet" onClick={() => setAsking(null)}>
            {t(shell.cancel)}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
