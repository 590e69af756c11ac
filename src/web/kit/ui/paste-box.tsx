import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { at, KletkaError } from "../../../core/errors.js";
import { remarksOnJson } from "../../../core/json.js";
import type { Remark } from "../../../core/remarks.js";
import { describeRemark } from "../../../i18n/describe-remark.js";
import { shell } from "../../../i18n/web/shell.js";
import { withoutFlags } from "../page-wording.js";
import { describe, language, letters, t } from "../settings.js";
import { Button } from "./controls.js";
import { readFile } from "./files.js";
import { ErrorText } from "./notices.js";
import "./paste-box.css";

/** What a reader makes of a text, shown before the text is taken. */
export interface Preview {
  readonly remarks?: readonly Remark[];
  readonly refusal?: KletkaError;
  /** `shown` puts the refusal to the user as a question, so it is not said again. */
  readonly isAsking?: boolean;
  /** A picture of what was read, and any choices about how to read it. */
  readonly shown?: ComponentChildren;
}

interface PasteBoxProps {
  readonly label: string;
  /** The words on the button. */
  readonly action: string;
  readonly placeholder?: string;
  readonly initial?: string;
  /** Called as the text changes. It may throw a refusal. */
  readonly preview?: (text: string) => Preview;
  /** Gets the pasted text or a chosen file's. What it throws is shown, and the text stays for mending. */
  readonly onText: (text: string) => void | Promise<void>;
}

/** The preview of a JSON file that `parse` reads. */
export const jsonPreview =
  (parse: (text: string) => unknown) =>
  (text: string): Preview => {
    parse(text);
    return { remarks: remarksOnJson(text) };
  };

export function previewOrRefusal<T extends Preview>(look: () => T): Partial<T> & Preview {
  try {
    return look();
  } catch (error) {
    if (error instanceof KletkaError) return { refusal: error } as Partial<T> & Preview;
    throw error;
  }
}

export function PasteBox({ label, action, placeholder, initial = "", preview, onText }: PasteBoxProps): VNode {
  const [{ text, guessed }, setContent] = useState<{ text: string; guessed?: string }>({ text: initial });
  const [failure, setFailure] = useState<{ readonly error: unknown; readonly about?: string } | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const id = useId();
  const look = (content: string): Preview =>
    !preview || content.trim() === "" ? {} : previewOrRefusal(() => preview(content));
  const { remarks = [], refusal, shown, isAsking } = look(text);
  const encoding: Remark[] = guessed ? [{ code: "encoding", params: { encoding: guessed }, place: {} }] : [];
  // A choice under the text may have mended what was refused.
  const error = failure && (failure.about === undefined || failure.about === refusal?.code) ? failure.error : null;

  const attempt = async (content: string, work: () => void | Promise<void>): Promise<void> => {
    setFailure(null);
    try {
      await work();
    } catch (thrown) {
      setFailure({ error: thrown, about: look(content).refusal?.code });
    }
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    // Cleared, so that the same file can be chosen again once it is mended.
    const content = await readFile(file).finally(() => (input.value = ""));
    setContent(content);
    // A file that had to be interpreted waits until its reader has seen how.
    if (content.guessed || look(content.text).remarks?.length) return;
    await attempt(content.text, () => at({ file: file.name }, () => onText(content.text)));
  };
  const edit = (typed: string): void => {
    setContent({ text: typed });
    setFailure(null);
  };

  return (
    <div class="stack">
      <div class="field">
        <label for={id}>{label}</label>
        <textarea
          id={id}
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={placeholder}
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </div>
      <ErrorText error={error} />
      {refusal && !error && !isAsking && <p class="note">{describe(refusal)}</p>}
      <ul class="note warning paste-remarks" aria-live="polite" aria-label={t(shell.remarks)}>
        {[...encoding, ...remarks].map((remark, index) => (
          <li key={index}>{withoutFlags(describeRemark(remark, language.value, letters.value))}</li>
        ))}
      </ul>
      {shown && <div class="paste-preview">{shown}</div>}
      <div class="row">
        <Button kind="primary" disabled={text === ""} onClick={() => attempt(text, () => onText(text))}>
          {action}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t(shell.chooseFile)}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => attempt("", () => open(currentTarget))}
        />
      </div>
    </div>
  );
}
