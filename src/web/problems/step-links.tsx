import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lessonWords } from "../../i18n/web/lessons.js";
import { t } from "../kit/settings.js";
import { Icon } from "../kit/ui/icon.js";

interface StepLink {
  readonly to: string;
  readonly label: string;
  readonly solved: boolean;
  readonly current: boolean;
}

/** A numbered disc for each step, ticked once it is solved. */
export function StepLinks({ links }: { readonly links: readonly StepLink[] }): VNode | null {
  const nav = useRef<HTMLElement>(null);
  // A long set has more discs than fit on their line.
  useLayoutEffect(
    () => void nav.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" }),
    [links.findIndex(({ current }) => current)],
  );
  if (links.length < 2) return null;
  return (
    <nav ref={nav} class="step-links" aria-label={t(lessonWords.steps)}>
      {links.map(({ to, label, solved, current }, index) => (
        <a
          key={to}
          href={to}
          class={solved ? "solved" : undefined}
          aria-current={current ? "step" : undefined}
          aria-label={label}
          title={label}
        >
          {solved ? <Icon name="check" /> : index + 1}
        </a>
      ))}
    </nav>
  );
}

/** Whether the page has shown any step but the one that it opened with. */
export function useMoved(name: string): boolean {
  const opened = useRef<string | null>(name);
  if (opened.current !== name) opened.current = null;
  return opened.current === null;
}
