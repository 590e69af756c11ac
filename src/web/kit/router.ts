import { computed, signal } from "@preact/signals";

/** What a screen is given. For `#/lessons/boats/2?hints=off`, the path is `["boats", "2"]`. */
export interface ScreenProps {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

interface Route extends ScreenProps {
  readonly screen: string;
}

type Query = Readonly<Record<string, string | number | undefined>>;

export function parseRoute(hash: string): Route {
  const [address = "", ...query] = hash.replace(/^#\/?/, "").split("?");
  const [screen = "home", ...path] = address.split("/").filter(Boolean).map(decode);
  return { screen, path, query: new URLSearchParams(query.join("?")) };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export const route = signal(parseRoute(location.hash));

/** Whether the page is a bare view, made for a frame in another site. */
export const isBare = computed(() => route.value.screen === "embed");

addEventListener("hashchange", () => {
  route.value = parseRoute(location.hash);
});

/** How far the page was scrolled when the present entry of the history was last left, and by which link. */
export const placeLeft = (): { readonly top?: number; readonly link?: string } => history.state ?? {};

const leave = (link: string): void => history.replaceState({ top: scrollY, link }, "");

addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest<HTMLAnchorElement>('a[href^="#/"]');
  if (link) leave(link.hash);
});

/** `href("sea/abc", { step: 3 })` is `#/sea/abc?step=3`. */
export function href(path: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `#/${path}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ""}`;
}

/** An `href` with one more `name=value` in its query. */
export const extended = (to: string, pair: string): string => `${to}${to.includes("?") ? "&" : "?"}${pair}`;

/** Goes to an `href`. With `replace`, the Back button skips the present address. */
export function navigate(to: string, { replace = false } = {}): void {
  if (!replace) leave(to);
  history[replace ? "replaceState" : "pushState"](null, "", to);
  route.value = parseRoute(location.hash);
}
