import { KletkaError } from "../../core/errors.js";
import { CODE_LENGTH, PASS_LENGTH, plainCode } from "../../wire/rooms.js";

/** What a link offers: the second seat of a game, or a place in a room. `api` is the server's address for requests. */
export type Invite =
  | { readonly api: string; readonly game: string; readonly invite: string }
  | { readonly api: string; readonly code: string };

const LONGEST_LINK = 2000;

/** Reads a link as the page shows it, or a server's address with a room's code beside it. */
export function parseInvite(link: string, typedCode?: string): Invite {
  // A chat may add brackets or a full stop, and a projector leaves out the scheme.
  const bare = link.slice(0, LONGEST_LINK).replace(/^[\s<("']+|[\s>)"'.,!]+$/g, "");
  const address = bare.includes("://") ? bare : `http://${bare}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) throw new KletkaError("not-an-invite");
  const page = new URL(address);
  const [screen, first = "", second = ""] = page.hash.replace(/^#\/?|\?.*/g, "").split("/");
  if (!/\/$|\.html$/.test(page.pathname)) page.pathname += "/";
  const api = new URL("api/", page).href;
  if (screen === "online" && /^[\w-]+$/.test(first) && second && !typedCode)
    return { api, game: first, invite: second };
  const code = plainCode(typedCode ?? (screen === "rooms" ? first : ""));
  if (![CODE_LENGTH, PASS_LENGTH].includes(code.length)) throw new KletkaError("not-an-invite");
  return { api, code };
}
