import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { KletkaError } from "../../core/errors.js";
import { shell } from "../../i18n/web/shell.js";
import { DAILY_PARTS } from "../games/index.js";
import { DailyParts } from "../kit/history/daily-parts.js";
import { isBare, route, type ScreenProps } from "../kit/router.js";
import { t } from "../kit/settings.js";
import { asLinkError, DeadEnd } from "../kit/ui/dead-end.js";
import { lazyPage, NotLoaded, NotLoadedError } from "../kit/ui/lazy.js";
import { Notices } from "../kit/ui/notices.js";
import { RoomCall } from "../online/rooms/call.js";
import { Header } from "./header.js";
import { seekNewVersion } from "./offline.js";
import { useArrival } from "./use-arrival.js";
import { Warnings } from "./warnings.js";
import "./frame.css";

const screens = new Map(
  Object.entries(import.meta.glob<{ default: ComponentType<ScreenProps> }>("../**/screens/*/screen.tsx")).map(
    ([file, load]) => [file.split("/").at(-2), lazyPage(load)],
  ),
);

export function App(): VNode {
  const { screen } = route.value;
  const main = useRef<HTMLElement>(null);
  useArrival(main);
  return (
    <>
      {!isBare.value && screen !== "projector" && <Header onSkip={() => main.current?.focus()} />}
      <main ref={main} tabIndex={-1}>
        {!isBare.value && <Warnings />}
        {!isBare.value && <RoomCall />}
        <Boundary key={screen}>
          <DailyParts.Provider value={DAILY_PARTS}>
            <CurrentScreen />
          </DailyParts.Provider>
        </Boundary>
      </main>
      <Notices />
    </>
  );
}

function CurrentScreen(): VNode {
  const { screen, path, query } = route.value;
  const Screen = screens.get(screen);
  return Screen ? <Screen path={path} query={query} /> : <NoSuchScreen />;
}

function NoSuchScreen(): VNode {
  useEffect(seekNewVersion, []);
  return <DeadEnd title={t(shell.notFound)} text={t(shell.maybeCut)} />;
}

function Boundary({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary();
  useEffect(() => (error ? reset() : undefined), [route.value]);
  if (!error) return children;
  if (error instanceof NotLoadedError) return <NotLoaded />;
  // Screens catch the faults of what is stored, so one of ours that comes this far is the address's.
  const isLink = error instanceof KletkaError && location.hash.includes("?");
  return <DeadEnd title={t(isLink ? shell.badLink : shell.cannotShow)} error={isLink ? asLinkError(error) : error} />;
}
