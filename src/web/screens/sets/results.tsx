import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KletkaError } from "../../../core/errors.js";
import { findPageLink } from "../../../core/links.js";
import { attainmentNames, handInOrders, solveWords, registerWords as words } from "../../../i18n/web/sets.js";
import { describe, language, t } from "../../kit/settings.js";
import { Button, TextField } from "../../kit/ui/controls.js";
import { Confirm } from "../../kit/ui/dialog.js";
import { toast } from "../../kit/ui/notices.js";
import { SaveTable } from "../../kit/ui/save-table.js";
import { ATTAINMENTS, type Attainment, isDone } from "../../problems/attempt.js";
import { inOrder, type Ordered } from "../../sets/hand-ins.js";
import { addEntry, entriesOf, formerProblems, handInOf, removeEntry } from "../../sets/register.js";
import { PUPIL_NAME_LENGTH } from "../../sets/result-code.js";
import { type ProblemSet, problemKey } from "../../sets/set-file.js";
import { type SoundSet, setsFor } from "../../sets/store.js";
import type { Entry } from "../../sets/stored.js";
import { fileName, setTitle } from "../../sets/words.js";

/** As a maths circle marks them. */
const SIGNS: Readonly<Record<Attainment, string>> = { untried: "·", tried: "−", mended: "±", clean: "+" };

const nameOf = ({ name }: Entry): string => name || t(words.nameless);

const countSolved = ({ attainments }: Entry): number => Object.values(attainments).filter(isDone).length;

export function enteredText(entry: Entry): string {
  const keys = Object.keys(entry.attainments);
  return t(words.entered, { name: nameOf(entry), solved: countSolved(entry), total: keys.length });
}

interface Column {
  readonly key: string;
  readonly short: string;
  readonly heading: string;
}

/** The set's problems, and then those that it had when some of the results were made. */
function columnsOf(set: ProblemSet): Column[] {
  const current = set.problems.map((problem, index) => ({
    key: problemKey(problem),
    short: String(index + 1),
    heading: [t(solveWords.problem, { number: index + 1 }), problem.question.trim()].filter(Boolean).join(". "),
  }));
  const former = formerProblems(set).map(({ key, number }) => ({
    key,
    short: t(words.former, { number }),
    heading: t(words.formerProblem, { number }),
  }));
  return [...current, ...former];
}

const labelOf = ({ entry, order }: Ordered): string =>
  order ? `${entry.name} (${t(handInOrders[order])})` : entry.name;

function resultsTable(columns: readonly Column[], ordered: readonly Ordered[]): (string | number)[][] {
  const headings = columns.map(({ heading }) => heading);
  const rows = ordered.map((row) => [
    labelOf(row),
    countSolved(row.entry),
    ...columns
      .map(({ key }) => row.entry.attainments[key])
      .map((attainment) => (attainment ? t(attainmentNames[attainment]) : "")),
  ]);
  return [[t(words.pupil), t(words.solved), ...headings], ...rows];
}

/** What pupils have handed in for a set, and a way to enter more. */
export function Results({ id, set }: SoundSet): VNode {
  const [removing, setRemoving] = useState<Entry | null>(null);
  const columns = columnsOf(set);
  const entries = inOrder(entriesOf(id), language.value);
  return (
    <>
      <p>{t(words.how)}</p>
      <CodeForm id={id} />
      {entries.length > 0 && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table */}
          <section class="set-results card" aria-label={t(words.title)} tabIndex={0}>
            <table>
              <thead>
                <tr>
                  <th scope="col">{t(words.pupil)}</th>
                  {columns.map(({ short, heading }, index) => (
                    <th key={index} scope="col" title={heading}>
                      {short}
                    </th>
                  ))}
                  <th scope="col">{t(words.solved)}</th>
                  <td />
                </tr>
              </thead>
              <tbody>
                {entries.map(({ entry, order }, row) => (
                  <tr key={row} class={order === "earlier" ? "superseded" : undefined}>
                    <th scope="row">
                      {nameOf(entry)}
                      {order && <small> {t(handInOrders[order])}</small>}
                    </th>
                    {columns.map(({ key }, index) => (
                      <SignCell key={index} attainment={entry.attainments[key]} />
                    ))}
                    <td>{countSolved(entry)}</td>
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
          {columns.length > set.problems.length && <p class="muted small">{t(words.formerWhy)}</p>}
          <p>
            <SaveTable label={t(words.saveCsv)} file={fileName(set, ".csv")} rows={resultsTable(columns, entries)} />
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

function CodeForm({ id }: { readonly id: string }): VNode {
  const [name, setName] = useState("");
  const [code, setCode] = useState<{ text: string; fault?: string }>({ text: "" });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (code.text.trim() === "") return;
    const handIn = handInOf({ code: code.text, ...findPageLink(code.text)?.query });
    const fits = setsFor({ ...handIn, name: name.trim() || handIn.name });
    const entry = fits.find((fit) => fit.id === id)?.entry;
    if (!entry) {
      const title = fits[0] && setTitle(fits[0].set);
      setCode({ ...code, fault: title ? t(words.otherSet, { title }) : describe(new KletkaError("bad-result-code")) });
      return;
    }
    addEntry(id, entry);
    toast(enteredText(entry));
    setName("");
    setCode({ text: "" });
    (event.currentTarget as HTMLFormElement).querySelector("input")!.focus();
  };
  return (
    <form class="set-code-form" onSubmit={submit}>
      <TextField label={t(words.pupil)} value={name} maxLength={PUPIL_NAME_LENGTH} onChange={setName} />
      <TextField label={t(words.code)} value={code.text} error={code.fault} onChange={(text) => setCode({ text })} />
      <Button type="submit" icon="plus">
        {t(words.enter)}
      </Button>
    </form>
  );
}
