import { renderUnicodeCompact } from "uqr";
import { serve } from "../i18n/serve.js";
import type { Addresses } from "../server/http/addresses.js";
import { isWildcard } from "../wire/hosts.js";
import type { Output } from "./output.js";

const WHITE_ON_BLACK = { text: 231, background: 16 };

interface ServerFacts extends Addresses {
  readonly host: string;
  readonly publicUrl: string | undefined;
  readonly dataFolder: string;
  readonly hasSwitches?: boolean;
  readonly isOffline?: boolean;
}

/** What the terminal says once the server is up: where to open it, and how others get in. */
export function greeting(out: Output, facts: ServerFacts): string[] {
  return [
    out.t(serve.running, { url: facts.url }),
    "",
    ...wayIn(out, facts),
    "",
    facts.isOffline ? out.t(serve.stop) : out.t(serve.folder, { folder: facts.dataFolder }),
  ];
}

function wayIn(
  out: Output,
  { host, publicUrl, hasSwitches, networkUrls: [likeliest, ...others] }: ServerFacts,
): string[] {
  if (publicUrl) return invitation(out, publicUrl);
  if (likeliest) {
    return [...invitation(out, likeliest), out.t(serve.otherAddresses, { urls: others.join(", ") || "none" })];
  }
  if (isWildcard(host)) return [out.t(serve.noNetwork)];
  return hasSwitches ? [out.t(serve.pressToLetIn)] : [out.t(serve.loopback), "  kletka serve --host 0.0.0.0"];
}

function invitation(out: Output, url: string): string[] {
  const code = renderUnicodeCompact(url, { border: 2 }).split("\n");
  return [out.t(serve.shared, { url }), "", ...code.map((line) => `  ${out.paint(WHITE_ON_BLACK, line)}`), ""];
}
