import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { at } from "../../core/errors.js";
import { shell } from "../../i18n/web/shell.js";
import { t } from "../shell/settings.js";
import { Button } from "./controls.js";
import { readFile } from "./files.js";
import { ErrorText } from "./notices.js";

interface PasteBoxProps {
  readonly label: string;
  /** The words on the button. */
  readonly action: string;
  readonly placeholder?: string;
  readonly initial?: string;
  /** Gets the pasted text or a chosen file's. What it throws is shown, and the text stays for mending. */
  readonly onText: (text: string) => void | Promise<void>;
}

export function PasteBox({ label, action, placeholder, initial = "", onText }: PasteBoxProps): VNode {
  const [text, setText] = useState(initial);
  const [error, setError] = useState<unknown>(null);
  const picker = useRef<HTMLInputElement>(null);
  const id = useId();

  const attempt = async (work: () => void | Promise<void>): Promise<void> => {
    setError(null);
    try {
      await work();
    } catch (thrown) {
      setError(thrown);
    }
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // Cleared, so that the same file can be chosen again once it is mended.
    const content = await readFile(file).finally(() => (input.value = ""));
    setText(content);
    await at({ file: file.name }, () => onText(content));
  };

  return (
    <div class="stack">
      <div class="field">
        <label for={id}>{label}</label>
        <textarea
          id={id}
          rows={8}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={placeholder}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      <ErrorText error={error} />
      <div class="row">
        <Button kind="primary" disabled={text === ""} onClick={() => attempt(() => onText(text))}>
          {action}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t(shell.chooseFile)}
        </Button>
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => attempt(() => open(currentTarget))} />
      </div>
    </div>
  );
}
