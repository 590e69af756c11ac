import { signal } from "@preact/signals";
import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { shell } from "../../i18n/web/shell.js";
import { RoomCall } from "../rooms/call.js";
import { href, isBare, route, type ScreenProps } from "../shell/router.js";
import { t } from "../shell/settings.js";
import { Button, LinkButton } from "../ui/controls.js";
import { ErrorText, Notices, Progress } from "../ui/notices.js";
import { Page } from "../ui/page.js";
import { Header } from "./header.js";
import { Warnings } from "./warnings.js";
import "./frame.css";

type Screen = ComponentType<ScreenProps>;

const screens = import.meta.glob<Screen>("../*/screen.tsx", { import: "default" });
const loaded = signal<Readonly<Record<string, Screen>>>({});

export function App(): VNode {
  const { screen, path } = route.value;
  const main = useRef<HTMLElement>(null);
  const visited = useRef(false);
  useEffect(() => {
    // A new screen starts at its top, for the eye and for the keyboard, as a new page would.
    if (visited.current && !main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    visited.current = true;
  }, [screen, path[0]]);
  return (
    <>
      {!isBare.value && <Header onSkip={() => main.current?.focus()} />}
      <main ref={main} tabIndex={-1}>
        {!isBare.value && <Warnings />}
        {!isBare.value && <RoomCall />}
        <Boundary key={screen}>
          <CurrentScreen />
        </Boundary>
      </main>
      <Notices />
    </>
  );
}

function CurrentScreen(): VNode {
  const { screen, path, query } = route.value;
  const file = `../${screen}/screen.tsx`;
  const load = screens[file];
  const Screen = loaded.value[file];
  useEffect(() => {
    if (Screen || !load) return;
    load()
      .catch(() => NotLoaded)
      .then((component) => {
        loaded.value = { ...loaded.value, [file]: component };
      });
  }, [file]);
  if (Screen) return <Screen path={path} query={query} />;
  if (load) return <Progress label={t(shell.loading)} />;
  return (
    <Page title={t(shell.notFound)} narrow>
      <p>
        <LinkButton href={href("")}>{t(shell.home)}</LinkButton>
      </p>
    </Page>
  );
}

function NotLoaded(): VNode {
  return (
    <Page title={t(shell.notLoaded)} narrow>
      <p>
        <Button onClick={() => location.reload()}>{t(shell.reload)}</Button>
      </p>
    </Page>
  );
}

function Boundary({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary();
  useEffect(() => (error ? reset() : undefined), [route.value]);
  if (!error) return children;
  return (
    <Page title={t(shell.cannotShow)} narrow>
      <ErrorText error={error} />
      <p>
        <LinkButton href={href("")}>{t(shell.home)}</LinkButton>
      </p>
    </Page>
  );
}
