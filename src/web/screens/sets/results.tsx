import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCsv } from "../../../core/csv.js";
import { findPageLink } from "../../../core/links.js";
import { attainmentNames, solveWords, registerWords as words } from "../../../i18n/web/sets.js";
import { describe, language, t } from "../../kit/settings.js";
import { Button, TextField } from "../../kit/ui/controls.js";
import { Confirm } from "../../kit/ui/dialog.js";
import { download } from "../../kit/ui/files.js";
import { toast } from "../../kit/ui/notices.js";
import type { ProblemSet } from "../../problems/own-problem.js";
import { enterCode, entriesOf, removeEntry } from "../../sets/register.js";
import { ATTAINMENTS, type Attainment, isDone, PUPIL_NAME_LENGTH } from "../../sets/result-code.js";
import { problemKey } from "../../sets/set-file.js";
import type { SoundSet } from "../../sets/store.js";
import type { Entry } from "../../sets/stored.js";
import { fileName } from "../../sets/words.js";

/** As a maths circle marks them. */
const SIGNS: Readonly<Record<Attainment, string>> = { untried: "·", tried: "−", mended: "±", clean: "+" };

const nameOf = ({ name }: Entry): string => name || t(words.nameless);

const countSolved = ({ attainments }: Entry, keys: readonly string[]): number =>
  keys.filter((key) => isDone(attainments[key])).length;

export function enteredText(entry: Entry): string {
  const keys = Object.keys(entry.attainments);
  return t(words.entered, { name: nameOf(entry), solved: countSolved(entry, keys), total: keys.length });
}

function resultsCsv({ problems }: ProblemSet, entries: readonly Entry[]): string {
  const keys = problems.map(problemKey);
  const headings = problems.map(({ question }, index) =>
    [t(solveWords.problem, { number: index + 1 }), question.trim()].filter(Boolean).join(". "),
  );
  const rows = entries.map((entry) => [
    entry.name,
    countSolved(entry, keys),
    ...keys
      .map((key) => entry.attainments[key])
      .map((attainment) => (attainment ? t(attainmentNames[attainment]) : "")),
  ]);
  return formatCsv([[t(words.pupil), t(words.solved), ...headings], ...rows], language.value === "ru" ? ";" : ",");
}

/** What pupils have handed in for a set, and a way to enter more. */
export function Results({ id, set }: SoundSet): VNode {
  const [removing, setRemoving] = useState<Entry | null>(null);
  const keys = set.problems.map(problemKey);
  const entries = entriesOf(id).toSorted((a, b) => a.name.localeCompare(b.name, language.value));
  return (
    <>
      <p>{t(words.how)}</p>
      <CodeForm id={id} keys={keys} />
      {entries.length > 0 && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table */}
          <section class="set-results card" aria-label={t(words.title)} tabIndex={0}>
            <table>
              <thead>
                <tr>
                  <th scope="col">{t(words.pupil)}</th>
                  {keys.map((_, index) => (
                    <th key={index} scope="col">
                      {index + 1}
                    </th>
                  ))}
                  <th scope="col">{t(words.solved)}</th>
                  <td />
                </tr>
              </thead>
              <tbody>
                {entries.map((entry, row) => (
                  <tr key={row}>
                    <th scope="row">{nameOf(entry)}</th>
                    {keys.map((key, index) => (
                      <SignCell key={index} attainment={entry.attainments[key]} />
                    ))}
                    <td>{countSolved(entry, keys)}</td>
                    <td>
                      <Button
                        kind="quiet"
                        icon="trash"
                        label={t(words.remove, { name: nameOf(entry) })}
                        onClick={() => setRemoving(entry)}
                      />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
          <p class="muted small">
            {ATTAINMENTS.toReversed()
              .map((attainment) => `${SIGNS[attainment]}\u00a0${t(attainmentNames[attainment])}`)
              .join("; ")}
          </p>
          <p>
            <Button
              icon="download"
              onClick={() => download(fileName(set, ".csv"), resultsCsv(set, entries), "text/csv")}
            >
              {t(words.saveCsv)}
            </Button>
          </p>
        </>
      )}
      {removing && (
        <Confirm
          title={t(words.remove, { name: nameOf(removing) })}
          action={t(words.removeNow)}
          onConfirm={() => removeEntry(id, removing)}
          onClose={() => setRemoving(null)}
        />
      )}
    </>
  );
}

function SignCell({ attainment }: { readonly attainment: Attainment | undefined }): VNode {
  if (!attainment) return <td />;
  return (
    <td class={attainment}>
      <span role="img" aria-label={t(attainmentNames[attainment])}>
        {SIGNS[attainment]}
      </span>
    </td>
  );
}

function CodeForm({ id, keys }: { readonly id: string; readonly keys: readonly string[] }): VNode {
  const [name, setName] = useState("");
  const [code, setCode] = useState<{ text: string; error?: unknown }>({ text: "" });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (code.text.trim() === "") return;
    const linked = findPageLink(code.text)?.query;
    try {
      toast(enteredText(enterCode(id, keys, name.trim() || linked?.name || "", linked?.code ?? code.text)));
      setName("");
      setCode({ text: "" });
      (event.currentTarget as HTMLFormElement).querySelector("input")!.focus();
    } catch (error) {
      setCode({ ...code, error });
    }
  };
  return (
    <form class="set-code-form" onSubmit={submit}>
      <TextField label={t(words.pupil)} value={name} maxLength={PUPIL_NAME_LENGTH} onChange={setName} />
      <TextField
        label={t(words.code)}
        value={code.text}
        error={code.error ? describe(code.error) : undefined}
        onChange={(text) => setCode({ text })}
      />
      <Button type="submit" icon="plus">
        {t(words.enter)}
      </Button>
    </form>
  );
}
