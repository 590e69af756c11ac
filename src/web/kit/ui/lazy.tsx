import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { shell } from "../../../i18n/web/shell.js";
import { t } from "../settings.js";
import { Button } from "./controls.js";
import { Progress } from "./notices.js";
import { Page } from "./page.js";

type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

/** A part of a screen that loads when it is first drawn. By default nothing is shown until then, or if it cannot load. */
export function lazy<Props extends object>(
  load: Loader<Props>,
  Waiting: () => VNode | null = () => null,
  Failed: () => VNode | null = Waiting,
): (props: Props) => VNode | null {
  const loaded = signal<ComponentType<Props>>(Waiting);
  return function Lazy(props) {
    useEffect(() => {
      load().then(
        (module) => (loaded.value = module.default),
        () => (loaded.value = Failed),
      );
    }, []);
    const Part = loaded.value;
    return <Part {...props} />;
  };
}

/** Like `lazy`, for what fills the screen. */
export const lazyPage = <Props extends object>(load: Loader<Props>): ((props: Props) => VNode | null) =>
  lazy(load, () => <Progress label={t(shell.loading)} />, NotLoaded);

function NotLoaded(): VNode {
  return (
    <Page title={t(shell.notLoaded)} narrow>
      <p>
        <Button onClick={() => location.reload()}>{t(shell.reload)}</Button>
      </p>
    </Page>
  );
}
