import { type Signal, signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { shell } from "../../../i18n/web/shell.js";
import { t } from "../settings.js";
import { Button } from "./controls.js";
import { Progress } from "./notices.js";
import { Page } from "./page.js";

/** Code that loads when it is first needed: `() => import("./file.js")`, whose default export is the `T`. */
export type Part<T> = () => Promise<{ default: T }>;

type Loader<Props> = Part<ComponentType<Props>>;

/** The frame answers this with an offer to reload. */
export class NotLoadedError extends Error {}

const parts = new Map<Part<unknown>, Signal<{ default: unknown } | "coming" | "failed">>();

/** A part, or undefined while it loads. A component that calls this is drawn again when the part is in. */
export function loaded<T>(part: Part<T>): T | undefined {
  if (!parts.has(part)) {
    parts.set(part, signal("coming"));
    part().then(
      (module) => (parts.get(part)!.value = module),
      () => (parts.get(part)!.value = "failed"),
    );
  }
  const state = parts.get(part)!.value;
  if (state === "failed") throw new NotLoadedError();
  return state === "coming" ? undefined : (state.default as T);
}

/** A part of a screen that loads when it is first drawn. By default nothing is shown until then, or if it cannot load. */
export function lazy<Props extends object>(
  load: Loader<Props>,
  Waiting: () => VNode | null = () => null,
  Failed: () => VNode | null = Waiting,
): (props: Props) => VNode | null {
  const shown = signal<ComponentType<Props>>(Waiting);
  return function Lazy(props) {
    useEffect(() => {
      load().then(
        (module) => (shown.value = module.default),
        () => (shown.value = Failed),
      );
    }, []);
    const Shown = shown.value;
    return <Shown {...props} />;
  };
}

/** Like `lazy`, for what fills the screen. */
export const lazyPage = <Props extends object>(load: Loader<Props>): ((props: Props) => VNode | null) =>
  lazy(load, () => <Progress label={t(shell.loading)} />, NotLoaded);

export function NotLoaded(): VNode {
  return (
    <Page title={t(shell.notLoaded)} narrow>
      <p>
        <Button onClick={() => location.reload()}>{t(shell.reload)}</Button>
      </p>
    </Page>
  );
}
