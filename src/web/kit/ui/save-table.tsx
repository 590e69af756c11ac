import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCsv } from "../../../core/csv.js";
import { tableWords } from "../../../i18n/web/table.js";
import { t } from "../settings.js";
import { keptChoice } from "../store/kept.js";
import { Button, Segmented } from "./controls.js";
import { Dialog } from "./dialog.js";
import { download } from "./files.js";

/** Spreadsheets expect semicolons where the computer writes decimals with a comma, whatever language the page is in. */
const SEPARATORS = (0.5).toLocaleString().includes(",") ? ([";", ","] as const) : ([",", ";"] as const);
const separator = keptChoice("csv-separator", SEPARATORS);

interface SaveTableProps {
  readonly label: string;
  readonly file: string;
  readonly rows: readonly (readonly (string | number)[])[];
}

/** A button that saves a table as CSV, with the separator that the user's spreadsheet expects. */
export function SaveTable({ label, file, rows }: SaveTableProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const save = (): void => {
    download(file, formatCsv(rows, separator.value), "text/csv");
    setOpen(false);
  };
  return (
    <>
      <Button icon="download" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <Segmented
            label={t(tableWords.separator)}
            value={separator.value}
            options={[
              { value: ",", label: t(tableWords.commas) },
              { value: ";", label: t(tableWords.semicolons) },
            ]}
            onChange={(value) => (separator.value = value)}
          />
          <p class="muted small">{t(tableWords.help)}</p>
          <Button kind="primary" icon="download" onClick={save}>
            {t(tableWords.save)}
          </Button>
        </Dialog>
      )}
    </>
  );
}
