import { findPageLink } from "../../../core/links.js";
import { tidyText } from "../../../core/text.js";
import { isLoopback } from "../../../wire/hosts.js";
import { CODE_LENGTH, CODE_SIGNS, PASS_LENGTH, plainCode } from "../../../wire/rooms.js";

/** An `href` in this page, or the whole address of something that another server keeps. */
export type Destination = { readonly to: string } | { readonly elsewhere: URL };

/** An id or a code on these screens means something only to the server that made it. */
const ON_A_SERVER = ["online", "rooms", "watch", "projector"];

const ONLY_SIGNS = new RegExp(`^[${CODE_SIGNS}]{${CODE_LENGTH},}$`);

/** Where a link or a code leads, from the page at `origin`. The link may stand among other words. */
export function destinationOf(pasted: string, origin: string): Destination | null {
  const text = tidyText(pasted).trim();
  const link = findPageLink(text);
  if (!link) return bareCode(text);
  const to = link.text.slice(link.text.indexOf("#/")).replace(/[),!?»”]{1,5}\.?$/, "");
  const url = /^https?:/.test(link.text) ? parsed(link.text) : null;
  const isKeptThere = ON_A_SERVER.includes(link.path[0]!) && link.path.length > 1;
  return url && isKeptThere && url.origin !== origin && !isLoopback(url.hostname) ? { elsewhere: url } : { to };
}

function parsed(address: string): URL | null {
  try {
    return new URL(address);
  } catch {
    return null;
  }
}

/** A room's code, a pass and a pupil's result share their signs. A result is longer, or is written in fours with dashes. */
function bareCode(text: string): Destination | null {
  const code = plainCode(text);
  if (!ONLY_SIGNS.test(code)) return null;
  const isRooms = [CODE_LENGTH, PASS_LENGTH].includes(code.length) && !/^\S{4}-/.test(text);
  return { to: isRooms ? `#/rooms/${code}` : `#/sets/results?code=${code}` };
}
