// Where this page is, and so what it can give to other people.
import { signal } from "@preact/signals";
import { CODE_PREFIX } from "../../core/links.js";
import { ADDRESS_META } from "../../core/single-file.js";
import { isLoopback, isWildcard } from "../../wire/hosts.js";

/** Opened as a file, with no web server of any kind behind it. */
export const isFromDisk = !location.protocol.startsWith("http");

/** Whether the page's own address means "this computer". */
export const cameLocally = isLoopback(location.hostname) || isWildcard(location.hostname);

/** Where others find the page, if that is not where it came from: given at export, or told by the server. */
export const addressForOthers = signal(
  document.querySelector<HTMLMetaElement>(`meta[name="${ADDRESS_META}"]`)?.content || null,
);

/** What `shareable` gives: a link that others can open, one that means "this computer", or a code. */
export function sharedKind(): "link" | "local-link" | "code" {
  if (addressForOthers.value) return "link";
  return isFromDisk ? "code" : cameLocally ? "local-link" : "link";
}

/** An `href` for someone else. Everything that is shared comes from here, so that no local path is ever shown. */
export function shareable(to: string): string {
  return sharedKind() === "code" ? CODE_PREFIX + to : new URL(to, addressForOthers.value ?? location.href).href;
}
