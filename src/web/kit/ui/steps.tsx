import type { ComponentChildren, VNode } from "preact";
import { playWords } from "../../../i18n/web/play.js";
import { t } from "../settings.js";
import { Button } from "./controls.js";
import { usePageKeys } from "./use-page-keys.js";

/** Where each way of stepping through a game's moves leads from the `current` one. */
export interface Steps {
  readonly current: number;
  readonly to: Readonly<Record<"first" | "back" | "next" | "last", number>>;
  /** The variations above and below, where there are any. */
  readonly above?: number;
  readonly below?: number;
  readonly onSelect: (index: number) => void;
}

export function useStepKeys({ current, to, above, below, onSelect }: Steps): void {
  const keys: Readonly<Record<string, number | undefined>> = {
    ArrowLeft: to.back,
    ArrowRight: to.next,
    Home: to.first,
    End: to.last,
    ArrowUp: above,
    ArrowDown: below,
  };
  usePageKeys(({ key }) => {
    const target = keys[key];
    if (target !== undefined && target !== current) onSelect(target);
    return target !== undefined;
  });
}

/** `children` stand between the buttons that go back and those that go on. */
export function StepButtons({
  current,
  to,
  onSelect,
  children,
}: Steps & { readonly children?: ComponentChildren }): VNode {
  const button = (step: keyof Steps["to"]): VNode => (
    <Button
      icon={step}
      label={t(playWords[step])}
      aria-disabled={to[step] === current}
      onClick={() => onSelect(to[step])}
    />
  );
  return (
    <>
      {button("first")}
      {button("back")}
      {children}
      {button("next")}
      {button("last")}
    </>
  );
}
