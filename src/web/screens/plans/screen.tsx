import type { VNode } from "preact";
import { worksheetWords } from "../../../i18n/web/lessons.js";
import { PLANS } from "../../../i18n/web/plans/index.js";
import type { Note, Plan } from "../../../i18n/web/plans/plan.js";
import { planWords as words } from "../../../i18n/web/plans/words.js";
import { href, navigate, type ScreenProps } from "../../kit/router.js";
import { t } from "../../kit/settings.js";
import { Button, Checkbox, LinkButton } from "../../kit/ui/controls.js";
import { Page } from "../../kit/ui/page.js";
import { OnlyHereNote } from "../../kit/ui/share.js";
import { GiveButton } from "../../problems/classwork/give-button.js";
import { Links } from "./links.js";
import "./plans.css";

export default function Screen({ path: [id], query }: ScreenProps): VNode {
  const plan = PLANS.find((known) => known.id === id);
  if (!plan) return <Contents isLost={id !== undefined} />;
  // A project's brief goes to the pupil.
  const usual = plan.isProject ? "off" : "on";
  return <PlanPage plan={plan} withAnswers={(query.get("answers") ?? usual) === "on"} />;
}

function Contents({ isLost }: { readonly isLost: boolean }): VNode {
  const cards = (plans: readonly Plan[]): VNode => (
    <div class="plan-cards">
      {plans.map(({ id, title, aim, stages }) => {
        const minutes = stages.at(-1)!.minutes?.split("–")[1];
        return (
          <a key={id} class="card" href={href(`plans/${id}`)}>
            <b>{t(title)}</b>
            <span>{t(aim)}</span>
            {minutes && <span class="muted small">{t(words.length, { minutes })}</span>}
          </a>
        );
      })}
    </div>
  );
  return (
    <Page title={t(words.title)}>
      {isLost && <p class="note warning">{t(words.lost)}</p>}
      <p>{t(words.about)}</p>
      <h2>{t(words.meetings)}</h2>
      {cards(PLANS.filter(({ isProject }) => !isProject))}
      <h2>{t(words.projects)}</h2>
      {cards(PLANS.filter(({ isProject }) => isProject))}
      <p class="muted small">{t(words.how)}</p>
      <p class="muted small">{t(words.sources)}</p>
    </Page>
  );
}

function PlanPage({ plan, withAnswers }: { readonly plan: Plan; readonly withAnswers: boolean }): VNode {
  const { id, title, aim, before, stages, answers, notes = [], isProject } = plan;
  return (
    <Page title={t(title)}>
      <div class="row no-print">
        <LinkButton kind="quiet" icon="back" href={href("plans")}>
          {t(words.all)}
        </LinkButton>
        <Button icon="print" onClick={() => print()}>
          {t(worksheetWords.print)}
        </Button>
        <Checkbox
          label={t(words.withAnswers)}
          value={withAnswers}
          onChange={(on) => navigate(href(`plans/${id}`, { answers: on ? "on" : "off" }), { replace: true })}
        />
        {isProject && <GiveButton title={t(title)} to={href(`plans/${id}`)} />}
      </div>
      <div class="plan">
        <p>{t(aim)}</p>
        {before && <Remark heading={words.before} {...before} />}
        <ol>
          {stages.map(({ minutes, text, links, when }, index) => (
            <li key={text.en}>
              <b>{minutes ? t(words.length, { minutes }) : `${index + 1}.`}</b>
              <p>
                {t(text)} {when && <em>{t(words.show, { when: t(when) })}</em>}
              </p>
              <Links links={links} withCodes={isProject} />
            </li>
          ))}
        </ol>
        {isProject && (
          <div class="plan-on-paper">
            <OnlyHereNote />
          </div>
        )}
        {notes.map((note) => (
          <Remark key={note.heading.en} {...note} />
        ))}
        {withAnswers && <Remark heading={words.answers} text={answers} />}
      </div>
    </Page>
  );
}

function Remark({ heading, text, links }: Note): VNode {
  return (
    <section>
      <h2>{t(heading)}</h2>
      <p>{t(text)}</p>
      <Links links={links} />
    </section>
  );
}
